#include "camera/tile_mask.h"

void af_tile_mask_add(TileMask *mask, ScreenTileRect tiles) {
    for (int32_t row = tiles.bottom; tiles.left < tiles.right && row < tiles.top; row++) {
        mask->rows[row] |= af_tile_run(tiles.left, tiles.right);
    }
}

void af_tile_mask_remove(TileMask *mask, const TileMask *tiles) {
    for (int32_t row = 0; row < MAX_TILES; row++) {
        mask->rows[row] &= ~tiles->rows[row];
    }
}

bool af_tile_mask_overlaps(const TileMask *mask, ScreenTileRect tiles) {
    uint64_t columns = 0;
    for (int32_t row = tiles.bottom; row < tiles.top; row++) {
        columns |= mask->rows[row];
    }
    return (columns & af_tile_run(tiles.left, tiles.right)) != 0;
}

ScreenTileRect af_tile_mask_bounds(const TileMask *mask) {
    ScreenTileRect bounds = {0};
    uint64_t columns = 0;
    for (int32_t row = 0; row < MAX_TILES; row++) {
        if (mask->rows[row] != 0) {
            bounds.bottom = columns == 0 ? row : bounds.bottom;
            bounds.top = row + 1;
            columns |= mask->rows[row];
        }
    }
    if (columns != 0) {
        bounds.left = af_lowest_bit(columns);
        bounds.right = af_highest_bit(columns) + 1;
    }
    return bounds;
}

bool af_tile_mask_take(TileMask *mask, ScreenTileRect *tiles) {
    int32_t row = 0;
    while (row < MAX_TILES && mask->rows[row] == 0) {
        row++;
    }
    if (row == MAX_TILES) {
        return false;
    }
    const uint64_t bits = mask->rows[row];
    const uint64_t run = bits & ~(bits + (bits & (~bits + 1)));
    *tiles = (ScreenTileRect){af_lowest_bit(run), row, af_highest_bit(run) + 1, row};
    while (tiles->top < MAX_TILES && (mask->rows[tiles->top] & run) == run) {
        mask->rows[tiles->top++] &= ~run;
    }
    return true;
}
