/* Cuts the view's pixels into tiles, and finds the tiles that a thing in the world may cover.
 *
 * The canvas is the tiles' pixels. It starts at the first pixel that is both in the view and in
 * the target, and may be a little larger than the view. Clip space spans it in every pass. */
#ifndef AF_CAMERA_TILE_GRID_H
#define AF_CAMERA_TILE_GRID_H

#include "base/convex_hull.h"
#include "camera/camera.h"
#include "camera/tile_mask.h"

typedef struct TileGrid {
    const Camera *camera;
    AfRect view;    /* of the target, that the projection spans */
    AfRect visible; /* the part of that which the target has */
    int32_t tile_side, columns, rows;
    float scale; /* pixels across a block, where the clip w is 1 */
} TileGrid;

TileGrid af_tile_grid_of(const Camera *camera, AfRect view, AfRect visible);

static inline AfRect af_tile_grid_canvas(const TileGrid *grid) {
    return (AfRect){0, 0, grid->columns * grid->tile_side, grid->rows * grid->tile_side};
}

static inline ScreenTileRect af_tile_grid_all(const TileGrid *grid) {
    return (ScreenTileRect){0, 0, grid->columns, grid->rows};
}

/* The pixel of the target, for a point in the camera's clip space with w above 0. */
vec2s af_tile_grid_pixel(const TileGrid *grid, vec4s clip);

/* These take the target's pixels, as left, bottom, right, top. */
ScreenTileRect af_tile_grid_tiles_of(const TileGrid *grid, vec4s pixels);
vec4s af_tile_grid_clip_of_pixels(const TileGrid *grid, vec4s pixels);

vec4s af_tile_grid_clip_of(const TileGrid *grid, ScreenTileRect tiles);
/* In the canvas, cut to the visible pixels. */
AfRect af_tile_grid_pixels_of(const TileGrid *grid, ScreenTileRect tiles);

/* The tiles of the part of a sphere that lies within some blocks. It allows for the small offset
 * at which a surface is shaded. */
ScreenTileRect af_tile_grid_light_rect(const TileGrid *grid, AfPosition center, float radius,
                                       Bounds blocks);
/* The hull is in camera-block space. */
void af_tile_grid_hull(const TileGrid *grid, const ConvexHull *hull, TileMask *mask);

/* Empty if they are out of view. */
ScreenTileRect af_tiles_of_blocks(const TileGrid *grid, Bounds blocks);

/* With a margin of so many tiles, as far as the view goes. */
ScreenTileRect af_tile_grid_grown(const TileGrid *grid, ScreenTileRect tiles, int32_t by);

#endif
