#include "solids/id_bricks.h"

enum { KEEP_FRAMES = 120, BRICK_WORDS = AF_SECTION_BLOCKS / 2 };

typedef struct Brick {
    SectionKey key;
    uint32_t version;
    Span span;
} Brick;

void af_id_bricks_init(IdBricks *id_bricks, BlockCache *cache, BufferPool *words) {
    *id_bricks = (IdBricks){cache, words, {.item_bytes = sizeof(Brick)}};
}

void af_id_bricks_free(IdBricks *id_bricks, Host *host) {
    af_section_map_free(&id_bricks->bricks, host);
}

void af_id_bricks_begin_frame(IdBricks *id_bricks) {
    Brick unused;
    while (af_section_map_take_unused(&id_bricks->bricks, id_bricks->cache->clock->frame,
                                      KEEP_FRAMES, &unused)) {
        af_pool_release(id_bricks->words, &unused.span);
    }
}

uint32_t af_id_bricks_address(IdBricks *id_bricks, AfCoord at, uint32_t traits) {
    BlockCache *cache = id_bricks->cache;
    const Section *section = af_block_cache_find(cache, at);
    if (!section || !(section->traits & traits)) {
        return 0;
    }
    Brick *brick = af_section_map_use(&id_bricks->bricks, cache->host, at, cache->clock->frame);
    if (brick && brick->version != section->version &&
        af_pool_fit(id_bricks->words, &brick->span, BRICK_WORDS)) {
        uint32_t *words = af_pool_edit(id_bricks->words, brick->span.address, BRICK_WORDS);
        for (int32_t i = 0; i < BRICK_WORDS; i++) {
            words[i] = af_section_id(section, 2 * i) | (uint32_t)af_section_id(section, 2 * i + 1)
                                                           << 16U;
        }
        brick->version = section->version;
    }
    return brick ? brick->span.address : 0;
}
