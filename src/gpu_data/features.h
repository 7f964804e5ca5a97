/* What a shader is built to do. Each is a macro in GLSL, named without the prefix. */
#ifndef AF_GPU_DATA_FEATURES_H
#define AF_GPU_DATA_FEATURES_H

#include <stdint.h>

typedef enum Feature {
    /* By what reaches a part of the screen. */
    FEATURE_BEAMS = 1 << 0,
    FEATURE_BEAM_EXTRAS = 1 << 1, /* tint, cookies, several lamps */
    FEATURE_POINTS = 1 << 2,
    FEATURE_POINT_SHAPES = 1 << 3, /* shapes and entities */
    FEATURE_AREA_LIGHTS = 1 << 4,  /* on top of those two: a radius, and lines */
    FEATURE_SPRITES = 1 << 5,
    FEATURE_SUN = 1 << 6,
    FEATURE_SUN_TINT = 1 << 7,
    /* By the settings. */
    FEATURE_AIR = 1 << 8,
    FEATURE_BOUNCE = 1 << 9,
    FEATURE_DEBUG_VIEW = 1 << 10,
    /* By what the game gives. */
    FEATURE_BAKED_LEVELS = 1 << 11,
    FEATURE_BAKED_COLORS = 1 << 12,
    FEATURE_ALBEDO = 1 << 13,
    FEATURE_NORMALS = 1 << 14,
    FEATURE_COLOR_SAMPLES = 1 << 15,
    FEATURE_DEPTH_SAMPLES = 1 << 16,
    FEATURE_READS_LINEAR = 1 << 17,
    FEATURE_WRITES_LINEAR = 1 << 18,
    /* By the pass. */
    FEATURE_AIR_PASS = 1 << 19,
    FEATURE_CUTOUT = 1 << 20,
    FEATURE_TINT = 1 << 21,
    FEATURE_BACKDROP = 1 << 22,
    /* By the driver. */
    FEATURE_HANDED_ON = 1 << 23
} Feature;

enum { TILE_FEATURES = 8, FEATURE_COUNT = 24 };

typedef uint32_t Features;

#endif
