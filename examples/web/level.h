/* The blocks, a walled garden with a chapel in it, and their textures. */
#ifndef WEB_LEVEL_H
#define WEB_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

/* Blocks run from 0 up to these. The ground is the layer at y = 0. */
enum { LEVEL_SIDE = 48, LEVEL_HEIGHT = 12 };

/* A block's number is also that of its tile in the atlas, which is one row. */
typedef enum Block {
    AIR,
    GRASS,
    PAVING,
    STONE,
    WOOD,
    LEAVES,
    BARS,
    LAMP,
    RED_GLASS,
    BLUE_GLASS,
    BLOCK_KINDS
} Block;

enum { TILE_SIDE = 16, ATLAS_WIDTH = BLOCK_KINDS * TILE_SIDE };

typedef struct Level {
    uint8_t blocks[LEVEL_HEIGHT][LEVEL_SIDE][LEVEL_SIDE];
    uint8_t atlas[TILE_SIDE][ATLAS_WIDTH][4];
} Level;

extern const uint8_t block_colors[BLOCK_KINDS][3];

void Level_generate(Level *level);

/* All is air outside the level. */
Block Level_block(const Level *level, int x, int y, int z);

static inline bool Block_isGlass(Block block) {
    return block == RED_GLASS || block == BLUE_GLASS;
}

static inline bool Block_hasHoles(Block block) {
    return block == LEAVES || block == BARS;
}

#endif
