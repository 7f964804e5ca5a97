#include "blocks/sealed_region.h"

#include "base/bit_rows.h"
#include "blocks/neighbourhood.h"

#include <string.h>

/* The flood runs through the block's section and the 26 around it, a row along x at a time. */
enum { SIDE = 3 * AF_SECTION_SIDE, MAX_STEPS = 400, RECHECK_PERIOD = 32 /* frames */ };

#define ALL_BITS (((uint64_t)1 << SIDE) - 1)
#define END_BITS ((uint64_t)1 << (SIDE - 1) | 1U)

/* From the lowest block of the 27 sections. */
typedef struct Seeds {
    int32_t y, z;
    uint64_t bits;
} Seeds;

typedef struct Flood {
    Neighbourhood around;
    uint64_t filled[SIDE][SIDE];
    Seeds stack[4 * MAX_STEPS + 1];
    size_t depth;
    Bounds bounds;
} Flood;

/* What is not known counts as open, and so lets the flood out. */
static uint64_t open_row(const Flood *flood, int32_t y, int32_t z) {
    return ~af_neighbourhood_wide_row(&flood->around, y - AF_SECTION_SIDE, z - AF_SECTION_SIDE) &
           ALL_BITS;
}

/* Returns false if the flood escapes. Upward is tried first, since that is where the sky is. */
static bool fill_row(Flood *flood, Seeds seeds, uint64_t open) {
    const uint64_t run = af_bits_rising(seeds.bits, open) | af_bits_falling(seeds.bits, open);
    const uint64_t fresh = run & ~flood->filled[seeds.y][seeds.z];
    if (fresh == 0) {
        return true;
    }
    if ((fresh & END_BITS) != 0 || af_min(seeds.y, seeds.z) == 0 ||
        af_max(seeds.y, seeds.z) == SIDE - 1 || flood->depth + 4 > AF_COUNT_OF(flood->stack)) {
        return false;
    }
    flood->filled[seeds.y][seeds.z] |= fresh;
    flood->bounds =
        af_bounds_union(flood->bounds, (Bounds){{af_lowest_bit(fresh), seeds.y, seeds.z},
                                                {af_highest_bit(fresh), seeds.y, seeds.z}});
    flood->stack[flood->depth++] = (Seeds){seeds.y - 1, seeds.z, fresh};
    flood->stack[flood->depth++] = (Seeds){seeds.y, seeds.z - 1, fresh};
    flood->stack[flood->depth++] = (Seeds){seeds.y, seeds.z + 1, fresh};
    flood->stack[flood->depth++] = (Seeds){seeds.y + 1, seeds.z, fresh};
    return true;
}

static bool find_bounds(const BlockCache *cache, AfCoord block, Bounds *bounds) {
    const AfCoord first = af_first_block(af_coord_sub(af_section_of(block), (AfCoord){1, 1, 1}));
    const AfCoord start = af_coord_sub(block, first);
    Flood flood;
    flood.around = af_neighbourhood_of(cache, af_section_of(block));
    memset(flood.filled, 0, sizeof flood.filled);
    flood.depth = 0;
    flood.bounds = af_bounds_around(start, 0);
    /* A point shines out of its own block. */
    const Seeds own = {start.y, start.z, (uint64_t)1 << start.x};
    bool is_held = fill_row(&flood, own, open_row(&flood, own.y, own.z) | own.bits);
    for (int steps = 0; is_held && flood.depth > 0; steps++) {
        const Seeds seeds = flood.stack[--flood.depth];
        is_held =
            steps < 4 * MAX_STEPS && ((seeds.bits & ~flood.filled[seeds.y][seeds.z]) == 0 ||
                                      fill_row(&flood, seeds, open_row(&flood, seeds.y, seeds.z)));
    }
    *bounds =
        (Bounds){af_coord_add(first, flood.bounds.min), af_coord_add(first, flood.bounds.max)};
    return is_held;
}

/* Those whose blocks decided it. */
static Bounds sections_of(const SealedRegion *region) {
    return region->is_sealed ? af_sections_of(af_bounds_grown(region->bounds, 1))
                             : af_bounds_around(af_section_of(region->block), 1);
}

static uint64_t content_hash_of(const SealedRegion *region, BlockCache *cache,
                                ReadPriority priority) {
    bool all_known = false;
    return af_request_sections(cache, sections_of(region), priority, &all_known);
}

static bool is_current(SealedRegion *region, BlockCache *cache, ReadPriority priority) {
    const Clock *clock = cache->clock;
    const bool is_scheduled =
        clock->settling ||
        af_clock_is_scheduled(clock, (uint32_t)af_coord_hash(region->block), RECHECK_PERIOD);
    if (!region->is_sealed) {
        return !is_scheduled ||
               !af_block_cache_changed_since(cache, sections_of(region), region->version);
    }
    const bool is_due =
        is_scheduled || af_block_cache_changed_since(cache, sections_of(region), region->version);
    region->version = cache->version;
    return !is_due || content_hash_of(region, cache, priority) == region->content_hash;
}

void af_sealed_region_update(SealedRegion *region, BlockCache *cache, AfCoord block,
                             ReadPriority priority) {
    if (region->is_known && af_coord_equal(region->block, block) &&
        is_current(region, cache, priority)) {
        return;
    }
    *region = (SealedRegion){.is_known = true, .block = block, .version = cache->version};
    region->is_sealed = find_bounds(cache, block, &region->bounds);
    if (region->is_sealed) {
        /* If asking for its sections changes any, the flood was out of date. */
        region->content_hash = content_hash_of(region, cache, priority);
        region->is_sealed =
            !af_block_cache_changed_since(cache, sections_of(region), region->version);
        region->is_known = region->is_sealed;
    }
}
