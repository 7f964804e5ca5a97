#include "blocks/block_cache.h"

#include <string.h>

enum {
    IN_USE_FRAMES = 40,       /* a section used this lately is not forgotten */
    COLUMN_KEEP_FRAMES = 120, /* the same for a column */
    EVICTION_TRIES = 512,     /* slots looked at in one frame */
    MAX_LIGHT_BYTES = 4 * AF_SECTION_BLOCKS
};

void af_block_cache_init(BlockCache *cache, Host *host, const BlockTypes *types, const Clock *clock,
                         const AfBlockSource *source, uint32_t capacity) {
    *cache = (BlockCache){.host = host,
                          .types = types,
                          .clock = clock,
                          .source = *source,
                          .capacity = capacity,
                          .columns = {.item_bytes = sizeof(BlockColumn)}};
    cache->was_read[0] = true; /* it stands for the sky, and for what is outside the world */
    cache->usual_top = af_world_bottom(cache);
}

void af_block_cache_free(BlockCache *cache) {
    for (uint32_t section_slot = 0; section_slot < cache->section_count; section_slot++) {
        af_section_clear(cache->sections[section_slot], cache->host);
        af_release(cache->host, cache->sections[section_slot]);
    }
    af_release(cache->host, cache->sections);
    af_release(cache->host, cache->free_indices);
    af_release(cache->host, cache->queue.reads);
    af_hash_map_free(&cache->index_by_coord, cache->host);
    af_section_map_free(&cache->columns, cache->host);
}

Section *af_block_cache_record(const BlockCache *cache, AfCoord at) {
    Section *recent = cache->recent[af_index_in_section(at)];
    if (recent && recent->is_in_use && af_coord_equal(recent->at, at)) {
        return recent;
    }
    const uint32_t section_slot = af_hash_map_find(&cache->index_by_coord, af_coord_hash(at));
    return section_slot != NO_INDEX ? cache->sections[section_slot] : NULL;
}

const Section *af_block_cache_find(const BlockCache *cache, AfCoord at) {
    const Section *section = af_block_cache_record(cache, at);
    return section && section->status != SECTION_UNREAD ? section : NULL;
}

/* The queue has room for everything that is cached, so that a steady frame need not allocate. */
static bool make_room_to_queue(BlockCache *cache) {
    return AF_RESERVE(cache->host, cache->queue.reads,
                      cache->index_by_coord.count + cache->columns.count + 1);
}

static bool add_section_slot(BlockCache *cache) {
    const size_t count = (size_t)cache->section_count + 1;
    if (!af_reserve_bytes(cache->host, &cache->sections, count * sizeof(Section *)) ||
        !AF_RESERVE(cache->host, cache->free_indices, count)) {
        return false;
    }
    Section *section = af_allocate(cache->host, sizeof *section);
    if (section) {
        section->section_slot = cache->section_count++;
        cache->sections[section->section_slot] = section;
        cache->free_indices[cache->free_count++] = section->section_slot;
    }
    return section != NULL;
}

static Section *add(BlockCache *cache, AfCoord at) {
    if (!make_room_to_queue(cache) || (cache->free_count == 0 && !add_section_slot(cache))) {
        return NULL;
    }
    Section *section = cache->sections[cache->free_indices[cache->free_count - 1]];
    if (!af_hash_map_put(&cache->index_by_coord, cache->host, af_coord_hash(at),
                         section->section_slot)) {
        return NULL;
    }
    cache->free_count--;
    section->at = at;
    section->is_in_use = true;
    return section;
}

Section *af_block_cache_use(BlockCache *cache, AfCoord at) {
    Section *section = af_block_cache_record(cache, at);
    section = section ? section : add(cache, at);
    if (section) {
        section->used_frame = cache->clock->frame;
        cache->recent[af_index_in_section(at)] = section;
    }
    return section;
}

static BlockColumn *find_column(const BlockCache *cache, AfCoord at) {
    return af_section_map_find(&cache->columns, (AfCoord){at.x, 0, at.z});
}

