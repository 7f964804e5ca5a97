#include "solids/id_bricks.h"

enum { KEEP_FRAMES = 120, BRICK_WORDS = AF_SECTION_BLOCKS / 2 };

typedef struct Brick {
    Placed placed;
    uint32_t version;
    Span span;
} Brick;

void af_solids_init(Solids *solids, BlockCache *cache, Pool *words) {
    *solids = (Solids){cache, words, {.item_bytes = sizeof(Brick)}};
}

void af_solids_free(Solids *solids, Host *host) {
    af_place_map_free(&solids->bricks, host);
}

void af_solids_begin_frame(Solids *solids) {
    Brick unused;
    while (af_place_map_take_unused(&solids->bricks, solids->cache->clock->frame, KEEP_FRAMES,
                                    &unused)) {
        af_pool_release(solids->words, &unused.span);
    }
}

uint32_t af_solids_address(Solids *solids, AfCoord at) {
    BlockCache *cache = solids->cache;
    const Section *section = af_block_cache_section(cache, at, READ_NEVER);
    if (!section || !(section->traits & TRAIT_SHAPED)) {
        return 0;
    }
    Brick *brick = af_place_map_use(&solids->bricks, cache->host, at, cache->clock->frame);
    if (brick && brick->version != section->version &&
        af_pool_fit(solids->words, &brick->span, BRICK_WORDS)) {
        uint32_t *words = af_pool_edit(solids->words, brick->span.address, BRICK_WORDS);
        for (int32_t i = 0; i < BRICK_WORDS; i++) {
            words[i] = af_section_id(section, 2 * i) | (uint32_t)af_section_id(section, 2 * i + 1)
                                                           << 16U;
        }
        brick->version = section->version;
    }
    return brick ? brick->span.address : 0;
}
