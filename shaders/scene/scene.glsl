// The scene pass: one pixel of the game's picture, with all that is added to it.
#include "air/upsample.glsl"
#include "base/compiler_hints.glsl"
#include "base/instance.glsl"
#include "bounce/upsample.glsl"
#include "crowds/upsample.glsl"
#include "lights/beam_shading.glsl"
#include "lights/point_shading.glsl"
#include "scene/composite.glsl"
#include "scene/debug_views.glsl"
#include "scene/full_lighting.glsl"
#include "scene/sun_composite.glsl"
#include "scene/world_composite.glsl"
#include "screen/scene_color.glsl"

const float EDGE_DEPTH_FRACTION = 0.05; // by which the depths of one surface's samples may differ

// The shadow rays in here need more registers than anything else does. So what they have no use for
// is fetched and worked out after this call, where it takes none of theirs.
Light direct_light(Surface surface, uvec2 beam_slots) {
    Light light = NO_LIGHT;
#ifdef POINTS
    ivec2 points = points_at(surface);
#ifdef CROWDS
    points = add_crowd(light, surface, points);
#endif
    add_points(light, surface, points);
#endif
#ifdef BEAMS
    add_beams(light, surface, beam_slots);
#endif
    return light;
}

// Returns how much brighter the sun, the lamps and their bounce make a sample. The stages that
// fetch most come first, while few results are held in registers.
vec3 composite_surface(ivec2 pixel, int sample_index, Surface surface, Light light) {
#ifdef FULL_LIGHTING
    return full_lighting_gain(pixel, sample_index, surface, light.total);
#else
    Flood flood = NO_FLOOD;
    SkyLight sky = SkyLight(vec3(0.0), 0.0);
#ifdef WORLD_LIGHT
    WorldLight world = world_light_on(surface);
    add_cached_lamps(light, flood, world, surface.normal);
    sky = sky_light_of(world, surface.normal);
    surface.position = not_before(surface.position,
                                  light.total + light.baked + light.ambient + sky.amount +
                                      (flood.amount + flood.direct + flood.sky_peak + sky.weight));
#endif
#ifdef BOUNCE
    if (has_bounce()) {
        add_bounce(light, bounce_at(pixel, surface));
    }
#endif
    add_floods(flood, surface);
    Look look = look_of(block_behind(surface));
#ifdef SUN
    Sunlight sun = sunlight_on(surface, look);
    sun.amount += sky.amount * sun.fade_in;
    sun.taken = mix(u_sun_direct_fraction, 1.0, sky.weight);
#endif
#ifdef FLUIDS
    vec3 to_eye = through_fluids_to_eye(surface.position);
    filter_light(light, to_eye);
#ifdef SUN
    sun.amount *= to_eye;
#endif
#endif
    vec3 color = color_at(pixel, sample_index).rgb;
    float transmittance = max(fog_transmittance_at(surface.position), MIN_TRANSMITTANCE);
    vec3 unfogged = without_fog(color, transmittance);
    Estimate estimate = drawn_light_on(pixel, surface, unfogged);
    Ambient ambient = ambient_on(surface, unfogged, look, light, flood, estimate);
    vec3 gain = vec3(0.0);
#ifdef SUN
    gain = daylight_gain(color, surface.normal, transmittance, sun, ambient, estimate);
#endif
    if (largest(light.total) + flood.amount > 0.0) {
        gain += surface_gain(color, color + gain, transmittance, light, flood, ambient,
                             moved_light(flood, ambient, look));
    }
    return gain;
#endif
}

ivec2 pixel_after_rays() {
    return ivec2(not_shared(gl_FragCoord.xy));
}

// Returns how much brighter a sample of this pixel gets.
vec3 light_sample(int sample_index, uvec2 beam_slots) {
    ivec2 coord = ivec2(gl_FragCoord.xy);
    float reversed_depth = reversed_depth_at(coord, sample_index);
    if (reversed_depth > u_nearest_lit_depth) {
        return vec3(0.0);
    }
    float depth = depth_of(unproject(sample_position(coord, sample_index), reversed_depth).xyz);
    vec3 gain = vec3(0.0);
#ifndef BACKDROP
    if (may_be_lit(reversed_depth)) {
        Surface surface = surface_at(coord, sample_index, reversed_depth);
        Light light = direct_light(surface, beam_slots);
        gain = composite_surface(pixel_after_rays(), sample_index, surface, light);
        depth = depth_of(not_shared(surface.drawn_position));
    }
#endif
    ivec2 pixel = pixel_after_rays();
    vec3 inscatter = air_at(pixel, depth) + sprites_at(pixel);
    return gain + inscatter_gain(color_at(pixel, sample_index).rgb + gain, inscatter);
}

