#include "played/game/terrain.h"

#include "support/random.h"

enum { HILL_WIDTH = 48, HILL_HEIGHT = 11, KNOLL_WIDTH = 20, KNOLL_HEIGHT = 2 }; /* blocks */

static Random random_at(const Terrain *terrain, int32_t x, int32_t z) {
    const uint64_t place = (uint32_t)x * 0x9E3779B97F4A7C15U ^ (uint32_t)z * 0xC2B2AE3D27D4EB4FU;
    return (Random){terrain->seed + (place ^ place >> 29U)};
}

static double blend(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

/* Value noise, from -1 to 1. */
static double noise(const Terrain *terrain, int32_t x, int32_t z, int32_t width) {
    const Vector place = xyz((double)x / width, 0, (double)z / width);
    const AfCoord cell = block_of(place);
    double corners[4];
    for (int32_t i = 0; i < 4; i++) {
        Random random = random_at(terrain, (cell.x + i % 2) * width, (cell.z + i / 2) * width);
        corners[i] = Random_between(&random, -1, 1);
    }
    return blend(blend(corners[0], corners[1], place.x - cell.x),
                 blend(corners[2], corners[3], place.x - cell.x), place.z - cell.z);
}

int32_t Terrain_ground(const Terrain *terrain, int32_t x, int32_t z) {
    if (terrain->is_flat) {
        return GROUND;
    }
    return GROUND + (int32_t)lround(HILL_HEIGHT * noise(terrain, x, z, HILL_WIDTH) +
                                    KNOLL_HEIGHT * noise(terrain, x, z, KNOLL_WIDTH));
}

/* A square that reaches `radius` blocks from `foot`, between two heights above it. */
static void stack(Chunk *chunk, AfCoord foot, int32_t radius, int32_t from, int32_t to,
                  Block block) {
    Chunk_fill(chunk,
               region(foot.x - radius, foot.y + from, foot.z - radius, foot.x + radius, foot.y + to,
                      foot.z + radius),
               block);
}

static void grow_tree(Chunk *chunk, AfCoord foot) {
    stack(chunk, foot, 1, 4, 5, BLOCK_LEAVES);
    stack(chunk, foot, 0, 0, 4, BLOCK_BRICK);
}

static void build_hut(Chunk *chunk, AfCoord foot) {
    stack(chunk, foot, 3, -3, 3, BLOCK_BRICK);
    stack(chunk, foot, 2, 0, 2, BLOCK_AIR);
    stack(chunk, (AfCoord){foot.x, foot.y, foot.z - 3}, 0, 0, 1, BLOCK_AIR);
    stack(chunk, foot, 0, 0, 0, BLOCK_TORCH);
}

static void raise_lamp_post(Chunk *chunk, AfCoord foot) {
    stack(chunk, foot, 0, 0, 1, BLOCK_STONE);
    stack(chunk, foot, 0, 2, 2, BLOCK_GLOWSTONE);
}

static void add_feature(const Terrain *terrain, Chunk *chunk) {
    static void (*const features[])(Chunk *, AfCoord) = {grow_tree, grow_tree, grow_tree, build_hut,
                                                         raise_lamp_post};
    const int32_t count = sizeof features / sizeof features[0];
    Random random = random_at(terrain, chunk->x + 1, chunk->z + 1);
    const int32_t x = chunk->x + Random_integer(&random, 6, 11);
    const int32_t z = chunk->z + Random_integer(&random, 6, 11);
    features[Random_integer(&random, 0, count)](chunk,
                                                (AfCoord){x, Terrain_ground(terrain, x, z), z});
}

void Terrain_generate(const Terrain *terrain, Chunk *chunk) {
    int32_t grounds[CHUNK_LAYER];
    int32_t lowest = INT32_MAX;
    for (int32_t i = 0; i < CHUNK_LAYER; i++) {
        grounds[i] = Terrain_ground(terrain, chunk->x + i % CHUNK_SIDE, chunk->z + i / CHUNK_SIDE);
        lowest = grounds[i] < lowest ? grounds[i] : lowest;
    }
    Chunk_reset(chunk, lowest - 1);
    for (int32_t i = 0; i < CHUNK_LAYER; i++) {
        const int32_t x = chunk->x + i % CHUNK_SIDE;
        const int32_t z = chunk->z + i / CHUNK_SIDE;
        Chunk_fill(chunk, region(x, lowest - 1, z, x, grounds[i] - 1, z), BLOCK_PLASTER);
    }
    if (!terrain->is_flat) {
        add_feature(terrain, chunk);
    }
}
