#include "blocks/block_cache.h"

#include <string.h>

enum {
    RETRY_FRAMES = 8,           /* for a section that was not loaded */
    REREAD_FRAMES = 120,        /* in case a change went unreported */
    REREAD_AHEAD_FRAMES = 1200, /* the same, for sections that no light is using */
    IN_USE_FRAMES = 40,         /* a section used this lately is not forgotten */
    SPREAD = 64,                /* different periods */
    EVICTION_TRIES = 512,       /* slots looked at in one frame */
    MAX_LIGHT_BYTES = 3 * AF_SECTION_BLOCKS
};

static const Bounds whole_section = {{0, 0, 0}, {SECTION_MASK, SECTION_MASK, SECTION_MASK}};

void af_block_cache_init(BlockCache *cache, Host *host, const BlockTypes *types, const Clock *clock,
                         const AfBlockSource *source, uint32_t capacity) {
    *cache = (BlockCache){
        .host = host, .types = types, .clock = clock, .source = *source, .capacity = capacity};
}

static void empty_section(Host *host, Section *section) {
    af_release(host, section->walls);
    af_release(host, section->ids);
    af_release(host, section->light);
    *section = (Section){.section_slot = section->section_slot};
}

void af_block_cache_free(BlockCache *cache) {
    for (uint32_t section_slot = 0; section_slot < cache->section_count; section_slot++) {
        empty_section(cache->host, cache->sections[section_slot]);
        af_release(cache->host, cache->sections[section_slot]);
    }
    af_release(cache->host, cache->sections);
    af_release(cache->host, cache->free_indices);
    af_hash_map_free(&cache->index_by_coord, cache->host);
}

static Section *find(BlockCache *cache, AfCoord at) {
    Section **recent = &cache->recent[af_index_in_section(at)];
    if (!*recent || !af_coord_equal((*recent)->at, at) || (*recent)->status == SECTION_UNREAD) {
        const uint32_t section_slot = af_hash_map_find(&cache->index_by_coord, af_coord_hash(at));
        if (section_slot == NO_INDEX) {
            return NULL;
        }
        *recent = cache->sections[section_slot];
    }
    return *recent;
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
    if (cache->free_count == 0 && !add_section_slot(cache)) {
        return NULL;
    }
    Section *section = cache->sections[cache->free_indices[cache->free_count - 1]];
    if (!af_hash_map_put(&cache->index_by_coord, cache->host, af_coord_hash(at),
                         section->section_slot)) {
        return NULL;
    }
    cache->free_count--;
    section->at = at;
    return section;
}

void af_block_cache_begin_frame(BlockCache *cache, uint32_t budget) {
    cache->budget = budget;
    cache->reads = 0;
    for (int i = 0; i < EVICTION_TRIES && cache->index_by_coord.count > cache->capacity; i++) {
        cache->eviction_cursor = (cache->eviction_cursor + 1) % cache->section_count;
        Section *section = cache->sections[cache->eviction_cursor];
        if (section->status != SECTION_UNREAD &&
            cache->clock->frame - section->used_frame > IN_USE_FRAMES) {
            af_hash_map_remove(&cache->index_by_coord, af_coord_hash(section->at));
            cache->free_indices[cache->free_count++] = section->section_slot;
            empty_section(cache->host, section);
        }
    }
}

/* The bounds of the blocks at which two arrays of `size` bytes a block differ. */
static Bounds difference(const void *old, const void *new, size_t size) {
    Bounds changed = af_no_bounds();
    if (memcmp(old, new, AF_SECTION_BLOCKS * size) == 0) {
        return changed;
    }
    for (int32_t index = 0; index < AF_SECTION_BLOCKS; index += AF_SECTION_SIDE) {
        const uint8_t *old_row = (const uint8_t *)old + (size_t)index * size;
        const uint8_t *new_row = (const uint8_t *)new + (size_t)index *size;
        if (memcmp(old_row, new_row, AF_SECTION_SIDE * size) == 0) {
            continue;
        }
        for (size_t byte = 0; byte < AF_SECTION_SIDE * size; byte++) {
            if (old_row[byte] != new_row[byte]) {
                const AfCoord block = af_block_at_index(index + (int32_t)(byte / size));
                changed = af_bounds_union(changed, (Bounds){block, block});
            }
        }
    }
    return changed;
}

/* Renews the versions of each section that holds or touches the changed blocks. */
static void bump_versions(BlockCache *cache, Section *section, Bounds changed, bool light_only) {
    if (af_bounds_empty(changed)) {
        return;
    }
    const uint32_t version = ++cache->revision;
    section->version = light_only ? section->version : version;
    const Bounds touched = af_sections_of(af_bounds_grown(changed, 1));
    AF_EACH_IN(offset, touched) {
        Section *neighbour = find(cache, af_coord_add(section->at, offset));
        if (neighbour) {
            neighbour->border_version = light_only ? neighbour->border_version : version;
            neighbour->light_version = version;
        }
    }
}