#ifdef DEBUG_VIEW
vec3 show_pixel(ivec2 pixel, uvec2 beam_slots) {
    float reversed_depth = reversed_depth_at(pixel, 0);
    if (reversed_depth > u_nearest_lit_depth) {
        return vec3(0.0);
    }
    bool is_sky = reversed_depth <= 0.0;
    Surface surface = surface_at(pixel, 0, reversed_depth);
    Light light = NO_LIGHT;
    WorldLight world = NO_WORLD_LIGHT;
    if (!is_sky) {
        light = direct_light(surface, beam_slots);
        world = world_light_on(surface);
        add_light(light, world.lamps, u_open_sky, false);
    }
    vec3 air = air_at(pixel, depth_of(surface.drawn_position));
    vec3 color = without_fog(color_at(pixel, 0).rgb,
                             max(fog_transmittance_at(surface.position), MIN_TRANSMITTANCE));
    Flood flood = NO_FLOOD;
    add_floods(flood, surface);
    Ambient ambient = ambient_on(surface, color, look_of(block_behind(surface)), light, flood,
                                 drawn_light_on(pixel, surface, color));
    return debug_view(pixel, is_sky, surface, light, world.lamp_bounce, ambient, air);
}
#endif

#ifdef COLOR_SAMPLES
// Only a pixel on an edge has a sample that needs light of its own.
bool differs_from_first(ivec2 pixel, int sample_index) {
    float reversed_depth = reversed_depth_at(pixel, 0);
    return texelFetch(u_scene_color, pixel, sample_index) != texelFetch(u_scene_color, pixel, 0) ||
           abs(reversed_depth_at(pixel, sample_index) - reversed_depth) >
               EDGE_DEPTH_FRACTION * reversed_depth;
}
#endif

bool is_changed(vec4 color, vec3 gain) {
    return dot(abs(gain), vec3(1.0)) > 0.0 && color.r + color.g + color.b < HUGE;
}

// Returns false if the pixel is to stay as it is.
#if defined(DEBUG_VIEW)
bool light_pixel(uvec2 beam_slots, out vec4 stored) {
    stored = vec4(show_pixel(ivec2(gl_FragCoord.xy), beam_slots), 1.0);
    return true;
}
#elif defined(COLOR_SAMPLES) && defined(BRANCHLESS)
// All the samples of a pixel on an edge get their mean.
bool light_pixel(uvec2 beam_slots, out vec4 stored) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    bool is_edge = false;
    int i = 1;
    do {
        is_edge = is_edge || differs_from_first(pixel, i);
    } while (++i < u_sample_count);
    int count = is_edge ? u_sample_count : 1;
    vec3 gain = vec3(0.0);
    vec4 color = vec4(0.0);
    i = 0;
    do {
        gain += light_sample(i, beam_slots);
        color += color_at(pixel, i);
    } while (++i < count);
    stored = to_stored((color + vec4(gain, 0.0)) / float(count), pixel);
    return is_changed(color, gain);
}
#elif defined(COLOR_SAMPLES)
// A loop over samples would take 16 more registers. So the first sample is drawn to all of them,
// and then each of the others is drawn to itself, where it differs.
bool light_pixel(uvec2 beam_slots, out vec4 stored) {
    int sample_index = instance_int(TILES_SAMPLE);
    stored = vec4(0.0);
    if (sample_index != 0 && !differs_from_first(ivec2(gl_FragCoord.xy), sample_index)) {
        return false;
    }
    vec3 gain = light_sample(sample_index, beam_slots);
    ivec2 pixel = pixel_after_rays();
    vec4 color = color_at(pixel, sample_index);
    stored = is_changed(color, gain) ? to_stored(color + vec4(gain, 0.0), pixel)
                                     : stored_at(pixel, sample_index);
    return is_changed(color, gain) || sample_index != 0;
}
#else
bool light_pixel(uvec2 beam_slots, out vec4 stored) {
    vec3 gain = light_sample(0, beam_slots);
    ivec2 pixel = pixel_after_rays();
    vec4 color = color_at(pixel, 0);
    stored = to_stored(color + vec4(gain, 0.0), pixel);
    return is_changed(color, gain);
}
#endif
