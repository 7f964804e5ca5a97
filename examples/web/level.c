#include "level.h"

#include <string.h>

enum { DARKEST_PERCENT = 82, MORTAR_PERCENT = 65, LEAF_HOLE_PERCENT = 35, GLASS_ALPHA = 110 };

const uint8_t block_colors[BLOCK_KINDS][3] = {
    [GRASS] = {104, 164, 72}, [PAVING] = {200, 190, 170},  [STONE] = {176, 174, 178},
    [WOOD] = {146, 106, 64},  [LEAVES] = {72, 140, 56},    [BARS] = {110, 112, 120},
    [LAMP] = {255, 200, 120}, [RED_GLASS] = {240, 80, 70}, [BLUE_GLASS] = {80, 130, 250}};

Block Level_block(const Level *level, int x, int y, int z) {
    const bool is_inside =
        x >= 0 && x < LEVEL_SIDE && z >= 0 && z < LEVEL_SIDE && y >= 0 && y < LEVEL_HEIGHT;
    return is_inside ? level->blocks[y][z][x] : AIR;
}

static void fill(Level *level, int x0, int y0, int z0, int x1, int y1, int z1, Block block) {
    for (int y = y0; y <= y1; y++) {
        for (int z = z0; z <= z1; z++) {
            memset(&level->blocks[y][z][x0], (int)block, (size_t)(x1 - x0) + 1);
        }
    }
}

static void plant_tree(Level *level, int x, int z) {
    fill(level, x - 2, 4, z - 2, x + 2, 5, z + 2, LEAVES);
    fill(level, x - 1, 6, z - 1, x + 1, 6, z + 1, LEAVES);
    fill(level, x, 1, z, x, 5, z, WOOD);
}

static void build_chapel(Level *level) {
    fill(level, 16, 1, 4, 32, 7, 24, STONE);
    fill(level, 17, 1, 5, 31, 6, 23, AIR);
    fill(level, 17, 0, 5, 31, 0, 23, PAVING);
    fill(level, 23, 1, 24, 25, 4, 24, AIR);
    fill(level, 18, 2, 24, 20, 4, 24, RED_GLASS);
    fill(level, 28, 2, 24, 30, 4, 24, BLUE_GLASS);
    for (int z = 9; z <= 21; z += 4) {
        fill(level, 20, 1, z, 20, 6, z, STONE);
        fill(level, 28, 1, z, 28, 6, z, STONE);
        fill(level, 16, 2, z - 2, 16, 4, z - 1, BLUE_GLASS);
        fill(level, 32, 2, z - 2, 32, 4, z - 1, RED_GLASS);
    }
    fill(level, 21, 1, 9, 27, 3, 9, BARS);
    fill(level, 24, 1, 9, 24, 2, 9, AIR);
    fill(level, 23, 1, 6, 25, 1, 6, WOOD);
    fill(level, 24, 2, 6, 24, 2, 6, LAMP);
    fill(level, 18, 2, 22, 18, 2, 22, LAMP);
    fill(level, 18, 1, 22, 18, 1, 22, WOOD);
}

static void build_garden(Level *level) {
    const int last = LEVEL_SIDE - 1;
    fill(level, 0, 0, 0, last, 3, last, STONE);
    fill(level, 1, 1, 1, last - 1, 3, last - 1, AIR);
    fill(level, 1, 0, 1, last - 1, 0, last - 1, GRASS);
    fill(level, 23, 0, 24, 25, 0, last - 1, PAVING);
    fill(level, 26, 1, 30, 29, 2, 30, BARS);
    fill(level, 22, 1, 31, 22, 3, 31, STONE);
    fill(level, 32, 1, 33, 32, 2, 33, WOOD);
    fill(level, 32, 3, 33, 32, 3, 33, LAMP);
    for (int z = 8; z < last - 4; z += 11) {
        plant_tree(level, 8, z);
        plant_tree(level, 40, z + 2);
    }
    plant_tree(level, 17, 32);
}

/* From 0 to 99. */
static uint32_t noise(int x, int y) {
    const uint32_t golden_ratio = 2654435761U;
    const uint32_t mixed = (uint32_t)(y * ATLAS_WIDTH + x + 1) * golden_ratio;
    return ((mixed ^ mixed >> 15) * golden_ratio >> 16) % 100;
}

static void paint_pixel(uint8_t pixel[4], Block block, int x, int y) {
    const bool is_mortar =
        (block == STONE || block == PAVING) && (y % 8 == 0 || (x + y / 8 * 8) % TILE_SIDE == 0);
    const bool is_hole = (block == LEAVES && noise(x / 2, y / 2) < LEAF_HOLE_PERCENT) ||
                         (block == BARS && x % 8 >= 2 && y >= 2);
    const uint32_t percent =
        is_mortar ? MORTAR_PERCENT : DARKEST_PERCENT + noise(x, y) % (101 - DARKEST_PERCENT);
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)(block_colors[block][channel] * percent / 100);
    }
    pixel[3] = Block_isGlass(block) ? GLASS_ALPHA : UINT8_MAX * !is_hole;
}

void Level_generate(Level *level) {
    memset(level->blocks, AIR, sizeof level->blocks);
    build_garden(level);
    build_chapel(level);
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < ATLAS_WIDTH; x++) {
            paint_pixel(level->atlas[y][x], (Block)(x / TILE_SIDE), x, y);
        }
    }
}
