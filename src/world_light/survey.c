#include "world_light/survey.h"

#include "skyline/sun_bounds.h"
#include "world_light/sight_lines.h"

/* In blocks. */
#define NEAR_DISTANCE 48.0f
#define LEVEL_HEIGHT 20.0f /* above and below the eye */

enum {
    SEEN_FRAMES = 600,
    KEEP_FRAMES = 4 * REQUEST_PERIOD,
    MOST_SECTIONS_AWAY = WORLD_PAGES_ACROSS / 2 - 2
};

/* There is one for each layer of sections from which a column is seen. */
typedef struct SurveyedColumn {
    SectionKey key;
    uint32_t cache_version;
} SurveyedColumn;

typedef struct SeenSection {
    SectionKey key;
    uint32_t cache_version;
} SeenSection;

/* In sections, of a column and the eight round it. */
typedef struct Surface {
    bool is_known;
    int32_t lowest, highest;
    uint64_t hash;
} Surface;

typedef struct Visit {
    Survey *survey;
    const SurveyDesc *desc;
    const Camera *camera;
    bool is_forced;
} Visit;

void af_survey_init(Survey *survey, LitSections *sections, Skyline *skyline) {
    *survey = (Survey){sections,
                       skyline,
                       {.item_bytes = sizeof(SurveyedColumn)},
                       {.item_bytes = sizeof(SeenSection)},
                       0};
}

void af_survey_free(Survey *survey, Host *host) {
    af_section_map_free(&survey->columns, host);
    af_section_map_free(&survey->seen, host);
}

/* The faces on top of a block may be in the section above its own. */
static Surface surface_around(Skyline *skyline, AfCoord at, ReadPriority priority) {
    Surface surface = {af_skyline_column(skyline, at, priority) != NULL, INT32_MAX, NO_SECTION, 0};
    const Bounds around = {{at.x - 1, 0, at.z - 1}, {at.x + 1, 0, at.z + 1}};
    AF_EACH_IN(next, around) {
        const SkylineColumn *column = af_skyline_column(skyline, next, READ_NEVER);
        if (column && column->top_section != NO_SECTION) {
            surface.lowest = af_min(surface.lowest, (column->lowest_height - 1) >> SECTION_SHIFT);
            surface.highest = af_max(surface.highest, column->highest_top >> SECTION_SHIFT);
            surface.hash = af_hash_mix(surface.hash, column->content_hash);
        }
    }
    return surface;
}

/* A roof may be too far above a section for its edits to reach it, and still take its sky. */
static void follow_surface(LitSection *section, Surface surface, bool is_buried) {
    if (section->surveyed_frame != 0 && surface.hash != section->skyline_hash &&
        !(is_buried && section->is_buried) &&
        section->at.y + EDIT_REACH < af_max(surface.highest, section->skyline_top)) {
        section->stale |= STALE_SUN | STALE_GATHER;
    }
    section->is_buried = is_buried;
    section->skyline_hash = surface.hash;
    section->skyline_top = surface.highest;
}

static void visit_column(const Visit *visit, AfCoord at, float distance) {
    BlockCache *cache = visit->survey->sections->cache;
    const bool is_near = distance < NEAR_DISTANCE;
    const bool has_daylight = distance < visit->desc->daylight_distance;
    const ReadPriority priority = is_near || has_daylight ? READ_WANTED : READ_AHEAD;
    const Surface surface = surface_around(visit->survey->skyline, at, priority);
    const double eye = visit->camera->position.y;
    const double height = is_near ? NEAR_DISTANCE : LEVEL_HEIGHT;
    const int32_t level_low = (int32_t)floor(eye - height) >> SECTION_SHIFT;
    const int32_t level_high = (int32_t)floor(eye + height) >> SECTION_SHIFT;
    const int32_t unsure_top = is_near ? level_high : NO_SECTION;
    const int32_t highest = af_min(surface.is_known ? surface.highest : unsure_top,
                                   af_min(at.y + MOST_SECTIONS_AWAY, af_world_top(cache) + 1));
    const int32_t lowest = af_max(af_min(level_low, surface.lowest),
                                  af_max(at.y - MOST_SECTIONS_AWAY, af_world_bottom(cache)));
    if (cache->clock->settling && lowest <= highest) { /* or they would be read after other steps */
        bool all_known = false;
        (void)af_request_sections(
            cache, af_bounds_grown((Bounds){{at.x, lowest, at.z}, {at.x, highest, at.z}}, 1),
            priority, &all_known);
    }
    for (int32_t y = highest; y >= lowest; y--) {
        const bool is_buried = y < surface.lowest;
        const Section *section = !is_buried || y <= level_high
                                     ? af_request_section(cache, (AfCoord){at.x, y, at.z}, priority)
                                     : NULL;
        LitSection *lit =
            section ? af_lit_section_follow(visit->survey->sections, section, has_daylight) : NULL;
        if (lit) {
            follow_surface(lit, surface, is_buried);
            lit->surveyed_frame = cache->clock->frame;
        }
    }
}