BlockColumn *af_block_cache_use_column(BlockCache *cache, AfCoord at) {
    BlockColumn *column = find_column(cache, at);
    if (column) {
        column->key.used_frame = cache->clock->frame;
        return column;
    }
    column = make_room_to_queue(cache)
                 ? af_section_map_use(&cache->columns, cache->host, (AfCoord){at.x, 0, at.z},
                                      cache->clock->frame)
                 : NULL;
    if (column) {
        column->top = column->highest_loaded = column->next = NO_SECTION;
        column->stale_from = af_world_top(cache);
    }
    return column;
}

void af_block_cache_begin_frame(BlockCache *cache, uint32_t budget) {
    const uint32_t frame = cache->clock->frame;
    cache->queue.budget = (uint64_t)budget * FULL_READ_COST;
    cache->queue.spent = 0;
    cache->reads = 0;
    af_block_cache_follow_types(cache);
    for (int i = 0; i < EVICTION_TRIES && cache->index_by_coord.count > cache->capacity; i++) {
        cache->eviction_cursor = (cache->eviction_cursor + 1) % cache->section_count;
        Section *section = cache->sections[cache->eviction_cursor];
        if (section->is_in_use && frame - section->used_frame > IN_USE_FRAMES) {
            af_hash_map_remove(&cache->index_by_coord, af_coord_hash(section->at));
            cache->free_indices[cache->free_count++] = section->section_slot;
            af_section_clear(section, cache->host);
        }
    }
    BlockColumn unused;
    while (af_section_map_take_unused(&cache->columns, frame, COLUMN_KEEP_FRAMES, &unused)) {
    }
}

static size_t dirty_column_index(AfCoord at) {
    const int32_t mask = DIRTY_COLUMNS_SIDE - 1;
    return (size_t)(at.z & mask) * DIRTY_COLUMNS_SIDE + (size_t)(at.x & mask);
}

/* As many of the sections as have different low bits. */
static Bounds one_period_of(Bounds sections, AfCoord period) {
    const AfCoord last = af_coord_add(sections.min, af_coord_sub(period, (AfCoord){1, 1, 1}));
    return af_bounds_overlap(sections, (Bounds){sections.min, last});
}

static Bounds distinct_sections(Bounds sections) {
    return one_period_of(sections, (AfCoord){AF_SECTION_SIDE, AF_SECTION_SIDE, AF_SECTION_SIDE});
}

static Bounds distinct_columns(Bounds sections) {
    return one_period_of(sections, (AfCoord){DIRTY_COLUMNS_SIDE, 1, DIRTY_COLUMNS_SIDE});
}

static void mark_all_dirty(BlockCache *cache, Bounds sections) {
    const Bounds cells = distinct_sections(sections);
    const Bounds columns = distinct_columns(sections);
    cache->version++;
    AF_EACH_IN(at, cells) {
        cache->dirty_sections[af_index_in_section(at)] = cache->version;
    }
    AF_EACH_IN(at, columns) {
        cache->dirty_columns[dirty_column_index(at)] = cache->version;
    }
}

void af_block_cache_mark_dirty(BlockCache *cache, AfCoord at) {
    mark_all_dirty(cache, (Bounds){at, at});
}

/* It holds when the counter wraps round. */
static bool is_newer(uint32_t version, uint32_t seen, uint32_t newest) {
    return newest - version < newest - seen;
}

bool af_block_cache_changed_since(const BlockCache *cache, Bounds sections, uint32_t version) {
    const Bounds cells = version != cache->version ? distinct_sections(sections) : af_no_bounds();
    AF_EACH_IN(at, cells) {
        if (is_newer(cache->dirty_sections[af_index_in_section(at)], version, cache->version)) {
            return true;
        }
    }
    return false;
}

bool af_block_cache_columns_changed_since(const BlockCache *cache, Bounds sections,
                                          uint32_t version) {
    const Bounds columns = version != cache->version ? distinct_columns(sections) : af_no_bounds();
    AF_EACH_IN(at, columns) {
        if (is_newer(cache->dirty_columns[dirty_column_index(at)], version, cache->version)) {
            return true;
        }
    }
    return false;
}

