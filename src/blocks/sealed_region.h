/* A flood fill that finds out whether opaque cubes seal a block in. A light in a sealed region
 * cannot be seen from outside it, and is culled. */
#ifndef AF_BLOCKS_SEALED_REGION_H
#define AF_BLOCKS_SEALED_REGION_H

#include "blocks/read_scheduler.h"

typedef struct SealedRegion {
    bool is_known;
    AfCoord block;
    bool is_sealed;        /* also false for a region that is too large to tell */
    Bounds bounds;         /* around its open blocks */
    uint64_t content_hash; /* of the sections around those */
    uint32_t version;      /* the block cache's, when it was last checked */
} SealedRegion;

/* An open region is checked again only now and then. */
void af_sealed_region_update(SealedRegion *region, BlockCache *cache, AfCoord block,
                             ReadPriority priority);

#endif