/* An edit near a border gives faces to the next column, which should not wait for its turn. */
static bool is_due(const Visit *visit, AfCoord at, float distance) {
    const BlockCache *cache = visit->survey->sections->cache;
    SurveyedColumn *column =
        af_section_map_use(&visit->survey->columns, cache->host, at, cache->clock->frame);
    if (!column) {
        return false;
    }
    const Bounds watched = af_bounds_around(at, distance < NEAR_DISTANCE ? 1 : 0);
    const bool is_due =
        visit->is_forced || column->cache_version == 0 ||
        af_clock_is_scheduled(cache->clock, (uint32_t)(at.x * 5 + at.z), REQUEST_PERIOD) ||
        af_block_cache_columns_changed_since(cache, watched, column->cache_version - 1);
    column->cache_version = cache->version + 1;
    return is_due;
}

/* Ring by ring, so that the budget for reading goes to the nearest first. */
static void visit_rings(const Visit *visit) {
    const AfCoord eye = af_section_of(visit->camera->block);
    const float reach = visit->desc->distance;
    for (int32_t ring = 0; ring <= af_min((int32_t)reach / AF_SECTION_SIDE + 1, MOST_SECTIONS_AWAY);
         ring++) {
        for (int32_t z = -ring; z <= ring; z++) {
            for (int32_t x = -ring; x <= ring; x += z == -ring || z == ring ? 1 : 2 * ring) {
                const AfCoord at = af_coord_add(eye, (AfCoord){x, 0, z});
                const float distance = af_distance_to_column(visit->camera->position, at);
                if (distance < reach && is_due(visit, at, distance)) {
                    visit_column(visit, at, distance);
                }
            }
        }
    }
}

/* The sections round it are followed too, for their lamps. */
static void visit_seen(Survey *survey, SeenSection *seen) {
    BlockCache *cache = survey->sections->cache;
    const Clock *clock = cache->clock;
    const Bounds around = af_bounds_around(seen->key.at, 1);
    if (seen->cache_version != 0 && !clock->settling &&
        !af_clock_is_scheduled(clock, (uint32_t)af_coord_hash(seen->key.at), REQUEST_PERIOD) &&
        !af_block_cache_columns_changed_since(cache, around, seen->cache_version - 1)) {
        return;
    }
    seen->cache_version = cache->version + 1;
    AF_EACH_IN(at, around) {
        const Section *section = af_request_section(cache, at, READ_AHEAD);
        LitSection *lit = section ? af_lit_section_follow(survey->sections, section, false) : NULL;
        if (lit && af_coord_equal(at, seen->key.at)) {
            lit->seen_frame = clock->frame;
        }
    }
}

static void visit_what_is_seen(const Visit *visit) {
    Survey *survey = visit->survey;
    if (survey->sections->seeks_lamps) {
        af_cast_sight_lines(&survey->seen, survey->skyline, visit->camera, visit->desc->distance);
    }
    for (uint32_t i = 0; i < survey->seen.count; i++) {
        visit_seen(survey, (SeenSection *)(void *)survey->seen.items + i);
    }
}

void af_survey(Survey *survey, SurveyDesc desc) {
    const BlockCache *cache = survey->sections->cache;
    const Clock *clock = cache->clock;
    Visit visit = {survey, &desc, NULL, clock->settling || clock->frame - survey->last_frame > 1};
    survey->last_frame = clock->frame;
    for (uint32_t i = 0; i < desc.camera_count; i++) {
        visit.camera = &desc.cameras[i];
        /* What a column needs, and where its lamps shine from, depends on the ones round it. */
        uint32_t version = 0;
        do {
            version = cache->version;
            visit_rings(&visit);
            visit_what_is_seen(&visit);
        } while (clock->settling && version != cache->version);
    }
    SurveyedColumn unused;
    while (af_section_map_take_unused(&survey->columns, clock->frame, KEEP_FRAMES, &unused)) {
    }
    SeenSection unseen;
    while (af_section_map_take_unused(&survey->seen, clock->frame, SEEN_FRAMES, &unseen)) {
    }
    af_lit_sections_forget_unused(survey->sections);
}

bool af_survey_covers(const Survey *survey, const LitSection *section) {
    const Clock *clock = survey->sections->cache->clock;
    const uint32_t frame = section->surveyed_frame > section->seen_frame ? section->surveyed_frame
                                                                         : section->seen_frame;
    return frame != 0 && clock->frame - frame <= (clock->settling ? 0U : REQUEST_PERIOD);
}

void af_survey_keep(Survey *survey, const LitSection *section) {
    BlockCache *cache = survey->sections->cache;
    const uint32_t phase = (uint32_t)af_coord_hash(section->at);
    const Section *blocks = af_clock_is_scheduled(cache->clock, phase, REQUEST_PERIOD)
                                ? af_request_section(cache, section->at, READ_AHEAD)
                                : NULL;
    if (blocks) {
        (void)af_lit_section_follow(survey->sections, blocks, false);
    }
}
