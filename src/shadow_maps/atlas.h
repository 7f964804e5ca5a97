/* Allocates the tiles of the shadow atlas to beams, by their screen coverage. */
#ifndef AF_SHADOW_MAPS_ATLAS_H
#define AF_SHADOW_MAPS_ATLAS_H

#include "shadow_maps/shadow_view.h"

typedef struct AtlasTile {
    uint32_t generation; /* the beam's */
    uint32_t seen_frame;
    bool wants_largest;
    AfRect texels;
    float tangent; /* of the half angle that it spans: the cone's, and a border for the filter */
} AtlasTile;

typedef struct Atlas {
    AtlasTile tiles[MAX_BEAM_SLOTS];
    bool is_wide; /* its tiles have once needed more than a square */
} Atlas;

/* In blocks, at depth 1. */
static inline float af_tile_texel_width(const AtlasTile *tile) {
    return 2.0f * tile->tangent / (float)tile->texels.width;
}

/* Gives a tile to each beam that a view of this frame or the last has seen. The sun's cascades keep
 * theirs, of `sun_side`, which is 0 with no sun. */
void af_atlas_arrange(Atlas *atlas, const Lights *lights, uint32_t largest_side, int32_t sun_side,
                      int32_t sun_tiles);

/* Whether so many cascades leave every beam a tile of the usual size. */
bool af_atlas_has_room(const Lights *lights, int32_t sun_side, int32_t sun_tiles);

/* In texels. */
int32_t af_atlas_width(const Atlas *atlas);

AfRect af_atlas_cascade(const Atlas *atlas, int32_t sun_side, int32_t cascade);

ShadowView af_atlas_view(const Atlas *atlas, const Beam *beam);

#endif
