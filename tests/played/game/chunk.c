#include "played/game/chunk.h"

#include <string.h>

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

Region Region_overlap(Region a, Region b) {
    return region(most(a.min.x, b.min.x), most(a.min.y, b.min.y), most(a.min.z, b.min.z),
                  least(a.max.x, b.max.x), least(a.max.y, b.max.y), least(a.max.z, b.max.z));
}

Region Region_grown(Region region, int32_t blocks) {
    return (Region){{region.min.x - blocks, region.min.y - blocks, region.min.z - blocks},
                    {region.max.x + blocks, region.max.y + blocks, region.max.z + blocks}};
}

Region Chunk_region(const Chunk *chunk) {
    return region(chunk->x, CHUNK_BOTTOM, chunk->z, chunk->x + CHUNK_SIDE - 1,
                  CHUNK_BOTTOM + CHUNK_HEIGHT - 1, chunk->z + CHUNK_SIDE - 1);
}

void Chunk_reset(Chunk *chunk, int32_t ground) {
    const size_t stone = Chunk_index(chunk, (AfCoord){chunk->x, ground, chunk->z});
    memset(chunk->blocks, BLOCK_STONE, stone);
    memset(chunk->blocks + stone, BLOCK_AIR, sizeof chunk->blocks - stone);
    chunk->solid_below = ground;
    chunk->air_from = ground;
}

void Chunk_fill(Chunk *chunk, Region region, Block block) {
    const Region part = Region_overlap(region, Chunk_region(chunk));
    if (Region_volume(part) == 0) {
        return;
    }
    const int32_t width = part.max.x - part.min.x + 1;
    for (AfCoord at = part.min; at.y <= part.max.y; at.y++) {
        for (at.z = part.min.z; at.z <= part.max.z; at.z++) {
            memset(chunk->blocks + Chunk_index(chunk, at), (int)block, (size_t)width);
        }
    }
    chunk->solid_below = least(chunk->solid_below, part.min.y);
    chunk->air_from = most(chunk->air_from, part.max.y + 1);
}
