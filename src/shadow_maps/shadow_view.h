/* How one shadow map looks at the world. */
#ifndef AF_SHADOW_MAPS_SHADOW_VIEW_H
#define AF_SHADOW_MAPS_SHADOW_VIEW_H

#include "frame/lights.h"
#include "solids/shape_records.h"

#include <altflux/shadow_maps.h>

typedef struct ShadowView {
    uint32_t slot;
    AfRect texels;
    AfPosition viewpoint;
    mat4s rotation, projection;
    float texel_width, bias_scale, tint_scale, tint_offset; /* as the uniforms of those names */
    bool has_entities;                                      /* by the game's drawer */
    uint64_t key;
    uint32_t holder;
} ShadowView;

ShadowBlock af_shadow_view_block(const ShadowView *view, const ShapeRecords *shapes);

/* `origin` is in the game's world, and `grid_origin` is the same position in grid space. */
AfShadowTile af_shadow_view_describe(const ShadowView *view, AfPosition origin,
                                     AfPosition grid_origin);

#endif
