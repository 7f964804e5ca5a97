/* What a shader is built to do. Each is a macro in GLSL, named without the prefix. */
#ifndef AF_FEATURES_H
#define AF_FEATURES_H

#include <stdint.h>

typedef enum Feature {
    /* By what reaches a part of the screen. */
    FEATURE_BEAMS = 1 << 0,
    FEATURE_BEAM_DETAIL = 1 << 1, /* tint, cookies, a radius, several lamps */
    FEATURE_POINTS = 1 << 2,
    FEATURE_POINT_DETAIL = 1 << 3, /* shapes, entities, a radius, lines */
    FEATURE_SPECKS = 1 << 4,
    FEATURE_SUN = 1 << 5,
    /* By the settings. */
    FEATURE_AIR = 1 << 6,
    FEATURE_BOUNCE = 1 << 7,
    FEATURE_DEBUG_VIEW = 1 << 8,
    /* By what the game gives. */
    FEATURE_BAKED_LEVELS = 1 << 9,
    FEATURE_BAKED_COLORS = 1 << 10,
    FEATURE_ALBEDO = 1 << 11,
    FEATURE_NORMALS = 1 << 12,
    FEATURE_COLOR_SAMPLES = 1 << 13,
    FEATURE_DEPTH_SAMPLES = 1 << 14,
    FEATURE_READS_LINEAR = 1 << 15,
    FEATURE_WRITES_LINEAR = 1 << 16,
    /* By the pass. */
    FEATURE_AIR_PASS = 1 << 17,
    FEATURE_CUTOUT = 1 << 18,
    FEATURE_TINT = 1 << 19
} Feature;

enum { TILE_FEATURES = 6, FEATURE_COUNT = 20 };

typedef uint32_t Features;

#endif
