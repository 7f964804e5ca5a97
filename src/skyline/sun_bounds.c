#include "skyline/sun_bounds.h"

enum {
    MIDDLE = SUN_COLUMNS / 2,
    BUSY_PERIOD = 2,  /* frames between scans, while blocks are changing */
    QUIET_PERIOD = 30 /* while they are not; often enough to keep the sections cached */
};

typedef struct BoundsScan {
    SunBounds *bounds;
    int32_t lowest[SUN_COLUMNS][SUN_COLUMNS];
} BoundsScan;

void af_sun_bounds_free(SunBounds *bounds, Host *host) {
    af_release(host, bounds->sections);
}

/* Of the 8 * ring columns at that distance from the middle, or of the middle itself. */
static AfCoord column_of_ring(int32_t ring, int32_t index) {
    const int32_t along = ring > 0 ? index % (2 * ring) - ring : 0;
    const AfCoord sides[4] = {
        {along, 0, -ring}, {ring, 0, along}, {-along, 0, ring}, {-ring, 0, -along}};
    return sides[ring > 0 ? index / (2 * ring) : 0];
}

/* Whether any of a column is within `blocks` of any of the middle one. */
static bool is_within(AfCoord column, float blocks) {
    const int32_t x = af_max(af_max(column.x, -column.x) - 1, 0);
    const int32_t z = af_max(af_max(column.z, -column.z) - 1, 0);
    return (float)((x * x + z * z) * SECTION_ROWS) < blocks * blocks;
}

static bool scan_skyline(BoundsScan *scan, AfCoord offset) {
    SunBounds *bounds = scan->bounds;
    const SkylineColumn *column =
        af_skyline_column(bounds->skyline, af_coord_add(bounds->center, offset), READ_SPARE);
    scan->lowest[MIDDLE + offset.z][MIDDLE + offset.x] = column ? column->lowest_height : INT32_MAX;
    return column != NULL;
}

static int32_t floor_of(const BoundsScan *scan, AfCoord offset) {
    const Bounds all = af_bounds_around((AfCoord){0}, MIDDLE);
    const Bounds around = af_bounds_overlap(
        all, (Bounds){{offset.x - 1, 0, offset.z - 1}, {offset.x + 1, 0, offset.z + 1}});
    int32_t lowest = INT32_MAX;
    AF_EACH_IN(at, around) {
        lowest = af_min(lowest, scan->lowest[MIDDLE + at.z][MIDDLE + at.x]);
    }
    /* A column with no roof at all has the bottom of the world for its skyline. */
    return (lowest - 1) & ~SECTION_MASK;
}

static bool list_sections(BoundsScan *scan, AfCoord offset) {
    SunBounds *bounds = scan->bounds;
    BlockCache *cache = bounds->skyline->cache;
    const int32_t floor = floor_of(scan, offset);
    bounds->floors[(MIDDLE + offset.z) * SUN_COLUMNS + MIDDLE + offset.x] = floor;
    AfCoord at = af_coord_add(bounds->center, offset);
    for (at.y = cache->source.max_y >> SECTION_SHIFT; at.y >= floor >> SECTION_SHIFT; at.y--) {
        const Section *section = af_block_cache_section(cache, at, READ_SPARE);
        if (!section || !AF_RESERVE(cache->host, bounds->sections, bounds->section_count + 1)) {
            return false;
        }
        if (section->status == SECTION_LOADED &&
            (section->traits & (TRAIT_OPAQUE | TRAIT_SHAPED))) {
            bounds->sections[bounds->section_count++] = at;
        }
    }
    return true;
}

/* Returns whether it succeeded for all of the ring's columns that are wanted. */
static bool for_ring(BoundsScan *scan, int32_t ring, bool (*visit)(BoundsScan *, AfCoord)) {
    for (int32_t i = 0; ring <= MIDDLE && i < af_max(8 * ring, 1); i++) {
        const AfCoord offset = column_of_ring(ring, i);
        if (is_within(offset, scan->bounds->wanted) && !visit(scan, offset)) {
            return false;
        }
    }
    return true;
}

/* Ring by ring, until the budget runs out. A ring's floors wait for the next one's skyline. */
static void scan_bounds(SunBounds *bounds) {
    BoundsScan scan = {.bounds = bounds};
    for (int32_t i = 0; i < SUN_COLUMNS * SUN_COLUMNS; i++) {
        scan.lowest[i / SUN_COLUMNS][i % SUN_COLUMNS] = INT32_MAX;
        bounds->floors[i] = INT32_MAX;
    }
    bounds->section_count = 0;
    int32_t ring = 0;
    bool is_known = for_ring(&scan, 0, scan_skyline);
    while (is_known && ring <= MIDDLE) {
        is_known = for_ring(&scan, ring + 1, scan_skyline) && for_ring(&scan, ring, list_sections);
        ring += is_known ? 1 : 0;
    }
    bounds->known = fminf((float)(af_max(ring - 1, 0) * AF_SECTION_SIDE), bounds->wanted);
}

void af_sun_bounds_update(SunBounds *bounds, AfCoord eye, float distance) {
    const BlockCache *cache = bounds->skyline->cache;
    const AfCoord center = af_section_of((AfCoord){eye.x, 0, eye.z});
    const uint32_t age = cache->clock->frame - bounds->scanned_frame;
    const bool is_same = af_coord_equal(center, bounds->center) && distance == bounds->wanted;
    const uint32_t period = cache->revision != bounds->revision ? BUSY_PERIOD : QUIET_PERIOD;
    if (!is_same || bounds->known < distance || age >= period || cache->clock->settling) {
        bounds->center = center;
        bounds->wanted = distance;
        scan_bounds(bounds);
        bounds->revision = cache->revision;
        bounds->scanned_frame = cache->clock->frame;
    }
}
