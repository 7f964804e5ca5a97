/* What a shader can be built to do. This one table gives both the flags in C and the macros in
 * GLSL: FEATURE_BEAMS defines BEAMS. */
#ifndef AF_GPU_DATA_FEATURES_H
#define AF_GPU_DATA_FEATURES_H

#include <stdint.h>

/* clang-format off */
#define AF_TILE_FEATURES(X)     /* These depend on what reaches a tile of the screen. */          \
    X(BEAMS)                                                                                       \
    X(BEAM_EXTRAS)              /* tint, cookies, and beams of several lamps */                    \
    X(POINTS)                                                                                      \
    X(BAKED_POINTS)             /* points that the game has drawn too, and their floods */         \
    X(POINT_SHAPES)             /* shadows of block shapes and of entities */                      \
    X(AREA_LIGHTS)              /* lamps with a radius, and lines; needs POINT_SHAPES */           \
    X(CROWDS)                   /* so many points overlap that most are merged */                  \
    X(WORLD_LIGHT)              /* the cache of the sky and of lamp blocks */                      \
    X(SPRITES)                  /* the layer of motes and glows */                                 \
    X(FLUIDS)                   /* light may go through one; shared if a block type has one */     \
    X(SUN)                                                                                         \
    X(SUN_EXTRAS)               /* tint, cookie, far shade, dense air, entities in the sky */

#define AF_VIEW_FEATURES(X)     /* These depend on the settings and on what the game gives. */     \
    X(AIR)                                                                                         \
    X(BOUNCE)                                                                                      \
    X(DEBUG_VIEW)                                                                                  \
    X(FULL_LIGHTING)            /* the picture is unlit; none of the next three is then set */     \
    X(BAKED_LEVELS)             /* the block source has light levels */                            \
    X(BAKED_COLORS)             /* it has light colours */                                         \
    X(DRAWN_LIGHT)              /* neither, and no albedo: the light is estimated */               \
    X(ALBEDO)                   /* the view has an albedo texture */                               \
    X(NORMALS)                  /* it has a texture of normals */                                  \
    X(COLOR_SAMPLES)            /* colour is multisampled */                                       \
    X(DEPTH_SAMPLES)            /* depth is too */                                                 \
    X(READS_LINEAR)             /* sampling the target gives linear light */                       \
    X(WRITES_LINEAR)            /* the target takes linear light */

#define AF_PASS_FEATURES(X)     /* These depend on the pass, or on the driver. */                  \
    X(GATHER)                   /* a pass of world light is for bounces, not direct light */       \
    X(PLAIN_VIEW)               /* its depth does not wobble, and its fog takes no power */        \
    X(CUTOUT)                   /* the casters are alpha tested */                                 \
    X(TINT)                     /* the casters are panes; shared if the game draws them first */   \
    X(BRANCHLESS)               /* the driver mostly runs both sides of a branch */

#define AF_FEATURES(X) AF_TILE_FEATURES(X) AF_VIEW_FEATURES(X) AF_PASS_FEATURES(X)

#define AF_FEATURE_INDEX(name) FEATURE_INDEX_##name,
#define AF_FEATURE_FLAG(name) FEATURE_##name = 1 << FEATURE_INDEX_##name,
#define AF_FEATURE_IN_MASK(name) | FEATURE_##name /* NOLINT(bugprone-macro-parentheses) */

enum { AF_FEATURES(AF_FEATURE_INDEX) FEATURE_COUNT };
typedef enum Feature { AF_FEATURES(AF_FEATURE_FLAG) } Feature;

enum {
    TILE_FEATURES = FEATURE_INDEX_AIR, /* their number; they have the lowest bits */
    VIEW_FEATURE_MASK = 0 AF_VIEW_FEATURES(AF_FEATURE_IN_MASK)
};
/* clang-format on */

typedef uint32_t Features;

#endif