static void fill_rows(Section *section, uint16_t traits) {
    section->traits = traits;
    memset(section->opaque, traits & TRAIT_OPAQUE ? 0xFF : 0, sizeof section->opaque);
    memset(section->shaped, traits & TRAIT_SHAPED ? 0xFF : 0, sizeof section->shaped);
    memset(section->closing, traits & TRAIT_CLOSES ? 0xFF : 0, sizeof section->closing);
}

static void classify(const BlockTypes *types, Section *section) {
    if (!section->ids) {
        fill_rows(section, types->traits[section->only_id]);
        return;
    }
    uint32_t all_traits = 0;
    for (size_t row = 0; row < SECTION_ROWS; row++) {
        uint32_t opaque = 0;
        uint32_t shaped = 0;
        uint32_t closing = 0;
        for (uint32_t x = 0; x < AF_SECTION_SIDE; x++) {
            const uint32_t traits = types->traits[section->ids[row * AF_SECTION_SIDE + x]];
            opaque |= (traits & TRAIT_OPAQUE) << x;
            shaped |= (traits & TRAIT_SHAPED) << x;
            closing |= (traits & TRAIT_CLOSES) << x;
            all_traits |= traits;
        }
        section->opaque[row] = (uint16_t)(opaque / TRAIT_OPAQUE);
        section->shaped[row] = (uint16_t)(shaped / TRAIT_SHAPED);
        section->closing[row] = (uint16_t)(closing / TRAIT_CLOSES);
    }
    section->traits = (uint16_t)all_traits;
}

/* Walls only save work, so a section can do without them if memory runs out. */
static void find_walls(BlockCache *cache, Section *section) {
    if (!section->ids || !(section->traits & TRAIT_WALLS)) {
        af_release(cache->host, section->walls);
        section->walls = NULL;
        return;
    }
    if (!AF_RESERVE(cache->host, section->walls, SECTION_ROWS)) {
        return;
    }
    memset(section->walls, 0, SECTION_ROWS * sizeof *section->walls);
    for (size_t row = 0; row < SECTION_ROWS; row++) {
        for (uint32_t left = section->shaped[row]; left != 0; left &= left - 1) {
            const uint32_t x = (uint32_t)af_lowest_bit(left);
            const uint32_t sides = cache->types->traits[section->ids[row * AF_SECTION_SIDE + x]] /
                                   (uint32_t)TRAIT_FIRST_WALL;
            for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
                section->walls[row][face] |= (uint16_t)((sides >> face & 1U) << x);
            }
        }
    }
}

static bool is_outside_the_world(const BlockCache *cache, AfCoord at) {
    const Bounds blocks = af_blocks_of(at);
    return !cache->source.fill || blocks.max.y < cache->source.min_y ||
           blocks.min.y > cache->source.max_y;
}

static bool ask_for_ids(BlockCache *cache, AfCoord at, AfBlockId ids[AF_SECTION_BLOCKS]) {
    if (is_outside_the_world(cache, at)) {
        return true;
    }
    const AfCoord first = af_first_block(at);
    cache->reads++;
    cache->is_reading = true;
    const bool loaded = cache->source.fill(cache->source.user, first, ids);
    cache->is_reading = false;
    for (int32_t y = 0; y < AF_SECTION_SIDE; y++) {
        if (first.y + y < cache->source.min_y || first.y + y > cache->source.max_y) {
            memset(ids + AF_SECTION_INDEX(0, y, 0), 0, SECTION_ROWS * sizeof *ids);
        }
    }
    return loaded;
}

static void ask_for_light(BlockCache *cache, AfCoord at, uint8_t *light) {
    const AfBlockSource *source = &cache->source;
    cache->is_reading = true;
    (source->fill_levels ? source->fill_levels : source->fill_colors)(source->user,
                                                                      af_first_block(at), light);
    cache->is_reading = false;
}

/* Returns which blocks changed. With no memory to keep them, the section counts as not loaded. */
static Bounds store_ids(BlockCache *cache, Section *section, const AfBlockId *ids, bool *loaded) {
    const size_t bytes = AF_SECTION_BLOCKS * sizeof *ids;
    const bool had_ids = section->ids != NULL;
    if (*loaded && memcmp(ids, ids + 1, bytes - sizeof *ids) != 0) {
        *loaded = AF_RESERVE(cache->host, section->ids, AF_SECTION_BLOCKS);
        if (*loaded) {
            const Bounds changed =
                had_ids ? difference(section->ids, ids, sizeof *ids) : whole_section;
            memcpy(section->ids, ids, bytes);
            return changed;
        }
    }
    const AfBlockId only_id = *loaded ? ids[0] : 0;
    const bool is_same = !had_ids && section->only_id == only_id;
    af_release(cache->host, section->ids);
    section->ids = NULL;
    section->only_id = only_id;
    return is_same ? af_no_bounds() : whole_section;
}

static void reread_light(BlockCache *cache, Section *section) {
    const size_t channels = af_block_cache_light_channels(cache);
    uint8_t light[MAX_LIGHT_BYTES] = {0};
    ask_for_light(cache, section->at, light);
    bump_versions(cache, section, difference(section->light, light, channels), true);
    memcpy(section->light, light, AF_SECTION_BLOCKS * channels);
}

