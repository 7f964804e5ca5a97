/* The view's pixels, cut into tiles, and which tiles a thing in the world may cover.
 *
 * The canvas is the tiles' pixels. It starts at the first pixel that is both in the view and in the
 * target, and is a little larger than those. Clip space spans it in every pass. */
#ifndef AF_CAMERA_TILE_GRID_H
#define AF_CAMERA_TILE_GRID_H

#include "base/convex_hull.h"
#include "camera/camera.h"
#include "camera/tile_mask.h"

typedef struct Screen {
    const Camera *camera;
    AfRect view;    /* of the target, that the projection spans */
    AfRect visible; /* the part of that which the target has */
    int32_t tile_side, columns, rows;
} Screen;

Screen af_screen_of(const Camera *camera, AfRect view, AfRect visible);

static inline AfRect af_screen_canvas(const Screen *screen) {
    return (AfRect){0, 0, screen->columns * screen->tile_side, screen->rows * screen->tile_side};
}

static inline TileRect af_screen_all(const Screen *screen) {
    return (TileRect){0, 0, screen->columns, screen->rows};
}

/* The pixel of the target, for a point in the camera's clip space with w above 0. */
vec2s af_screen_pixel(const Screen *screen, vec4s clip);
/* Pixels for each block across, where the clip w is 1. */
float af_screen_scale(const Screen *screen);

/* These take the target's pixels, as left, bottom, right, top. */
TileRect af_screen_tiles_of(const Screen *screen, vec4s pixels);
vec4s af_screen_clip_of_pixels(const Screen *screen, vec4s pixels);

vec4s af_screen_clip_of(const Screen *screen, TileRect tiles);
/* In the canvas, cut to the visible pixels. */
AfRect af_screen_pixels_of(const Screen *screen, TileRect tiles);

/* The part of a sphere that lies within some blocks. A surface is lit where it is looked up, which
 * is a little way from where it shows, and that is allowed for. */
TileRect af_screen_reach(const Screen *screen, AfPosition center, float radius, Bounds blocks);
/* The solid is in anchor space. */
void af_screen_solid(const Screen *screen, const Wireframe *solid, TileMask *mask);

#endif
