/* The second half of a view's plan: lays out all that will be drawn. It makes no GL call. */
#include "renderer/view_work.h"

#include "ambient/ambient.h"
#include "bounce/records.h"
#include "crowds/crowds.h"
#include "fluids/fluid_tiles.h"
#include "frame/sun_cookie.h"
#include "renderer/page_requests.h"

#define OPEN_SKY_LEVEL 0.995f

static bool plan_world(LightRenderer *renderer, ViewWork *work) {
    WorldLight *world = &renderer->world_light;
    if (work->has_world_light) {
        renderer->stats.world_light_pending -= world->due_count;
        if (!af_world_light_plan(world, &work->context)) {
            return false;
        }
        renderer->stats.world_light_pending += world->due_count;
    }
    if (work->has_world_light || af_renderer_has_sun(renderer) ||
        af_renderer_lights_fully(renderer) || work->may_shine) {
        const bool has_shafts =
            af_renderer_has_sun(renderer) && af_sun_indoors(&renderer->shadow_maps.plan.sun) > 0.0f;
        work->land =
            af_height_maps_write(&renderer->height_maps, &renderer->pools, &renderer->skyline,
                                 work->context.frame, work->camera.block, has_shafts);
        return work->land != NULL;
    }
    return true;
}

static bool plan_bright_pass(LightRenderer *renderer, ViewWork *work) {
    const BrightScene scene = {&work->context, &work->grid, &renderer->frame.emitters,
                               &renderer->shadow_maps.plan.sun};
    af_bright_plan(&renderer->bright_pass.plan, &scene, &renderer->solids.pages);
    return true;
}

static bool write_records(LightRenderer *renderer, ViewWork *work) {
    af_request_pages(renderer, work);
    return af_solids_write(&renderer->solids, &work->context) &&
           af_shadow_plan_write(&renderer->shadow_maps.plan, &renderer->pools, &renderer->occluders,
                                &renderer->frame.cookies, &work->context);
}

static bool classify_tiles(LightRenderer *renderer, ViewWork *work) {
    TileClassifier *tiles = &renderer->tiles;
    const ShadowPlan *shadows = &renderer->shadow_maps.plan;
    af_tile_classifier_begin(tiles, work->grid);
    if (af_renderer_shows_debug_view(renderer) || af_renderer_has_sun(renderer)) {
        af_tile_classifier_add_sun(tiles, &shadows->sun);
    }
    if (af_renderer_lights_fully(renderer)) {
        /* The sun shines before it has cascades, and beyond them. */
        const Features needs = work->context.frame->sun.directness > 0.0f ? FEATURE_SUN : 0U;
        af_tile_classifier_add(tiles, af_tile_grid_all(&work->grid), needs);
        tiles->depth_bounds.farthest = 0.0f;
    }
    if ((af_renderer_has_sun(renderer) && shadows->sun_records.has_extras) ||
        af_sun_has_cookie(&work->context.frame->sun, &renderer->frame.cookies) ||
        ((af_renderer_has_sun(renderer) || af_renderer_lights_fully(renderer)) && work->land &&
         work->land->high_box_count > 0)) {
        af_tile_classifier_add(tiles, af_tile_grid_all(&work->grid), FEATURE_SUN_EXTRAS);
    }
    af_tile_classifier_add_world_light(tiles, &renderer->world_light);
    af_tile_classifier_add_beams(tiles, &work->context, &shadows->beams);
    return af_tile_classifier_add_points(tiles, work->context.lights, &renderer->solids.clusters,
                                         &renderer->solids.points);
}

static bool plan_crowds(LightRenderer *renderer, ViewWork *work) {
    (void)work;
    af_crowds_classify(&renderer->tiles, &renderer->solids.clusters);
    return true;
}

static bool plan_fluids(LightRenderer *renderer, ViewWork *work) {
    const bool is_mapped = af_fluid_map_update(&renderer->fluids, work->context.cache,
                                               &renderer->pools, work->camera.block);
    af_fluid_tiles_classify(&renderer->tiles, &renderer->fluids, &work->context);
    return is_mapped;
}

static bool plan_shine(LightRenderer *renderer, ViewWork *work) {
    af_shine_plan(&renderer->shine.plan, &renderer->tiles, &work->context);
    return true;
}

static bool plan_bounce(LightRenderer *renderer, ViewWork *work) {
    return af_bounce_records_write(&renderer->bounce.plan, &work->context, &renderer->tiles);
}

/* By day and in the open, the picture has nothing to tell the sun. */
static bool plan_ambient(LightRenderer *renderer, ViewWork *work) {
    const VisibleLights *visible = &work->context.lights->visible;
    const SunView *sun = renderer->shadow_maps.plan.sun.view;
    const bool for_sun =
        af_renderer_has_sun(renderer) &&
        (sun->light.surroundings.sky < OPEN_SKY_LEVEL || !af_ambient_is_day(work->context.view));
    work->ambient.for_lamps =
        renderer->world_light.lamplit.count > 0 ||
        (visible->beam_count + visible->point_count > 0 ? af_ambient_is_estimated(visible)
                                                        : renderer->bounce.plan.light_count > 0);
    if (!af_renderer_lights_fully(renderer) &&
        af_ambient_needs_picture(work->context.cache, work->context.view) &&
        (for_sun || work->ambient.for_lamps)) {
        const AfRect pixels = work->grid.visible;
        work->ambient.taps_per_pixel =
            DRAWN_LIGHT_TAPS / (float)af_max(pixels.width, pixels.height);
    }
    return true;
}

static bool plan_bloom(LightRenderer *renderer, ViewWork *work) {
    af_tile_classifier_add_mask(&renderer->tiles, &renderer->bright_pass.plan.reach, 0);
    af_bloom_plan(&renderer->bloom, &work->context, &renderer->tiles);
    return true;
}

static bool plan_dust(LightRenderer *renderer, ViewWork *work) {
    af_dust_plan(&renderer->dust, &work->context, &renderer->shadow_maps.plan.sun,
                 &renderer->tiles);
    return true;
}

static bool plan_air(LightRenderer *renderer, ViewWork *work) {
    const ShadowPlan *shadows = &renderer->shadow_maps.plan;
    return af_air_plan(&renderer->light_pass.air_plan, &work->context, &renderer->tiles,
                       &shadows->beams, &renderer->solids.points, &shadows->sun,
                       &renderer->bright_pass.plan);
}

void af_plan_screen(ViewWork *work) {
    /* clang-format off */
    static const Step steps[] = {
        {AF_STEP_WORLD_LIGHT, plan_world},
        {AF_STEP_BLOOM, plan_bright_pass},
        {AF_STEP_SOLIDS, write_records},
        {AF_STEP_SOLIDS, classify_tiles},
        {AF_STEP_SOLIDS, plan_crowds},
        {AF_STEP_SOLIDS, plan_fluids},
        {AF_STEP_SOLIDS, plan_shine},
        {AF_STEP_BOUNCE, plan_bounce},
        {AF_STEP_SCENE, plan_ambient},
        {AF_STEP_BLOOM, plan_bloom},
        {AF_STEP_DUST, plan_dust},
        {AF_STEP_AIR, plan_air},
    };
    /* clang-format on */
    af_run_steps(work, steps, AF_COUNT_OF(steps));
}
