#include "played/game/flood.h"

#include <string.h>

static const Chunk *neighbour(const Land *land, const Chunk *chunk, int32_t number) {
    return Land_chunk(land, chunk->x + (number % 3 - 1) * CHUNK_SIDE,
                      chunk->z + (number / 3 - 1) * CHUNK_SIDE);
}

/* Its lowest layer is all stone, and its highest is all air. */
static Region find_region(const Land *land, const Chunk *chunk) {
    Region found = Region_grown(Chunk_region(chunk), CHUNK_SIDE);
    found.min.y = INT32_MAX;
    found.max.y = INT32_MIN;
    for (int32_t number = 0; number < 9; number++) {
        const Chunk *other = neighbour(land, chunk, number);
        if (other) {
            found.min.y = other->solid_below <= found.min.y ? other->solid_below - 2 : found.min.y;
            found.max.y = other->air_from > found.max.y ? other->air_from : found.max.y;
        }
    }
    return Region_overlap(found, region(INT32_MIN, CHUNK_BOTTOM, INT32_MIN, INT32_MAX,
                                        Chunk_region(chunk).max.y, INT32_MAX));
}

static void copy_blocks(Flood *flood, const Chunk *chunk) {
    for (AfCoord at = {chunk->x, flood->region.min.y, 0}; at.y <= flood->region.max.y; at.y++) {
        for (at.z = chunk->z; at.z < chunk->z + CHUNK_SIDE; at.z++) {
            memcpy(flood->blocks + Flood_index(flood, at), chunk->blocks + Chunk_index(chunk, at),
                   CHUNK_SIDE);
        }
    }
}

static size_t queue_lamps(Flood *flood, Block lamp, size_t volume, size_t count) {
    const uint8_t *end = flood->blocks + volume;
    for (const uint8_t *at = flood->blocks; (at = memchr(at, (int)lamp, (size_t)(end - at)));
         at++) {
        flood->levels[at - flood->blocks] = LAMP_LEVEL;
        flood->queue[count++] = (int32_t)(at - flood->blocks);
    }
    return count;
}

/* Light that wraps round a side of the arrays dies out before it reaches the middle chunk. */
static void spread(Flood *flood, int32_t volume, size_t count) {
    static const int32_t steps[] = {-1, 1, -FLOOD_SIDE, FLOOD_SIDE, -FLOOD_LAYER, FLOOD_LAYER};
    for (size_t i = 0; i < count; i++) {
        const uint8_t level = flood->levels[flood->queue[i]];
        for (size_t side = 0; level > 1 && side < AF_FACE_COUNT; side++) {
            const int32_t next = flood->queue[i] + steps[side];
            if (next >= 0 && next < volume && flood->levels[next] == 0 &&
                !flood->is_opaque[flood->blocks[next]]) {
                flood->levels[next] = (uint8_t)(level - 1);
                flood->queue[count++] = next;
            }
        }
    }
}

void Flood_run(Flood *flood, const Land *land, const Chunk *chunk) {
    flood->region = find_region(land, chunk);
    const size_t volume = Region_volume(flood->region);
    memset(flood->blocks, BLOCK_STONE, volume);
    memset(flood->levels, 0, volume);
    for (int32_t number = 0; number < 9; number++) {
        const Chunk *other = neighbour(land, chunk, number);
        if (other) {
            copy_blocks(flood, other);
        }
    }
    size_t count = 0;
    for (Block block = 0; block < BLOCK_COUNT; block++) {
        const AfBlockType *type = &land->palette.types[block];
        flood->is_opaque[block] =
            type->shape == AF_SHAPE_CUBE && type->material == AF_MATERIAL_OPAQUE;
        if (type->emission.intensity > 0) {
            count = queue_lamps(flood, block, volume, count);
        }
    }
    spread(flood, (int32_t)volume, count);
}

bool Flood_isUnderRoof(const Flood *flood, AfCoord at) {
    for (at.y++; at.y <= flood->region.max.y; at.y++) {
        if (flood->is_opaque[flood->blocks[Flood_index(flood, at)]]) {
            return true;
        }
    }
    return false;
}
