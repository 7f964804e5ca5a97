#include "world_light/schedule.h"

#include "base/sort.h"
#include "world_light/refresh.h"
#include "world_light/section_work.h"

/* Work is ordered by distance in blocks, to which these are added. */
#define REFRESH_DELAY 32.0f /* over all the gathers of a refresh */
#define OFF_SCREEN_DELAY 24.0f
#define BURIED_DELAY 48.0f
#define IDLE_DELAY 256.0f
/* Within this many blocks what is off screen does not wait, so that a fast turn finds it ready. */
#define NEAR_DISTANCE 32.0f
#define AT_ONCE_DISTANCE 56.0f

enum {
    MOST_SECTIONS = 192, /* that are worked on in a frame */
    AT_ONCE_BUDGETS = 4, /* that a lamp which has come or gone may take */
    IDLE_BUDGET_PARTS = 4,
    FACES_PER_FRAME = 6000,       /* that are searched for */
    EDITED_FACES_PER_FRAME = 6000 /* more, where blocks have changed near the eye */
};

static bool is_wanted(const WorldLight *world, const LitSection *section) {
    const WorldNeeds *needs = &world->needs;
    const float nearest = section->distance - SECTION_RADIUS;
    const bool has_faces = section->faces.count > 0;
    const float daylight = section->is_buried && !has_faces
                               ? fminf(needs->daylight_distance, NEAR_DISTANCE)
                               : needs->daylight_distance;
    const float lamps = section->lamp_count > 0 || has_faces ? needs->lamp_distance : 0.0f;
    return section->is_loaded && af_face_limit_admits(&world->limit, section) &&
           fmaxf(nearest, 0.0f) < fmaxf(daylight, lamps);
}

static float delay_of(const WorldLight *world, const LitSection *section, Urgency urgency,
                      bool is_in_view) {
    if (urgency == URGENCY_AT_ONCE && section->distance < AT_ONCE_DISTANCE) {
        return section->distance - AT_ONCE_DISTANCE;
    }
    const Refresh *refresh = &section->refresh;
    const float progress = af_refresh_is_gathering(refresh)
                               ? (float)refresh->gathers_done / (float)refresh->gather_count
                               : 0.0f;
    const bool is_near = section->distance < NEAR_DISTANCE;
    return fmaxf(section->distance, AF_SECTION_SIDE) + REFRESH_DELAY * progress +
           (is_in_view || is_near ? 0.0f : OFF_SCREEN_DELAY) +
           (section->is_buried && world->needs.is_outdoors ? BURIED_DELAY : 0.0f) +
           (urgency == URGENCY_IDLE ? IDLE_DELAY : 0.0f);
}

static void review_section(WorldLight *world, const Camera *camera, uint32_t index) {
    Host *host = world->sections.cache->host;
    LitSection *section = af_lit_section_at(&world->sections, index);
    const vec3s center = af_relative(af_section_center(section->at), camera->block);
    section->distance = glms_vec3_norm(center);
    af_section_review_lamps(world, section);
    /* What is kept only for when the sun comes back is not worth bringing up to date. */
    if (section->lamp_count == 0 && world->needs.daylight_distance == 0.0f) {
        if (section->faces.count > 0 && (section->stale & STALE_GATHER)) {
            af_lit_section_release_faces(&world->sections, section);
        }
        return;
    }
    const bool is_surveyed = af_survey_covers(&world->survey, section);
    /* Rays ask for the sections round their own, so lamps would lead the work down every mine. */
    const bool may_spread = world->needs.is_underground || section->faces.count > 0;
    if (!(is_surveyed || may_spread) || !is_wanted(world, section)) {
        return;
    }
    if (!is_surveyed && world->needs.is_underground && section->faces.count > 0) {
        af_survey_keep(&world->survey, section);
    }
    const Urgency urgency = af_section_urgency(world, section);
    const bool is_lamplit = section->lamp_count > 0 && section->faces.count > 0;
    const bool is_in_view = (urgency != URGENCY_NONE || is_lamplit) &&
                            af_camera_sees_sphere(camera, center, SECTION_RADIUS);
    if (is_lamplit && is_in_view) {
        (void)af_index_list_add(&world->lamplit, host, index);
    }
    if (urgency != URGENCY_NONE && AF_RESERVE(host, world->due, world->due_count + 1)) {
        world->due[world->due_count++] =
            (Candidate){af_coord_hash(section->at), -delay_of(world, section, urgency, is_in_view),
                        index, NO_INDEX};
    }
}

