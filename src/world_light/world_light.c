#include "world_light/world_light.h"

#include "ambient/ambient.h"
#include "world_light/schedule.h"

void af_world_light_init(WorldLight *world, Host *host, Emitters *emitters, BlockCache *cache,
                         Skyline *skyline, IdBricks *id_bricks, Pools *pools) {
    af_lit_sections_init(&world->sections, emitters, cache, id_bricks, pools);
    af_survey_init(&world->survey, &world->sections, skyline);
    world->searcher = (FaceSearcher){.cache = cache, .skyline = skyline};
    world->pages.window = af_no_bounds();
    world->jobs.rounds.host = host;
}

void af_world_light_free(WorldLight *world, Host *host) {
    af_release(host, world->lamplit.items);
    af_release(host, world->due);
    af_release(host, world->jobs.lists.records);
    af_rounds_free(&world->jobs.rounds);
    af_face_searcher_free(&world->searcher, host);
    af_world_pages_free(&world->pages, host);
    af_exact_lamps_free(&world->exact, host);
    af_survey_free(&world->survey, host);
    af_lit_sections_free(&world->sections, host);
}

static WorldNeeds needs_of(const WorldLight *world, const ViewContext *context) {
    const AfSettings *settings = context->settings;
    const AfSun *sun = &context->frame->sun;
    const AfCoord eye = context->camera->block;
    const bool has_sun = sun->directness > 0.0f;
    const bool has_daylight = has_sun || settings->lighting == AF_LIGHTING_FULL;
    const LitSection *own = af_lit_section_find(&world->sections, af_section_of(eye));
    const SkylineColumn *column =
        af_skyline_column(world->survey.skyline, af_section_of(eye), READ_NEVER);
    const bool is_outdoors = column && !af_skyline_covers(column, eye);
    return (WorldNeeds){
        has_daylight ? settings->world_light.distance : 0.0f,
        context->cache->types->emitting_count > 0 ? settings->blocks.emitter_distance : 0.0f,
        has_sun ? af_vec3(sun->direction) : glms_vec3_zero(), is_outdoors,
        !is_outdoors && own && own->is_buried};
}

/* Rays through them find what lies behind water and glass that have written depth. */
static bool needs_solids(const ViewContext *context) {
    return context->view->translucents == AF_TRANSLUCENTS_DRAWN_WITH_DEPTH;
}

void af_world_light_follow(WorldLight *world, const ViewContext *context,
                           const ActiveCameras *active, AfFrame *frame) {
    const AfWorldLightSettings *settings = &context->settings->world_light;
    const WorldNeeds needs = needs_of(world, context);
    world->has_had_daylight = world->has_had_daylight || needs.daylight_distance > 0.0f;
    world->sections.seeks_lamps = needs.lamp_distance > 0.0f;
    const float kept = world->has_had_daylight || needs_solids(context) ? settings->distance : 0.0f;
    const float daylight = kept > 0.0f ? kept + AF_SECTION_SIDE : 0.0f;
    /* Beyond the cache, full lighting falls back on the skyline. */
    const float farthest = context->settings->lighting == AF_LIGHTING_FULL
                               ? AF_MAX_WORLD_LIGHT_DISTANCE
                               : needs.lamp_distance;
    af_survey(&world->survey,
              (SurveyDesc){active->cameras, active->count, fmaxf(daylight, farthest), daylight});
    af_face_limit_follow(&world->limit, &world->sections, active, settings->most_faces);
    af_exact_lamps_add_points(&world->exact, &world->sections,
                              (ExactLampsDesc){active, world->survey.skyline, needs.is_outdoors,
                                               af_ambient_is_day(context->view),
                                               settings->exact_lamps, needs.lamp_distance},
                              frame);
}

bool af_world_light_review(WorldLight *world, const ViewContext *context) {
    world->needs = needs_of(world, context);
    af_schedule_review(world, context->camera);
    af_world_pages_close_if_stale(&world->pages, &world->sections);
    return world->due_count + world->lamplit.count > 0 || world->needs.daylight_distance > 0.0f ||
           needs_solids(context);
}

bool af_world_light_plan(WorldLight *world, const ViewContext *context) {
    LitSections *sections = &world->sections;
    Jobs *jobs = &world->jobs;
    const Host *host = context->cache->host;
    if (sections->map.count == 0) {
        return true;
    }
    /* The view is lost already, but the cache need not be. */
    if (host->ran_out_of_memory) {
        return false;
    }
    jobs->camera_block = context->camera->block;
    jobs->lists.record_count = 0;
    af_world_pages_follow_skyline(&world->pages, world->survey.skyline,
                                  af_section_of(context->camera->block));
    af_schedule_work(world, context);
    world->has_undrawn_plan = jobs->rounds.count > 0 || host->ran_out_of_memory;
    return af_jobs_finish(jobs, &sections->store.pools->records) &&
           af_world_pages_write(&world->pages, sections) && !host->ran_out_of_memory;
}

void af_world_light_note_drawn(WorldLight *world) {
    af_rounds_clear(&world->jobs.rounds);
    world->has_undrawn_plan = false;
}

void af_world_light_forget(WorldLight *world) {
    LitSections *sections = &world->sections;
    for (uint32_t i = 0; i < sections->map.count; i++) {
        af_lit_section_release_faces(sections, af_lit_section_at(sections, i));
    }
    af_face_store_restart(&sections->store);
    af_world_light_note_drawn(world);
}
