/* The layers that give the lightmap its sky factor and colours. */
#ifndef AF_LIGHTMAP_WORLD_H
#define AF_LIGHTMAP_WORLD_H

#include <altflux/lightmap_state.h>

#include <cglm/util.h>

typedef struct WorldLight {
    float sky_factor;
    AfLightmapColors colors;
} WorldLight;

/* Dimension, biome, time of day and weather. `rain` and `thunder` are the present levels. */
WorldLight af_world_light(const AfLightmapInputs *inputs, float partial_tick, float rain,
                          float thunder);

/* Ticks since the day began, for a dimension that has a day. */
double af_time_of_day(const AfLightmapInputs *inputs, float partial_tick);

static inline AfColor af_mix_colors(AfColor from, AfColor to, float fraction) {
    return (AfColor){glm_lerp(from.r, to.r, fraction), glm_lerp(from.g, to.g, fraction),
                     glm_lerp(from.b, to.b, fraction)};
}

/* From 0 to period - 1, for negative ticks too. */
static inline int64_t af_tick_in_period(int64_t tick, int64_t period) {
    const int64_t remainder = tick % period;
    return remainder < 0 ? remainder + period : remainder;
}

#endif
