#include "skyline/sun_bounds.h"

enum {
    MIDDLE = SUN_COLUMNS / 2,
    BUSY_PERIOD = 2,  /* frames between surveys, while blocks are changing */
    QUIET_PERIOD = 30 /* while they are not; often enough to keep the sections cached */
};

typedef struct Survey {
    SunlitLand *land;
    int32_t lowest[SUN_COLUMNS][SUN_COLUMNS];
} Survey;

void af_sunlit_land_free(SunlitLand *land, Host *host) {
    af_release(host, land->sections);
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

static bool survey_skyline(Survey *survey, AfCoord offset) {
    SunlitLand *land = survey->land;
    const SkylineColumn *column =
        af_skyline_column(land->skyline, af_coord_add(land->center, offset), READ_SPARE);
    survey->lowest[MIDDLE + offset.z][MIDDLE + offset.x] =
        column ? column->lowest_height : INT32_MAX;
    return column != NULL;
}

static int32_t floor_of(const Survey *survey, AfCoord offset) {
    const Bounds all = af_bounds_round((AfCoord){0}, MIDDLE);
    const Bounds around = af_bounds_overlap(
        all, (Bounds){{offset.x - 1, 0, offset.z - 1}, {offset.x + 1, 0, offset.z + 1}});
    int32_t lowest = INT32_MAX;
    AF_EACH_IN(at, around) {
        lowest = af_min(lowest, survey->lowest[MIDDLE + at.z][MIDDLE + at.x]);
    }
    /* A column with no roof at all has the bottom of the world for its skyline. */
    return (lowest - 1) & ~SECTION_MASK;
}

static bool list_sections(Survey *survey, AfCoord offset) {
    SunlitLand *land = survey->land;
    BlockCache *cache = land->skyline->cache;
    const int32_t floor = floor_of(survey, offset);
    land->floors[(MIDDLE + offset.z) * SUN_COLUMNS + MIDDLE + offset.x] = floor;
    AfCoord at = af_coord_add(land->center, offset);
    for (at.y = cache->source.max_y >> SECTION_SHIFT; at.y >= floor >> SECTION_SHIFT; at.y--) {
        const Section *section = af_block_cache_section(cache, at, READ_SPARE);
        if (!section || !AF_RESERVE(cache->host, land->sections, land->section_count + 1)) {
            return false;
        }
        if (section->status == SECTION_LOADED &&
            (section->traits & (TRAIT_OPAQUE | TRAIT_SHAPED))) {
            land->sections[land->section_count++] = at;
        }
    }
    return true;
}

/* Returns whether it succeeded for all of the ring's columns that are wanted. */
static bool for_ring(Survey *survey, int32_t ring, bool (*visit)(Survey *, AfCoord)) {
    for (int32_t i = 0; ring <= MIDDLE && i < af_max(8 * ring, 1); i++) {
        const AfCoord offset = column_of_ring(ring, i);
        if (is_within(offset, survey->land->wanted) && !visit(survey, offset)) {
            return false;
        }
    }
    return true;
}

/* Ring by ring, until the budget runs out. A ring's floors wait for the next one's skyline. */
static void survey_land(SunlitLand *land) {
    Survey survey = {.land = land};
    for (int32_t i = 0; i < SUN_COLUMNS * SUN_COLUMNS; i++) {
        survey.lowest[i / SUN_COLUMNS][i % SUN_COLUMNS] = INT32_MAX;
        land->floors[i] = INT32_MAX;
    }
    land->section_count = 0;
    int32_t ring = 0;
    bool is_known = for_ring(&survey, 0, survey_skyline);
    while (is_known && ring <= MIDDLE) {
        is_known =
            for_ring(&survey, ring + 1, survey_skyline) && for_ring(&survey, ring, list_sections);
        ring += is_known ? 1 : 0;
    }
    land->known = fminf((float)(af_max(ring - 1, 0) * AF_SECTION_SIDE), land->wanted);
}

void af_sunlit_land_update(SunlitLand *land, AfCoord eye, float distance) {
    const BlockCache *cache = land->skyline->cache;
    const AfCoord center = af_section_of((AfCoord){eye.x, 0, eye.z});
    const uint32_t age = cache->clock->frame - land->surveyed_frame;
    const bool is_same = af_coord_equal(center, land->center) && distance == land->wanted;
    const uint32_t period = cache->revision != land->revision ? BUSY_PERIOD : QUIET_PERIOD;
    if (!is_same || land->known < distance || age >= period || cache->clock->settling) {
        land->center = center;
        land->wanted = distance;
        survey_land(land);
        land->revision = cache->revision;
        land->surveyed_frame = cache->clock->frame;
    }
}
