/* A world's light as data. The layers apply in this order: dimension, biome, time of day, weather.
 *
 * Every colour channel and sky factor here lies in 0..AF_MAX_LAYER_VALUE. */
#ifndef ALTFLUX_LIGHTMAP_WORLD_H
#define ALTFLUX_LIGHTMAP_WORLD_H

#include <altflux/base.h>

#define AF_MAX_KEYFRAMES 32
#define AF_MAX_LAYER_VALUE 16.0f

typedef struct AfLightmapColors {
    AfColor block_light_tint, sky_light, ambient, night_vision;
} AfLightmapColors;

/* One moment of the day. It multiplies what the dimension and the biome give. */
typedef struct AfKeyframe {
    int32_t tick; /* from 0 to day_ticks - 1, and later than the keyframe before */
    float sky_factor;
    AfLightmapColors colors;
} AfKeyframe;

/* Factor 1 and white, which change nothing. */
AF_API AfKeyframe AfKeyframe_defaults(void);

/* The inner control points, each in 0..1, of a cubic Bezier curve from (0, 0) to (1, 1). The
 * presets have the S-curve {1/3, 0, 2/3, 1}; {0, 0, 1, 1} is a straight line. */
typedef struct AfEasing {
    float x1, y1, x2, y2;
} AfEasing;

typedef struct AfDimension {
    float sky_factor;
    AfLightmapColors colors;

    int32_t day_ticks;
    uint32_t keyframe_count; /* 0 where there is no day */
    AfKeyframe keyframes[AF_MAX_KEYFRAMES];
    AfEasing easing; /* from each keyframe to the next, and from the last round to the first */
    /* Radians, up to a right angle either way, by which the sun's path leans toward +z. It rises in
     * +x at tick 0, and sets in -x half a day later. */
    float sun_tilt;

    bool has_weather;
    /* Rain and thunder mix the sky toward these two. */
    float overcast_sky_factor;
    AfColor overcast_sky_light;

    bool has_end_flashes;
} AfDimension;

typedef enum AfDimensionPreset {
    AF_DIMENSION_OVERWORLD, /* a day of 24,000 ticks, with noon at 6,000, and weather */
    AF_DIMENSION_NETHER,
    AF_DIMENSION_END /* with flashes */
} AfDimensionPreset;

/* Any other value gives the Overworld. */
AF_API AfDimension AfDimension_preset(AfDimensionPreset preset);

typedef struct AfColorOverride {
    AfColor color;
    float weight; /* 0 keeps the dimension's colour, 1 replaces it; blend between at a border */
} AfColorOverride;

/* All zeros change nothing. */
typedef struct AfBiome {
    AfColorOverride block_light_tint, sky_light, ambient, night_vision;
} AfBiome;

#endif
