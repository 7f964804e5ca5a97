/* Finds out whether opaque cubes seal a block in. A light in such a pocket cannot be seen from
 * outside it, and then costs nothing more. */
#ifndef AF_BLOCKS_SEALED_REGION_H
#define AF_BLOCKS_SEALED_REGION_H

#include "blocks/block_cache.h"

typedef struct SealedRegion {
    bool is_known;
    AfCoord block;
    bool is_sealed;        /* false also for a pocket too large to tell */
    Bounds bounds;         /* round its open blocks */
    uint64_t content_hash; /* of the sections round those */
    uint32_t revision;
} SealedRegion;

/* `phase` spreads the work of noticing that an open place has been sealed over the frames. */
void af_sealed_region_update(SealedRegion *region, BlockCache *cache, AfCoord block,
                             uint32_t phase);

#endif
