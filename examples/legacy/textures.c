#include "textures.h"

#include <string.h>

enum { DARKEST_PERCENT = 84, LEAF_HOLE_PERCENT = 35, FLAME_ROWS = 2 };

static const uint8_t magenta[4] = {255, 0, 255, 255};
static const uint8_t colors[BLOCK_KINDS][4] = {
    [GRASS] = {104, 164, 72, 255}, [SAND] = {216, 200, 156, 255}, [STONE] = {164, 164, 168, 255},
    [WOOD] = {136, 100, 60, 255},  [LEAVES] = {72, 140, 56, 255}, [WATER] = {48, 104, 224, 130},
    [TORCH] = {255, 208, 120, 255}};

/* From 0 to 99. */
static uint32_t noise(int x, int y) {
    const uint32_t golden_ratio = 2654435761U;
    const uint32_t mixed = (uint32_t)(y * ATLAS_WIDTH + x + 1) * golden_ratio;
    return ((mixed ^ mixed >> 15) * golden_ratio >> 16) % 100;
}

static void paint_pixel(uint8_t pixel[4], Block block, int x, int y) {
    if (block == LEAVES && noise(x / 2, y / 2) < LEAF_HOLE_PERCENT) {
        memcpy(pixel, magenta, sizeof magenta);
        return;
    }
    const uint8_t *color = colors[block == TORCH && y >= FLAME_ROWS ? WOOD : block];
    const uint32_t percent = DARKEST_PERCENT + noise(x, y) % (101 - DARKEST_PERCENT);
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)(color[channel] * percent / 100);
    }
    pixel[3] = color[3];
}

void Textures_paint(Textures *textures) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < ATLAS_WIDTH; x++) {
            paint_pixel(textures->pixels[y][x], (Block)(x / TILE_SIDE), x, y);
        }
    }
}
