/* The atlas: one row of tiles, in which magenta marks a hole. */
#ifndef LEGACY_TEXTURES_H
#define LEGACY_TEXTURES_H

#include "world.h"

enum { TILE_SIDE = 8, ATLAS_WIDTH = BLOCK_KINDS * TILE_SIDE };

typedef struct Textures {
    uint8_t pixels[TILE_SIDE][ATLAS_WIDTH][4]; /* RGBA, top row first */
} Textures;

void Textures_paint(Textures *textures);

#endif
