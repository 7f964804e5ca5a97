/* A flood fill that finds out whether opaque cubes seal a block in. A light in a sealed region
 * cannot be seen from outside it, and is culled. */
#ifndef AF_BLOCKS_SEALED_REGION_H
#define AF_BLOCKS_SEALED_REGION_H

#include "blocks/block_cache.h"

typedef struct SealedRegion {
    bool is_known;
    AfCoord block;
    bool is_sealed;        /* also false for a region that is too large to tell */
    Bounds bounds;         /* around its open blocks */
    uint64_t content_hash; /* of the sections around those */
    uint32_t revision;
} SealedRegion;

/* Open regions are checked again only now and then, and `phase` spreads that work over the
 * frames. */
void af_sealed_region_update(SealedRegion *region, BlockCache *cache, AfCoord block,
                             uint32_t phase);

#endif
