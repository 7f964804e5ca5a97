/* The ids of sections in which points meet shapes, as bricks of the word pool. */
#ifndef AF_SOLIDS_ID_BRICKS_H
#define AF_SOLIDS_ID_BRICKS_H

#include "base/section_map.h"
#include "blocks/block_cache.h"
#include "gpu_data/buffer_pool.h"

typedef struct Solids {
    BlockCache *cache;
    Pool *words;
    PlaceMap bricks;
} Solids;

void af_solids_init(Solids *solids, BlockCache *cache, Pool *words);
void af_solids_free(Solids *solids, Host *host);
void af_solids_begin_frame(Solids *solids);

/* 0 for a section with no shapes. */
uint32_t af_solids_address(Solids *solids, AfCoord at);

#endif
