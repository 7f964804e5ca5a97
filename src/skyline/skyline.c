#include "skyline/skyline.h"

enum { KEEP_FRAMES = 120 };

void af_skyline_init(Skyline *skyline, BlockCache *cache) {
    *skyline = (Skyline){cache, {.item_bytes = sizeof(SkylineColumn)}};
}

void af_skyline_free(Skyline *skyline, Host *host) {
    af_section_map_free(&skyline->columns, host);
}

void af_skyline_begin_frame(Skyline *skyline) {
    SkylineColumn unused;
    while (af_section_map_take_unused(&skyline->columns, skyline->cache->clock->frame, KEEP_FRAMES,
                                      &unused)) {
    }
}

/* Fills in the heights that are still at the floor. Returns how many it filled. */
static int32_t find_roofs(const BlockTypes *types, const Section *section, int32_t floor,
                          int32_t heights[SECTION_ROWS]) {
    if (section->status != SECTION_LOADED || !(section->traits & TRAIT_ROOF)) {
        return 0;
    }
    int32_t found = 0;
    for (int32_t column = 0; column < SECTION_ROWS; column++) {
        for (int32_t y = SECTION_MASK; y >= 0 && heights[column] == floor; y--) {
            if (types->traits[af_section_id(section, y * SECTION_ROWS + column)] & TRAIT_ROOF) {
                heights[column] = section->at.y * AF_SECTION_SIDE + y + 1;
                found++;
            }
        }
    }
    return found;
}

static uint64_t content_hash_of(BlockCache *cache, const SkylineColumn *column,
                                ReadPriority priority, bool *all_known) {
    const Bounds sections = {
        {column->key.at.x, column->lowest_section, column->key.at.z},
        {column->key.at.x, cache->source.max_y >> SECTION_SHIFT, column->key.at.z}};
    return af_block_cache_read_all(cache, sections, priority, all_known);
}

/* Reads down from the top of the world, no further than it must. */
static void scan_column(BlockCache *cache, SkylineColumn *column, ReadPriority priority) {
    const int32_t floor = cache->source.min_y;
    for (size_t i = 0; i < SECTION_ROWS; i++) {
        column->heights[i] = floor;
    }
    column->is_known = false;
    int32_t open = SECTION_ROWS;
    for (int32_t y = cache->source.max_y >> SECTION_SHIFT; open > 0 && y >= floor >> SECTION_SHIFT;
         y--) {
        const Section *section = af_block_cache_section(
            cache, (AfCoord){column->key.at.x, y, column->key.at.z}, priority);
        if (!section) {
            return;
        }
        open -= find_roofs(cache->types, section, floor, column->heights);
        column->lowest_section = y;
    }
    column->lowest_height = INT32_MAX;
    for (size_t i = 0; i < SECTION_ROWS; i++) {
        column->lowest_height = af_min(column->lowest_height, column->heights[i]);
    }
    column->content_hash = content_hash_of(cache, column, READ_NEVER, &column->is_known);
}

static void refresh(BlockCache *cache, SkylineColumn *column, ReadPriority priority) {
    const bool was_checked =
        column->checked_frame == cache->clock->frame && column->checked_revision == cache->revision;
    if (was_checked && (column->is_known || priority != READ_AT_ONCE)) {
        return;
    }
    if (!column->is_known ||
        content_hash_of(cache, column, priority, &column->is_known) != column->content_hash) {
        scan_column(cache, column, priority);
    }
    column->checked_frame = cache->clock->frame;
    column->checked_revision = cache->revision;
}

const SkylineColumn *af_skyline_column(Skyline *skyline, AfCoord at, ReadPriority priority) {
    BlockCache *cache = skyline->cache;
    SkylineColumn *column = af_section_map_use(&skyline->columns, cache->host,
                                               (AfCoord){at.x, 0, at.z}, cache->clock->frame);
    if (column) {
        refresh(cache, column, priority);
    }
    return column && column->is_known ? column : NULL;
}

bool af_skyline_height(Skyline *skyline, int32_t x, int32_t z, ReadPriority priority,
                       int32_t *height) {
    const AfCoord block = {x, 0, z};
    const SkylineColumn *column = af_skyline_column(skyline, af_section_of(block), priority);
    if (column) {
        *height = column->heights[af_index_in_section(block)];
    }
    return column != NULL;
}
