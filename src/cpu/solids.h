/* The ids of sections in which points meet shapes, as bricks of the word pool. */
#ifndef AF_SOLIDS_H
#define AF_SOLIDS_H

#include "cpu/block_cache.h"
#include "cpu/place_map.h"
#include "cpu/pool.h"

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
