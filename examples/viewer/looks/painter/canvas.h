/* One tile being painted. All arithmetic is in integers, so every machine paints the same atlas. */
#ifndef VIEWER_LOOKS_PAINTER_CANVAS_H
#define VIEWER_LOOKS_PAINTER_CANVAS_H

#include "looks/palettes.h"
#include "looks/tiles.h"

#include <stdint.h>

/* Starts as holes. x runs right and y down; both wrap, so that patterns tile. */
typedef struct Canvas {
    uint8_t pixels[TILE_SIDE][TILE_SIDE][4];
} Canvas;

typedef struct Area {
    int left, top, width, height;
} Area;

#define WHOLE_TILE ((Area){0, 0, TILE_SIDE, TILE_SIDE})

/* A shade is a percentage of the colour. What passes white in one channel spills into the rest. */
void Canvas_put(Canvas *canvas, int x, int y, Rgb color, int shade);
void Canvas_fill(Canvas *canvas, Area area, Rgb color, int shade);
void Canvas_outline(Canvas *canvas, Area area, Rgb color, int shade);

/* An outline lit from the top left. Swap the shades for a hollow. */
void Canvas_bevel(Canvas *canvas, Area area, Rgb color, int lit_shade, int dark_shade);

/* Soft patches in a few steps of shade, under a fine grain. */
typedef struct Mottle {
    int patch_width, patch_height; /* pixels */
    int darkest, step, steps, grain;
} Mottle;

void Canvas_mottle(Canvas *canvas, Rgb color, Mottle mottle);

void Canvas_setAlpha(Canvas *canvas, Area area, uint8_t alpha);

/* Draws rows of `area.width` letters. '1' to '5' are shades of `color` from dark to light, '.' is
 * left as it is, and canvas.c lists the other inks. */
void Canvas_stamp(Canvas *canvas, Area area, Rgb color, const char *art);

/* Seeded noise in 0..range - 1, which tiles. */
int white_noise(int x, int y, int seed, int range);

/* The same, in soft patches. A patch's width and height divide TILE_SIDE. */
int patch_noise(int x, int y, int patch_width, int patch_height, int seed, int range);

#endif
