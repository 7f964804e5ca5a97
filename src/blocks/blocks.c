#include "blocks/blocks.h"

bool af_blocks_init(Blocks *blocks, Host *host, const Clock *clock, const AfBlockSource *source,
                    uint32_t cached_sections) {
    af_block_cache_init(&blocks->cache, host, &blocks->types, clock, source, cached_sections);
    return af_block_types_init(&blocks->types, host);
}

void af_blocks_free(Blocks *blocks) {
    af_block_cache_free(&blocks->cache);
    af_block_types_free(&blocks->types);
}
