/* The endless land that the played game generates from a seed. */
#ifndef PLAYED_TERRAIN_H
#define PLAYED_TERRAIN_H

#include "played/game/chunk.h"

/* The lowest air over flat land, and the mean of that over hills. */
#define GROUND 64
/* Nothing stands on the chunks' borders, so a player who walks along one meets no wall. */
#define ROAD 0.5

typedef struct Terrain {
    uint64_t seed;
    bool is_flat; /* and bare; otherwise hills with trees, torch-lit huts and lamp posts */
} Terrain;

/* The y of the lowest air over the ground. */
int32_t Terrain_ground(const Terrain *terrain, int32_t x, int32_t z);

/* Fills a chunk whose place is set. */
void Terrain_generate(const Terrain *terrain, Chunk *chunk);

#endif
