#include "lightmap/world.h"

#include <cglm/util.h>

enum {
    OVERWORLD_DAY_TICKS = 24000,
    DAWN_END_TICK = 730,
    DUSK_START_TICK = 11270,
    DUSK_END_TICK = 13140,
    DAWN_START_TICK = 22860
};

/* As 0xRRGGBB. */
enum {
    WHITE = 0xFFFFFF,
    BLOCK_LIGHT_TINT = 0xFFD88C,
    NIGHT_VISION = 0x999999,
    NIGHT_SKY_LIGHT = 0x7A7AFF,
    END_SKY_LIGHT = 0xAC60CD,
    OVERWORLD_AMBIENT = 0x0A0A0A,
    NETHER_AMBIENT = 0x302821,
    END_AMBIENT = 0x3F473F
};

enum { EASING_BISECTIONS = 24 }; /* one for each bit of a float */

static const float NIGHT_SKY_FACTOR = 0.24f;
static const float SUN_TILT = 0.45f; /* radians */
/* How far full rain and a full storm mix the sky toward overcast. */
static const float RAIN_OVERCAST = 0.3125f;
static const float STORM_OVERCAST = 0.52734375f;

static AfColor color_from_hex(uint32_t hex) {
    return (AfColor){(float)(hex >> 16U) / 255.0f, (float)((hex >> 8U) & 0xFFU) / 255.0f,
                     (float)(hex & 0xFFU) / 255.0f};
}

AfKeyframe AfKeyframe_defaults(void) {
    const AfColor white = color_from_hex(WHITE);
    return (AfKeyframe){.sky_factor = 1.0f, .colors = {white, white, white, white}};
}

static void add_keyframe(AfDimension *dimension, int32_t tick, float sky_factor,
                         uint32_t sky_light) {
    AfKeyframe keyframe = AfKeyframe_defaults();
    keyframe.tick = tick;
    keyframe.sky_factor = sky_factor;
    keyframe.colors.sky_light = color_from_hex(sky_light);
    dimension->keyframes[dimension->keyframe_count++] = keyframe;
}

static AfDimension timeless_dimension(uint32_t sky_light, uint32_t ambient) {
    return (AfDimension){
        .sky_factor = 1.0f,
        .colors = {.block_light_tint = color_from_hex(BLOCK_LIGHT_TINT),
                   .sky_light = color_from_hex(sky_light),
                   .ambient = color_from_hex(ambient),
                   .night_vision = color_from_hex(NIGHT_VISION)},
        .day_ticks = OVERWORLD_DAY_TICKS,
        .easing = {1.0f / 3.0f, 0.0f, 2.0f / 3.0f, 1.0f},
        .sun_tilt = SUN_TILT,
        .overcast_sky_factor = NIGHT_SKY_FACTOR,
        .overcast_sky_light = color_from_hex(NIGHT_SKY_LIGHT),
    };
}

AfDimension AfDimension_preset(AfDimensionPreset preset) {
    if (preset == AF_DIMENSION_NETHER) {
        return timeless_dimension(NIGHT_SKY_LIGHT, NETHER_AMBIENT);
    }
    if (preset == AF_DIMENSION_END) {
        AfDimension end = timeless_dimension(END_SKY_LIGHT, END_AMBIENT);
        end.has_end_flashes = true;
        return end;
    }
    AfDimension overworld = timeless_dimension(WHITE, OVERWORLD_AMBIENT);
    overworld.has_weather = true;
    add_keyframe(&overworld, DAWN_END_TICK, 1.0f, WHITE);
    add_keyframe(&overworld, DUSK_START_TICK, 1.0f, WHITE);
    add_keyframe(&overworld, DUSK_END_TICK, NIGHT_SKY_FACTOR, NIGHT_SKY_LIGHT);
    add_keyframe(&overworld, DAWN_START_TICK, NIGHT_SKY_FACTOR, NIGHT_SKY_LIGHT);
    return overworld;
}

static void override_color(AfColor *color, AfColorOverride override) {
    *color = af_mix_colors(*color, override.color, override.weight);
}

static void apply_biome(AfLightmapColors *colors, const AfBiome *biome) {
    override_color(&colors->block_light_tint, biome->block_light_tint);
    override_color(&colors->sky_light, biome->sky_light);
    override_color(&colors->ambient, biome->ambient);
    override_color(&colors->night_vision, biome->night_vision);
}

