/* Shares the shadow atlas among the beams, by how much of the view each fills. */
#ifndef AF_ATLAS_H
#define AF_ATLAS_H

#include "cpu/lights.h"
#include "cpu/uniforms.h"

#include <altflux/shadow_maps.h>

typedef struct Tile {
    uint32_t serial; /* the beam's */
    uint32_t seen_frame;
    bool wants_largest;
    AfRect texels;
    float tangent; /* of the half angle that it spans: the cone's, and a border for the filter */
} Tile;

typedef struct Atlas {
    Tile tiles[MAX_BEAM_SEATS];
} Atlas;

/* In blocks, at depth 1. */
static inline float af_tile_texel_width(const Tile *tile) {
    return 2.0f * tile->tangent / (float)tile->texels.width;
}

/* Gives a tile to each beam that a view of this frame or the last has seen. */
void af_atlas_arrange(Atlas *atlas, const Lights *lights, uint32_t largest_side);

/* `origin` is in the game's world, and `grid_origin` is the same place in grid space. */
AfShadowTile af_atlas_describe(const Atlas *atlas, const Beam *beam, AfPosition origin,
                               AfPosition grid_origin);

ShadowBlock af_atlas_shadow_block(const Atlas *atlas, const Beam *beam, Int4 holes);

#endif