/* Renews the versions of each section that holds or touches the changed blocks. */
static void bump_versions(BlockCache *cache, Section *section, Bounds changed, bool light_only) {
    if (af_bounds_empty(changed)) {
        return;
    }
    if (light_only) {
        cache->version++;
    } else {
        af_block_cache_mark_dirty(cache, section->at);
        section->version = cache->version;
    }
    const Bounds touched = af_sections_of(af_bounds_grown(changed, 1));
    AF_EACH_IN(offset, touched) {
        Section *neighbour = af_block_cache_record(cache, af_coord_add(section->at, offset));
        if (neighbour) {
            neighbour->border_version = light_only ? neighbour->border_version : cache->version;
            neighbour->light_version = cache->version;
        }
    }
}

bool af_block_cache_is_outside(const BlockCache *cache, AfCoord at) {
    return !cache->source.fill || at.y < af_world_bottom(cache) || at.y > af_world_top(cache);
}

bool af_block_cache_fill(BlockCache *cache, AfCoord at, AfBlockId ids[AF_SECTION_BLOCKS]) {
    if (af_block_cache_is_outside(cache, at)) {
        return true;
    }
    const AfCoord first = af_first_block(at);
    cache->is_reading = true;
    const bool is_loaded = cache->source.fill(cache->source.user, first, ids);
    cache->is_reading = false;
    for (int32_t y = 0; y < AF_SECTION_SIDE; y++) {
        if (first.y + y < cache->source.min_y || first.y + y > cache->source.max_y) {
            memset(ids + AF_SECTION_INDEX(0, y, 0), 0, SECTION_ROWS * sizeof *ids);
        }
    }
    const bool is_empty = !is_loaded || af_ids_are_air(cache->types, ids);
    for (size_t i = 0; i < (is_empty ? 1 : AF_SECTION_BLOCKS); i++) {
        cache->was_read[ids[i]] = true;
    }
    cache->reads++;
    cache->queue.spent += is_empty ? 1 : FULL_READ_COST;
    return is_loaded;
}

static void ask_for_light(BlockCache *cache, AfCoord at, uint8_t *light) {
    const AfBlockSource *source = &cache->source;
    void (*const fill_colors)(void *, AfCoord, uint8_t *) =
        source->fill_colors ? source->fill_colors : source->fill_colors_and_sky;
    cache->is_reading = true;
    (source->fill_levels ? source->fill_levels : fill_colors)(source->user, af_first_block(at),
                                                              light);
    cache->is_reading = false;
}

static void reread_light(BlockCache *cache, Section *section) {
    const size_t channels = af_block_cache_light_channels(cache);
    uint8_t light[MAX_LIGHT_BYTES] = {0};
    ask_for_light(cache, section->at, light);
    bump_versions(cache, section, af_section_difference(section->light, light, channels), true);
    memcpy(section->light, light, AF_SECTION_BLOCKS * channels);
}

/* Many games load nothing above the highest air that they know of. */
static bool is_sky(const BlockColumn *column, int32_t y) {
    return column && column->highest_loaded > column->top && y > column->highest_loaded;
}

static bool contradicts(const BlockColumn *column, const Section *section) {
    const int32_t y = section->at.y;
    if (section->is_missing) {
        return y == column->highest_loaded || y == column->top;
    }
    return y > column->highest_loaded ||
           (!af_traits_are_air(section->traits) ? y > column->top : y == column->top);
}