/* One coordinate of a cubic Bezier curve from 0 to 1 with these inner control points. */
static double bezier(double first, double second, double t) {
    const double rest = 1.0 - t;
    return 3.0 * rest * t * (rest * first + t * second) + t * t * t;
}

/* The curve's y at this x. Its x never falls as t rises, since the control points lie in 0..1. */
static float ease(AfEasing easing, double x) {
    double t = 0.0;
    for (int bit = 1; bit <= EASING_BISECTIONS; bit++) {
        const double further = t + ldexp(1.0, -bit);
        if (bezier(easing.x1, easing.x2, further) <= x) {
            t = further;
        }
    }
    return (float)bezier(easing.y1, easing.y2, t);
}

/* Ticks from `start` forward to `end`, round the day's end if need be. */
static double ticks_between(double start, double end, double day_ticks) {
    const double ticks = fmod(end - start, day_ticks);
    return ticks < 0.0 ? ticks + day_ticks : ticks;
}

double af_time_of_day(const AfLightmapInputs *inputs, float partial_tick) {
    const int32_t day_ticks = inputs->dimension.day_ticks;
    /* Wrapped while it is still whole, so that no tick is too large to be exact. */
    const double whole_tick = (double)af_tick_in_period(inputs->day_tick, day_ticks);
    return ticks_between(0.0, whole_tick + partial_tick * inputs->day_speed, day_ticks);
}

static void multiply_color(AfColor *color, AfColor from, AfColor to, float fraction) {
    const AfColor factor = af_mix_colors(from, to, fraction);
    *color = (AfColor){color->r * factor.r, color->g * factor.g, color->b * factor.b};
}

static void apply_keyframes(WorldLight *light, const AfKeyframe *from, const AfKeyframe *to,
                            float fraction) {
    AfLightmapColors *colors = &light->colors;
    light->sky_factor *= glm_lerp(from->sky_factor, to->sky_factor, fraction);
    multiply_color(&colors->block_light_tint, from->colors.block_light_tint,
                   to->colors.block_light_tint, fraction);
    multiply_color(&colors->sky_light, from->colors.sky_light, to->colors.sky_light, fraction);
    multiply_color(&colors->ambient, from->colors.ambient, to->colors.ambient, fraction);
    multiply_color(&colors->night_vision, from->colors.night_vision, to->colors.night_vision,
                   fraction);
}

static void apply_time_of_day(WorldLight *light, const AfLightmapInputs *inputs,
                              float partial_tick) {
    const AfDimension *dimension = &inputs->dimension;
    const uint32_t count = dimension->keyframe_count;
    const double day_ticks = dimension->day_ticks;
    const double now = af_time_of_day(inputs, partial_tick);

    uint32_t passed = 0;
    while (passed < count && dimension->keyframes[passed].tick <= now) {
        passed++;
    }
    const AfKeyframe *from = &dimension->keyframes[(passed == 0 ? count : passed) - 1];
    const AfKeyframe *to = &dimension->keyframes[passed == count ? 0 : passed];
    const double gap = from == to ? day_ticks : ticks_between(from->tick, to->tick, day_ticks);
    const double progress = ticks_between(from->tick, now, day_ticks) / gap;
    apply_keyframes(light, from, to, ease(dimension->easing, progress));
}

static void apply_overcast(WorldLight *light, const AfDimension *dimension, float fraction) {
    light->sky_factor = glm_lerp(light->sky_factor, dimension->overcast_sky_factor, fraction);
    light->colors.sky_light =
        af_mix_colors(light->colors.sky_light, dimension->overcast_sky_light, fraction);
}

WorldLight af_world_light(const AfLightmapInputs *inputs, float partial_tick, float rain,
                          float thunder) {
    const AfDimension *dimension = &inputs->dimension;
    WorldLight light = {dimension->sky_factor, dimension->colors};
    apply_biome(&light.colors, &inputs->biome);
    if (dimension->keyframe_count > 0) {
        apply_time_of_day(&light, inputs, partial_tick);
    }
    if (dimension->has_weather) {
        apply_overcast(&light, dimension, RAIN_OVERCAST * rain * (1.0f - thunder));
        apply_overcast(&light, dimension, STORM_OVERCAST * rain * thunder);
    }
    return light;
}
