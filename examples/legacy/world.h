/* The blocks. Each is centred on whole coordinates, so the ground's surface is at y = 0.5. */
#ifndef LEGACY_WORLD_H
#define LEGACY_WORLD_H

#include <stdbool.h>
#include <stdint.h>

enum { WORLD_RADIUS = 48, WORLD_SIDE = 2 * WORLD_RADIUS + 1, WORLD_BOTTOM = -1, WORLD_HEIGHT = 12 };

/* A block's number is also that of its tile in the atlas. */
typedef enum Block { AIR, GRASS, SAND, STONE, WOOD, LEAVES, WATER, TORCH, BLOCK_KINDS } Block;

typedef struct World {
    uint8_t blocks[WORLD_HEIGHT][WORLD_SIDE][WORLD_SIDE];
} World;

void World_generate(World *world);

/* All is air outside the world, and cannot be changed. */
Block World_get(const World *world, int x, int y, int z);
void World_set(World *world, int x, int y, int z, Block block);

#endif