void af_schedule_review(WorldLight *world, const Camera *camera) {
    const AfCoord eye = af_section_of(camera->block);
    const Bounds reach = af_bounds_grown(af_world_pages_reach(eye), -1);
    world->due_count = 0;
    world->lamplit.count = 0;
    for (uint32_t i = 0; i < world->sections.map.count; i++) {
        if (af_bounds_hold(reach, af_lit_section_at(&world->sections, i)->at)) {
            review_section(world, camera, i);
        }
    }
}

static bool is_more_urgent(const void *a, const void *b) {
    return ((const Candidate *)a)->importance > ((const Candidate *)b)->importance;
}

static uint64_t rays_allowed(float delay, uint64_t budget) {
    if (delay < 0.0f) {
        return AT_ONCE_BUDGETS * budget;
    }
    return delay < IDLE_DELAY ? budget : (budget + IDLE_BUDGET_PARTS - 1) / IDLE_BUDGET_PARTS;
}

static LitSection *due_section(const WorldLight *world, uint32_t index) {
    return af_lit_section_at(&world->sections, world->due[index].frame_index);
}

static void plan_round(WorldLight *world, const ViewContext *context) {
    const bool settles = context->cache->clock->settling;
    /* Each view that had work in the last frame has an equal share. Others get what is left. */
    const bool has_share = world->spent.views <= world->spent.views_before;
    const WorldBudget start = has_share ? world->spent : (WorldBudget){0};
    const uint32_t shares = has_share && start.views_before > 1 ? start.views_before : 1;
    const uint32_t budget = (context->settings->world_light.rays_per_frame - 1) / shares + 1;
    const uint32_t most_faces = start.faces + FACES_PER_FRAME / shares;
    const uint32_t count =
        settles || world->due_count < MOST_SECTIONS ? world->due_count : MOST_SECTIONS;
    af_candidates_select(world->due, world->due_count, count);
    AF_SORT(Candidate, world->due, count, is_more_urgent);
    world->round++;
    af_face_limit_enforce(&world->limit, &world->sections);
    for (uint32_t i = 0; i < world->due_count; i++) {
        af_section_keep_up(world, due_section(world, i));
    }
    for (uint32_t i = 0; i < count; i++) {
        const float delay = -world->due[i].importance;
        const uint64_t most_rays = settles ? UINT64_MAX : start.rays + rays_allowed(delay, budget);
        const bool may_search =
            settles ||
            world->spent.faces < most_faces + (delay < 0.0f ? EDITED_FACES_PER_FRAME : 0);
        if (world->spent.rays < most_rays) {
            af_section_work(world, due_section(world, i), may_search, most_rays);
        }
    }
}

void af_schedule_work(WorldLight *world, const ViewContext *context) {
    const Clock *clock = context->cache->clock;
    Rounds *rounds = &world->jobs.rounds;
    FaceStore *store = &world->sections.store;
    if (world->spent.frame != clock->frame) {
        world->spent = (WorldBudget){.frame = clock->frame, .views_before = world->spent.views};
    }
    world->spent.views += world->due_count > 0;
    bool goes_on = true;
    while (goes_on) {
        plan_round(world, context);
        af_job_clear(&world->jobs, &store->spent_tiles);
        af_face_store_reuse_spent(store);
        goes_on = af_rounds_end_round(rounds) && clock->settling && rounds->count < MOST_ROUNDS;
        if (clock->settling) {
            af_schedule_review(world, context->camera);
        }
    }
}
