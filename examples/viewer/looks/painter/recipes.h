/* Which coats of which patterns make each tile. */
#ifndef VIEWER_LOOKS_PAINTER_RECIPES_H
#define VIEWER_LOOKS_PAINTER_RECIPES_H

#include "looks/tiles.h"

#include <stdint.h>

enum { PAINTED_WIDTH = TILE_COLUMNS * TILE_SIDE, PAINTED_HEIGHT = TILE_ROWS * TILE_SIDE };

typedef struct PaintedAtlas {
    uint8_t pixels[PAINTED_HEIGHT][PAINTED_WIDTH][4];
} PaintedAtlas;

void paint_atlas(PaintedAtlas *atlas);

#endif
