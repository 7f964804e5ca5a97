/* The light that the played game works out for itself: lamps flood the air block by block, and what
 * lies under a roof gets less of the sky. The library is told none of it. */
#ifndef PLAYED_FLOOD_H
#define PLAYED_FLOOD_H

#include "played/game/land.h"

enum { FLOOD_SIDE = 3 * CHUNK_SIDE, FLOOD_LAYER = FLOOD_SIDE * FLOOD_SIDE };

/* The blocks and lamp levels of one chunk and the eight round it. */
typedef struct Flood {
    Region region; /* as low and as high as the middle chunk can have faces */
    bool is_opaque[BLOCK_COUNT];
    uint8_t blocks[FLOOD_LAYER * CHUNK_HEIGHT]; /* stone where no chunk is loaded */
    uint8_t levels[FLOOD_LAYER * CHUNK_HEIGHT];
    int32_t queue[FLOOD_LAYER * CHUNK_HEIGHT];
} Flood;

void Flood_run(Flood *flood, const Land *land, const Chunk *chunk);

/* Whether any opaque block lies straight above this one. */
bool Flood_isUnderRoof(const Flood *flood, AfCoord at);

/* The block must lie in the flood's region. */
static inline int32_t Flood_index(const Flood *flood, AfCoord at) {
    const AfCoord first = flood->region.min;
    return ((at.y - first.y) * FLOOD_SIDE + at.z - first.z) * FLOOD_SIDE + at.x - first.x;
}

#endif
