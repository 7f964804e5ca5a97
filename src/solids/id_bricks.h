/* Copies block ids to the word pool, a brick for each section in which shaders need them. */
#ifndef AF_SOLIDS_ID_BRICKS_H
#define AF_SOLIDS_ID_BRICKS_H

#include "base/section_map.h"
#include "blocks/block_cache.h"
#include "gpu_data/buffer_pool.h"

typedef struct IdBricks {
    BlockCache *cache;
    BufferPool *words;
    SectionMap bricks;
} IdBricks;

void af_id_bricks_init(IdBricks *id_bricks, BlockCache *cache, BufferPool *words);
void af_id_bricks_free(IdBricks *id_bricks, Host *host);
void af_id_bricks_begin_frame(IdBricks *id_bricks);

/* 0 for a section that has none of the traits. */
uint32_t af_id_bricks_address(IdBricks *id_bricks, AfCoord at, uint32_t traits);

#endif
