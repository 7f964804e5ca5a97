/* A column of the played game's blocks: 16 by 16, and as tall as the library's default world. */
#ifndef PLAYED_CHUNK_H
#define PLAYED_CHUNK_H

#include "support/world.h"

enum {
    CHUNK_SIDE = AF_SECTION_SIDE,
    CHUNK_LAYER = CHUNK_SIDE * CHUNK_SIDE,
    CHUNK_BOTTOM = -64,
    CHUNK_HEIGHT = 384
};

typedef struct Chunk {
    int32_t x, z; /* of its lowest block */
    bool is_loaded;
    bool needs_mesh;
    int32_t solid_below; /* every block under this y is stone */
    int32_t air_from;    /* every block from this y up is air */
    uint8_t blocks[CHUNK_HEIGHT * CHUNK_LAYER];
} Chunk;

Region Chunk_region(const Chunk *chunk);

/* Makes it stone below `ground`, and air from there up. */
void Chunk_reset(Chunk *chunk, int32_t ground);
/* Sets the part of `region` that lies in the chunk. */
void Chunk_fill(Chunk *chunk, Region region, Block block);

/* The block must lie in the chunk's region. */
static inline size_t Chunk_index(const Chunk *chunk, AfCoord at) {
    return (size_t)AF_SECTION_INDEX(at.x - chunk->x, at.y - CHUNK_BOTTOM, at.z - chunk->z);
}

/* The x or z of the lowest block of the chunk that holds this one. */
static inline int32_t Chunk_start(int32_t block) {
    return block & -CHUNK_SIDE;
}

Region Region_overlap(Region a, Region b);
Region Region_grown(Region region, int32_t blocks);

#endif