static void read_section(BlockCache *cache, Section *section) {
    AfBlockId ids[AF_SECTION_BLOCKS] = {0};
    bool loaded = ask_for_ids(cache, section->at, ids);
    Bounds changed = store_ids(cache, section, ids, &loaded);

    const SectionStatus status = loaded ? SECTION_LOADED : SECTION_NOT_LOADED;
    if (status != section->status) {
        section->first_frame = cache->clock->frame;
    }
    if (status != section->status || section->types_version != cache->types->version) {
        changed = whole_section;
    }
    section->status = status;
    section->types_version = cache->types->version;
    section->read_frame = cache->clock->frame;
    section->stale = false;

    if (!loaded) {
        fill_rows(section, TRAIT_OPAQUE | TRAIT_CLOSES);
    } else if (!af_bounds_empty(changed)) {
        classify(cache->types, section);
        find_walls(cache, section);
    }
    bump_versions(cache, section, changed, false);
    if (loaded && section->light) {
        reread_light(cache, section);
    }
}

static bool can_afford(const BlockCache *cache, AfCoord at, ReadPriority priority) {
    static const uint64_t quarters[] = {[READ_AHEAD] = 1, [READ_SPARE] = 2, [READ_NEEDED] = 4};
    if (priority == READ_NEVER) {
        return false;
    }
    return priority == READ_AT_ONCE || cache->clock->settling || is_outside_the_world(cache, at) ||
           4 * (uint64_t)cache->reads < quarters[priority] * cache->budget;
}

/* Whether it is time to read a section again, although the game has reported no change. */
static bool is_due(const BlockCache *cache, const Section *section, ReadPriority priority) {
    const uint32_t age = cache->clock->frame - section->read_frame;
    if (cache->clock->settling) {
        return age > 0;
    }
    if (section->status == SECTION_NOT_LOADED) {
        return priority == READ_AT_ONCE || age >= RETRY_FRAMES;
    }
    /* Sections differ in their period, or those that were read together would always be due
     * together. */
    const uint32_t period = priority == READ_AHEAD ? REREAD_AHEAD_FRAMES : REREAD_FRAMES;
    return age >= period / 2 &&
           age - period / 2 >= section->section_slot % SPREAD * (period / 2) / SPREAD &&
           can_afford(cache, section->at, READ_SPARE);
}

const Section *af_block_cache_section(BlockCache *cache, AfCoord at, ReadPriority priority) {
    Section *section = find(cache, at);
    if (!section && can_afford(cache, at, priority)) {
        section = add(cache, at);
    }
    if (!section) {
        cache->revision += priority == READ_NEEDED ? 1 : 0; /* so that the caller asks again */
        return NULL;
    }
    section->used_frame = cache->clock->frame;
    if (priority == READ_NEVER) {
        return section;
    }
    const bool is_out_of_date = section->status == SECTION_UNREAD || section->stale ||
                                section->types_version != cache->types->version;
    if (is_out_of_date || is_due(cache, section, priority)) {
        if (can_afford(cache, at, priority)) {
            read_section(cache, section);
        } else if (priority == READ_NEEDED) {
            cache->revision++;
        }
    }
    return section;
}

uint64_t af_block_cache_read_all(BlockCache *cache, Bounds sections, ReadPriority priority,
                                 bool *all_known) {
    uint64_t content_hash = 0;
    *all_known = true;
    AF_EACH_IN(at, sections) {
        const Section *section = af_block_cache_section(cache, at, priority);
        content_hash = af_hash_mix(content_hash, section ? section->version : 0);
        *all_known = *all_known && section != NULL;
    }
    return content_hash;
}

size_t af_block_cache_light_channels(const BlockCache *cache) {
    if (cache->source.fill_levels) {
        return 1;
    }
    return cache->source.fill_colors ? 3 : 0;
}

const uint8_t *af_block_cache_light(BlockCache *cache, const Section *section) {
    const size_t channels = af_block_cache_light_channels(cache);
    if (!section || section->status != SECTION_LOADED || channels == 0 ||
        is_outside_the_world(cache, section->at)) {
        return NULL;
    }
    Section *own = cache->sections[section->section_slot];
    if (!own->light && AF_RESERVE(cache->host, own->light, AF_SECTION_BLOCKS * channels)) {
        ask_for_light(cache, own->at, own->light);
    }
    return own->light;
}

void af_block_cache_invalidate(BlockCache *cache, Bounds blocks) {
    const Bounds sections = af_sections_of(blocks);
    const AfCoord size = af_bounds_size(sections);
    cache->revision++;
    if ((double)size.x * size.y * size.z > cache->section_count) {
        for (uint32_t section_slot = 0; section_slot < cache->section_count; section_slot++) {
            cache->sections[section_slot]->stale |=
                af_bounds_hold(sections, cache->sections[section_slot]->at);
        }
        return;
    }
    AF_EACH_IN(at, sections) {
        Section *section = find(cache, at);
        if (section) {
            section->stale = true;
        }
    }
}
