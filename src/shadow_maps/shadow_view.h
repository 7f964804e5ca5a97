/* How one shadow map looks at the world. */
#ifndef AF_SHADOW_MAPS_SHADOW_VIEW_H
#define AF_SHADOW_MAPS_SHADOW_VIEW_H

#include "frame/lights.h"
#include "gpu_data/uniforms.h"

#include <altflux/shadow_maps.h>

typedef struct ShadowView {
    uint32_t slot;
    AfRect texels;
    AfPosition viewpoint;
    mat4s rotation, projection;
    vec4s map; /* u_map */
    bool is_parallel;
    bool has_entities; /* by the game's drawer */
    uint64_t key;
    uint32_t holder;
} ShadowView;

ShadowBlock af_shadow_view_block(const ShadowView *view, Int4 alpha_mask);

/* `origin` is in the game's world, and `grid_origin` is the same place in grid space. */
AfShadowTile af_shadow_view_describe(const ShadowView *view, AfPosition origin,
                                     AfPosition grid_origin);

#endif
