/* A block cache with all that it needs, over a world of the default height. */
#ifndef UNITS_PLAIN_BLOCKS_H
#define UNITS_PLAIN_BLOCKS_H

#include "blocks/block_cache.h"
#include "units/plain_host.h"

typedef struct PlainBlocks {
    PlainHost plain;
    BlockTypes types;
    Clock clock;
    BlockCache cache;
} PlainBlocks;

/* `blocks` starts zeroed. Only the source's `fill` and `user` need be set. */
static inline bool PlainBlocks_init(PlainBlocks *blocks, AfBlockSource source, uint32_t capacity) {
    Host *host = PlainHost_init(&blocks->plain);
    source.min_y = -64;
    source.max_y = 319;
    const bool has_types = af_block_types_init(&blocks->types, host);
    af_block_cache_init(&blocks->cache, host, &blocks->types, &blocks->clock, &source, capacity);
    return has_types;
}

static inline void PlainBlocks_free(PlainBlocks *blocks) {
    af_block_cache_free(&blocks->cache);
    af_block_types_free(&blocks->types);
}

#endif
