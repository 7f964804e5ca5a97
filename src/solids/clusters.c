#include "solids/clusters.h"

#include <string.h>

enum {
    KEEP_FRAMES = 120,
    RECHECK_PERIOD = 16, /* frames; asking for its sections keeps them cached and up to date */
    LAYER_CELLS = 64
};

typedef struct SectionList {
    Placed placed;
    bool is_built;
    Span span;
} SectionList;

bool af_light_lists_init(LightLists *lists, BlockCache *cache, Pool *words, uint32_t seat_count) {
    *lists =
        (LightLists){.cache = cache, .words = words, .lists = {.item_bytes = sizeof(SectionList)}};
    if (!AF_RESERVE(cache->host, lists->reaches, seat_count)) {
        return false;
    }
    lists->seat_count = seat_count;
    return AF_RESERVE(cache->host, lists->members, seat_count) &&
           AF_RESERVE(cache->host, lists->sweep, 1);
}

void af_light_lists_free(LightLists *lists, Host *host) {
    for (uint32_t seat = 0; seat < lists->seat_count; seat++) {
        af_release(host, lists->reaches[seat].masks);
    }
    af_release(host, lists->reaches);
    af_release(host, lists->members);
    af_release(host, lists->sweep);
    af_place_map_free(&lists->lists, host);
}

void af_light_lists_begin_frame(LightLists *lists) {
    lists->points_swept = 0;
    lists->lists_built = 0;
    SectionList unused;
    while (
        af_place_map_take_unused(&lists->lists, lists->cache->clock->frame, KEEP_FRAMES, &unused)) {
        af_pool_release(lists->words, &unused.span);
    }
}

static void set_listed(LightLists *lists, Reach *reach, bool is_listed) {
    if (reach->is_listed == is_listed) {
        return;
    }
    reach->is_listed = is_listed;
    const Bounds sections = af_sections_of(reach->lit);
    AF_EACH_IN(at, sections) {
        SectionList *list = af_place_map_find(&lists->lists, at);
        if (list) {
            list->is_built = false;
        }
    }
}

static bool is_current(LightLists *lists, Reach *reach, const Point *point) {
    BlockCache *cache = lists->cache;
    const SweepDesc desc = af_reach_desc(point);
    const bool is_same =
        reach->serial == point->light.serial && af_sweep_desc_equal(reach->desc, desc);
    reach->desc = desc;
    const bool is_due = reach->revision != cache->revision || cache->clock->settling ||
                        af_clock_is_turn(cache->clock, point->light.seat, RECHECK_PERIOD);
    if (desc.rule == SWEEP_UNSHADOWED || (is_same && !is_due)) {
        return is_same;
    }
    bool all_known = false;
    const uint64_t old_stamp = reach->blocks_stamp;
    reach->revision = cache->revision;
    reach->blocks_stamp =
        af_block_cache_read_all(cache, af_sweep_sections(desc), READ_NEEDED, &all_known);
    return is_same && reach->blocks_stamp == old_stamp;
}

static void sweep(LightLists *lists, Reach *reach, const Point *point) {
    set_listed(lists, reach, false);
    reach->serial = 0;
    af_sweep(lists->sweep, lists->cache, reach->desc);
    if (af_reach_keep(reach, lists->sweep, lists->words)) {
        reach->serial = point->light.serial;
        reach->version = ++lists->newest_version;
        lists->points_swept++;
    }
}

/* A point stays listed for a frame after it was last seen, in case another view has it. */
static void retire(LightLists *lists, const Lights *lights) {
    for (uint32_t seat = 0; seat < lists->end; seat++) {
        Reach *reach = &lists->reaches[seat];
        const bool has_left = reach->serial != lights->points[seat].light.serial;
        if (has_left || reach->seen_frame + 1 < lights->clock->frame) {
            set_listed(lists, reach, false);
        }
        if (has_left) {
            reach->serial = 0;
            af_pool_release(lists->words, &reach->span);
        }
    }
    lists->end = lights->point_roster.end;
}

void af_light_lists_update(LightLists *lists, Lights *lights) {
    uint32_t shining = 0;
    for (uint32_t i = 0; i < lights->seen_point_count; i++) {
        Point *point = lights->seen_points[i];
        Reach *reach = &lists->reaches[point->light.seat];
        if (!is_current(lists, reach, point)) {
            sweep(lists, reach, point);
        }
        if (reach->serial != 0) {
            reach->seen_frame = lights->clock->frame;
            set_listed(lists, reach, true);
            lights->seen_points[shining++] = point;
        }
    }
    lights->seen_point_count = shining;
    retire(lists, lights);
}

static const CellMask *mask_of(const Reach *reach, AfCoord at) {
    return &reach->masks[af_bounds_index(reach->sections, at)];
}

static uint32_t find_members(LightLists *lists, AfCoord at) {
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < lists->end && count < LIST_LONGEST; seat++) {
        const Reach *reach = &lists->reaches[seat];
        if (reach->is_listed && af_bounds_hold(reach->sections, at)) {
            lists->members[count++] = seat;
        }
    }
    return count;
}

/* With no `entries`, only counts. `next` holds where each cell's next entry goes. */
static void scatter(const LightLists *lists, AfCoord at, uint32_t member_count,
                    uint32_t next[LIST_CELLS], uint16_t *entries) {
    for (uint32_t i = 0; i < member_count; i++) {
        const uint32_t seat = lists->members[i];
        const CellMask *mask = mask_of(&lists->reaches[seat], at);
        for (size_t layer = 0; layer < AF_COUNT_OF(mask->layers); layer++) {
            uint32_t *cells = next + layer * LAYER_CELLS;
            for (uint64_t bits = mask->layers[layer]; bits != 0; bits &= bits - 1) {
                const uint32_t entry = cells[af_lowest_bit(bits)]++;
                if (entries) {
                    entries[entry] = (uint16_t)seat;
                }
            }
        }
    }
}

static void build(LightLists *lists, SectionList *list) {
    const uint32_t member_count = find_members(lists, list->placed.at);
    uint32_t next[LIST_CELLS] = {0};
    uint32_t headers[LIST_CELLS];
    scatter(lists, list->placed.at, member_count, next, NULL);
    uint32_t end = 2 * LIST_CELLS;
    for (size_t cell = 0; cell < LIST_CELLS; cell++) {
        const uint32_t count = next[cell];
        headers[cell] = end | count << LIST_COUNT_SHIFT;
        next[cell] = end;
        end += count + count % 2;
    }
    const size_t word_count = end / 2;
    if (word_count == LIST_CELLS) {
        af_pool_release(lists->words, &list->span);
    } else if (af_pool_fit(lists->words, &list->span, word_count)) {
        void *words = af_pool_edit(lists->words, list->span.address, word_count);
        memcpy(words, headers, sizeof headers);
        scatter(lists, list->placed.at, member_count, next, words);
    } else {
        return;
    }
    list->is_built = true;
    lists->lists_built++;
}

uint32_t af_light_lists_address(LightLists *lists, AfCoord section) {
    BlockCache *cache = lists->cache;
    SectionList *list = af_place_map_use(&lists->lists, cache->host, section, cache->clock->frame);
    if (list && !list->is_built) {
        build(lists, list);
    }
    return list ? list->span.address : 0;
}