void af_block_cache_store(BlockCache *cache, Section *section, const AfBlockId *ids) {
    static const AfBlockId all_air[AF_SECTION_BLOCKS];
    BlockColumn *column =
        af_block_cache_is_outside(cache, section->at) ? NULL : find_column(cache, section->at);
    const SectionStatus old_status = section->status;
    const Bounds changed =
        af_section_store(section, cache->host, cache->types, cache->types_version,
                         !ids && is_sky(column, section->at.y) ? all_air : ids);
    section->first_frame =
        section->status != old_status ? cache->clock->frame : section->first_frame;
    section->read_frame = cache->clock->frame;
    section->stale = false;
    section->is_missing = ids == NULL;
    bump_versions(cache, section, changed, false);
    if (ids && section->status == SECTION_LOADED && section->light) {
        reread_light(cache, section);
    }
    if (column && column->is_known && column->next == NO_SECTION && contradicts(column, section)) {
        column->stale_from = af_world_top(cache);
        af_block_cache_mark_dirty(cache, section->at);
    }
}

size_t af_block_cache_light_channels(const BlockCache *cache) {
    if (cache->source.fill_levels) {
        return 1;
    }
    if (cache->source.fill_colors) {
        return 3;
    }
    return cache->source.fill_colors_and_sky ? 4 : 0;
}

const uint8_t *af_block_cache_light(BlockCache *cache, const Section *section) {
    const size_t channels = af_block_cache_light_channels(cache);
    if (!section || section->status != SECTION_LOADED || channels == 0 || section->is_missing ||
        af_block_cache_is_outside(cache, section->at)) {
        return NULL;
    }
    Section *own = cache->sections[section->section_slot];
    if (!own->light && AF_RESERVE(cache->host, own->light, AF_SECTION_BLOCKS * channels)) {
        ask_for_light(cache, own->at, own->light);
    }
    return own->light;
}

static void invalidate_sections(BlockCache *cache, Bounds sections) {
    const AfCoord size = af_bounds_size(sections);
    if ((double)size.x * size.y * size.z > cache->section_count) {
        for (uint32_t section_slot = 0; section_slot < cache->section_count; section_slot++) {
            Section *section = cache->sections[section_slot];
            section->stale |= af_bounds_hold(sections, section->at);
        }
        return;
    }
    AF_EACH_IN(at, sections) {
        Section *section = af_block_cache_record(cache, at);
        if (section) {
            section->stale = true;
        }
    }
}

static void invalidate_columns(BlockCache *cache, Bounds sections) {
    const int32_t highest = af_min(sections.max.y, af_world_top(cache));
    const Bounds places = {{sections.min.x, 0, sections.min.z},
                           {sections.max.x, 0, sections.max.z}};
    const AfCoord size = af_bounds_size(places);
    if ((double)size.x * size.z > cache->columns.count) {
        BlockColumn *columns = (BlockColumn *)(void *)cache->columns.items;
        for (uint32_t i = 0; i < cache->columns.count; i++) {
            if (af_bounds_hold(places, columns[i].key.at)) {
                columns[i].stale_from = af_max(columns[i].stale_from, highest);
            }
        }
        return;
    }
    AF_EACH_IN(at, places) {
        BlockColumn *column = find_column(cache, at);
        if (column) {
            column->stale_from = af_max(column->stale_from, highest);
        }
    }
}

void af_block_cache_invalidate(BlockCache *cache, Bounds blocks) {
    const Bounds sections = af_sections_of(blocks);
    mark_all_dirty(cache, sections);
    invalidate_sections(cache, sections);
    if (sections.max.y >= af_world_bottom(cache) && sections.min.y <= af_world_top(cache)) {
        invalidate_columns(cache, sections);
    }
}

static bool has_read_a_changed_type(const BlockCache *cache) {
    for (uint32_t id = 0; id < cache->types->count; id++) {
        if (cache->was_read[id] && cache->types->surfaces[id].version > cache->seen_types_version) {
            return true;
        }
    }
    return false;
}

void af_block_cache_follow_types(BlockCache *cache) {
    if (cache->seen_types_version == cache->types->version) {
        return;
    }
    const bool is_outdated = has_read_a_changed_type(cache);
    cache->seen_types_version = cache->types->version;
    if (is_outdated) {
        cache->types_version = cache->types->version;
        af_block_cache_invalidate(
            cache, (Bounds){{INT32_MIN, INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX, INT32_MAX}});
    }
}
