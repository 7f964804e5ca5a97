#include "world.h"

#include <stdlib.h>

enum { ROAD_X = 1, TORCH_SPACING = 12 };

static bool is_inside(int x, int y, int z) {
    return abs(x) <= WORLD_RADIUS && abs(z) <= WORLD_RADIUS && y >= WORLD_BOTTOM &&
           y < WORLD_BOTTOM + WORLD_HEIGHT;
}

Block World_get(const World *world, int x, int y, int z) {
    return is_inside(x, y, z) ? world->blocks[y - WORLD_BOTTOM][z + WORLD_RADIUS][x + WORLD_RADIUS]
                              : AIR;
}

void World_set(World *world, int x, int y, int z, Block block) {
    if (is_inside(x, y, z)) {
        world->blocks[y - WORLD_BOTTOM][z + WORLD_RADIUS][x + WORLD_RADIUS] = (uint8_t)block;
    }
}

static void fill(World *world, int x0, int y0, int z0, int x1, int y1, int z1, Block block) {
    for (int y = y0; y <= y1; y++) {
        for (int z = z0; z <= z1; z++) {
            for (int x = x0; x <= x1; x++) {
                World_set(world, x, y, z, block);
            }
        }
    }
}

static void plant_tree(World *world, int x, int z) {
    fill(world, x - 2, 4, z - 2, x + 2, 4, z + 2, LEAVES);
    fill(world, x - 1, 5, z - 1, x + 1, 6, z + 1, LEAVES);
    fill(world, x, 1, z, x, 4, z, WOOD);
}

void World_generate(World *world) {
    *world = (World){0};
    fill(world, -WORLD_RADIUS, -1, -WORLD_RADIUS, WORLD_RADIUS, -1, WORLD_RADIUS, SAND);
    fill(world, -WORLD_RADIUS, 0, -WORLD_RADIUS, WORLD_RADIUS, 0, WORLD_RADIUS, GRASS);
    fill(world, ROAD_X - 2, 0, -WORLD_RADIUS, ROAD_X + 1, 0, WORLD_RADIUS, SAND);
    fill(world, -8, 0, -3, -3, 0, 2, WATER);
    World_set(world, -2, 1, 0, TORCH);
    fill(world, 1, 1, 0, 1, 3, 0, STONE);
    fill(world, -2, 1, 2, 0, 1, 2, LEAVES);
    for (int z = -TORCH_SPACING; z >= -WORLD_RADIUS; z -= TORCH_SPACING) {
        World_set(world, ROAD_X + 3, 1, z, TORCH);
        plant_tree(world, ROAD_X + 6, z + 3);
        plant_tree(world, ROAD_X - 8, z - 1);
    }
}
