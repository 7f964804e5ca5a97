/* The library's copy of the game's world. */
#ifndef AF_BLOCKS_BLOCKS_H
#define AF_BLOCKS_BLOCKS_H

#include "blocks/block_cache.h"

typedef struct Blocks {
    BlockTypes types;
    BlockCache cache;
} Blocks;

bool af_blocks_init(Blocks *blocks, Host *host, const Clock *clock, const AfBlockSource *source,
                    uint32_t cached_sections);
void af_blocks_free(Blocks *blocks);

#endif
