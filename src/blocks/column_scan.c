#include "blocks/column_scan.h"

enum { TRUSTED_FRAMES = 120 /* for which a section that was read is not read again by a scan */ };

typedef enum Contents { CONTENTS_MISSING, CONTENTS_AIR, CONTENTS_BLOCKS } Contents;

static Contents contents_of(const Section *section) {
    if (section->is_missing) {
        return CONTENTS_MISSING;
    }
    return !af_traits_are_air(section->traits) ? CONTENTS_BLOCKS : CONTENTS_AIR;
}

static bool is_trusted(const BlockCache *cache, const Section *section) {
    const uint32_t age = cache->clock->frame - section->read_frame;
    return section->status == SECTION_LOADED && !section->is_missing && !section->stale &&
           age < (cache->clock->settling ? 1U : TRUSTED_FRAMES);
}

/* Keeps the section only if it holds blocks, or if it is kept already. */
static Contents sample(BlockCache *cache, AfCoord at) {
    Section *section = af_block_cache_record(cache, at);
    if (section && is_trusted(cache, section)) {
        return contents_of(section);
    }
    AfBlockId ids[AF_SECTION_BLOCKS] = {0};
    const bool is_loaded = af_block_cache_fill(cache, at, ids);
    const bool is_air = is_loaded && af_ids_are_air(cache->types, ids);
    if (!section && (is_air || !is_loaded)) {
        return is_loaded ? CONTENTS_AIR : CONTENTS_MISSING;
    }
    section = af_block_cache_use(cache, at);
    if (!section) {
        return CONTENTS_BLOCKS;
    }
    af_block_cache_store(cache, section, is_loaded ? ids : NULL);
    return contents_of(section);
}

/* Those above the loaded part become sky or cease to be, and the others have likely come too. */
static void revisit_missing(BlockCache *cache, const BlockColumn *column) {
    AfCoord at = column->key.at;
    for (at.y = af_world_bottom(cache); at.y <= af_world_top(cache); at.y++) {
        Section *section = af_block_cache_record(cache, at);
        if (!section || !section->is_missing || section->stale) {
            continue;
        }
        if (at.y > column->highest_loaded) {
            af_block_cache_store(cache, section, NULL);
        } else if (section->read_frame != cache->clock->frame) {
            section->stale = true;
            af_block_cache_mark_dirty(cache, at);
        }
    }
}

static void finish(BlockCache *cache, BlockColumn *column, int32_t top) {
    const bool is_same =
        column->is_known && column->top == top && column->highest_loaded == column->found_loaded;
    const bool was_whole = !column->is_known || column->highest_loaded == af_world_top(cache);
    column->is_known = true;
    column->top = top;
    column->highest_loaded = column->found_loaded;
    column->probed_frame = cache->clock->frame;
    cache->usual_top = top != NO_SECTION ? top : cache->usual_top;
    if (!is_same) {
        AfCoord at = column->key.at;
        at.y = af_world_top(cache);
        af_block_cache_mark_dirty(cache, at);
    }
    if (!is_same && !(was_whole && column->highest_loaded == af_world_top(cache))) {
        revisit_missing(cache, column);
    }
    column->next = NO_SECTION;
}

void af_column_scan_step(BlockCache *cache, BlockColumn *column) {
    if (column->next == NO_SECTION) {
        column->next = column->stale_from;
        column->stale_from = NO_SECTION;
        column->has_restarted = false;
        column->stepped_frame = cache->clock->frame;
        column->found_loaded =
            column->highest_loaded > column->next ? column->highest_loaded : NO_SECTION;
        if (column->next == af_world_top(cache)) {
            column->scanned_frame = cache->clock->frame;
        }
    }
    const Contents contents =
        sample(cache, (AfCoord){column->key.at.x, column->next, column->key.at.z});
    const bool was_paused = column->stepped_frame != cache->clock->frame;
    column->stepped_frame = cache->clock->frame;
    if (contents != CONTENTS_MISSING && column->found_loaded == NO_SECTION) {
        if (was_paused && !column->has_restarted) { /* the game may have loaded it all meanwhile */
            column->has_restarted = true;
            column->next = af_world_top(cache);
            column->stale_from = NO_SECTION;
            return;
        }
        column->found_loaded = column->next;
    }
    if (contents == CONTENTS_BLOCKS) {
        finish(cache, column, column->next);
    } else if (column->next == af_world_bottom(cache)) {
        finish(cache, column, NO_SECTION);
    } else {
        column->next--;
    }
}

void af_column_probe(BlockCache *cache, BlockColumn *column) {
    AfCoord at = column->key.at;
    at.y = column->highest_loaded != NO_SECTION ? column->highest_loaded + 1 : cache->usual_top;
    column->probed_frame = cache->clock->frame;
    if (sample(cache, at) != CONTENTS_MISSING) {
        column->stale_from = af_world_top(cache);
    }
}
