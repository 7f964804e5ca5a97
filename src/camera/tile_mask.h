/* Sets of tiles of the screen. */
#ifndef AF_CAMERA_TILE_MASK_H
#define AF_CAMERA_TILE_MASK_H

#include "base/grid.h"

enum { MAX_TILES = 64 /* each way */ };

/* Ends are exclusive. */
typedef struct ScreenTileRect {
    int32_t left, bottom, right, top;
} ScreenTileRect;

/* A bit for each tile. */
typedef struct TileMask {
    uint64_t rows[MAX_TILES];
} TileMask;

static inline bool af_tiles_empty(ScreenTileRect tiles) {
    return tiles.left >= tiles.right || tiles.bottom >= tiles.top;
}

static inline float af_tiles_area(ScreenTileRect tiles) {
    return af_tiles_empty(tiles) ? 0.0f
                                 : (float)((tiles.right - tiles.left) * (tiles.top - tiles.bottom));
}

static inline ScreenTileRect af_tiles_overlap(ScreenTileRect a, ScreenTileRect b) {
    return (ScreenTileRect){af_max(a.left, b.left), af_max(a.bottom, b.bottom),
                            af_min(a.right, b.right), af_min(a.top, b.top)};
}

/* For 0 <= left < right <= 64. */
static inline uint64_t af_tile_run(int32_t left, int32_t right) {
    return UINT64_MAX >> (MAX_TILES - (right - left)) << left;
}

void af_tile_mask_add(TileMask *mask, ScreenTileRect tiles);
void af_tile_mask_remove(TileMask *mask, const TileMask *tiles);
/* The rectangle is not empty. */
bool af_tile_mask_overlaps(const TileMask *mask, ScreenTileRect tiles);
ScreenTileRect af_tile_mask_bounds(const TileMask *mask);
/* Takes a rectangle out of the mask. False once there is none. */
bool af_tile_mask_take(TileMask *mask, ScreenTileRect *tiles);

#endif
