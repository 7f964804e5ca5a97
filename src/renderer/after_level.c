/* One view of a frame, step by step. Nothing else knows the order. */
#include "renderer/renderer.h"

#include "ambient/ambient.h"
#include "base/stopwatch.h"
#include "bounce/instances.h"
#include "occluders/occluders.h"

#include <altflux/after_lights.h>

enum { SUN_BAKED_SECTIONS = 4 /* round the eye, in which the sun heeds the game's own light */ };

/* One call of LightRenderer_afterLevel, while it is under way. */
typedef struct Work {
    LightRenderer *renderer;
    Camera camera;
    ViewContext view_context;
    State game;
    bool holds_gl; /* the state is the library's, and `game` has to be put back */
    bool is_dark;  /* nothing is left to draw */
    AfResult result;
} Work;

/* A step that returns false has run out of memory, unless it has set another result. */
typedef struct Step {
    AfStep name;
    bool (*run)(LightRenderer *renderer, Work *work);
} Step;

static bool shows_debug_view(const LightRenderer *renderer) {
    return renderer->settings.light_pass.show != AF_SHOW_FINAL;
}

static bool has_feature(const LightRenderer *renderer, Feature feature) {
    return (renderer->device.programs.shared & feature) != 0;
}

static bool gather_lights(LightRenderer *renderer, Work *work) {
    AfFrame *frame = &renderer->frame;
    const bool is_first_view = !renderer->frame_has_begun;
    if (is_first_view) {
        af_renderer_begin_frame(renderer, work->view_context.view->time);
        renderer->will_settle = false;
        af_frame_ask_sources(frame);
    }
    frame->is_closed = true;
    const bool is_new_camera =
        af_active_cameras_add(&renderer->active, &work->camera, renderer->clock.frame);
    if (is_first_view || is_new_camera || frame->has_new_items) {
        af_emitters_add_points(&renderer->emitters, &renderer->active,
                               renderer->settings.blocks.emitter_distance, frame);
        const bool fades = is_first_view || renderer->clock.settling;
        af_lights_assign_slots(&renderer->lights, frame, &renderer->active,
                               fades ? af_clock_fade_step(&renderer->clock) : 0.0f);
        frame->has_new_items = false;
    }
    af_lights_cull(&renderer->lights, frame, &work->camera, &renderer->active, &renderer->cache);
    return true;
}

static bool probe_enclosure(LightRenderer *renderer, Work *work) {
    const AfSettings *settings = &renderer->settings;
    const EnclosureNeeds needs = {
        .air = settings->light_pass.haze > 0.0f || settings->dust.amount > 0.0f,
        .sky = !af_ambient_has_baked_light(&renderer->cache, work->view_context.view),
        .easing_seconds = settings->enclosure.easing_seconds};
    af_enclosure_update(&renderer->enclosure, &renderer->lights, needs);
    if (renderer->frame.sun.directness > 0.0f) {
        const EnclosureNeeds of_sun = {true, true, needs.easing_seconds};
        af_enclosure_update_eye(&renderer->enclosure, &renderer->sun.light, work->camera.block,
                                of_sun);
    }
    return true;
}

static bool gather_occluders(LightRenderer *renderer, Work *work) {
    Lights *lights = &renderer->lights;
    af_draw_lists_begin_view(&renderer->draw_lists);
    af_occluders_update(&renderer->draw_lists, lights, &renderer->frame, &renderer->settings);
    const bool has_sun_casters =
        af_sun_update(&renderer->sun, &renderer->draw_lists, &work->view_context);
    af_atlas_arrange(&renderer->atlas, lights, renderer->settings.shadow_maps.largest_tile,
                     renderer->sun.side);
    return has_sun_casters;
}

/* The last step that needs no GL, and the first that can tell whether any is needed. */
static bool probe_bounce(LightRenderer *renderer, Work *work) {
    const bool has_bounce = af_bounce_update(&renderer->bounce, &work->view_context,
                                             &renderer->active, &renderer->cookies);
    work->is_dark = !af_lights_any_seen(&renderer->lights) && !has_bounce &&
                    renderer->sun.side == 0 && !shows_debug_view(renderer);
    return work->is_dark || af_shape_records_update(&renderer->shapes, &renderer->types,
                                                    &renderer->records, &renderer->words);
}

static bool open_target(LightRenderer *renderer, Work *work) {
    const Context *context = &renderer->device.context;
    const bool needs_all = renderer->settings.restore_gl_state ||
                           af_shadow_maps_call_back(&renderer->shadow_maps, &renderer->settings);
    af_state_take_over(context, &work->game, needs_all);
    work->holds_gl = true;
    work->result =
        af_target_open(&renderer->target, context, work->view_context.view, &work->game.target);
    work->is_dark = renderer->target.visible.width == 0;
    if (work->result == AF_OK && !work->is_dark) {
        work->result = af_renderer_prepare(renderer, work->view_context.view);
    }
    return work->result == AF_OK;
}

static bool draw_shadow_maps(LightRenderer *renderer, Work *work) {
    ShadowMaps *maps = &renderer->shadow_maps;
    ShadowScene scene = {&work->view_context, &renderer->draw_lists, &renderer->shapes,
                         .view_count = 0};
    for (uint32_t i = 0; i < renderer->lights.seen_beam_count; i++) {
        scene.views[scene.view_count++] =
            af_atlas_view(&renderer->atlas, renderer->lights.seen_beams[i]);
    }
    for (int32_t i = 0; renderer->sun.side != 0 && i < SUN_CASCADES; i++) {
        scene.views[scene.view_count++] = af_sun_view(&renderer->sun, i);
    }
    if (scene.view_count == 0) {
        return true;
    }
    if (!af_pool_texture_send(&renderer->resources.words, &renderer->device.context,
                              &renderer->words) ||
        !af_shadow_maps_draw(maps, &renderer->device, &scene)) {
        return false;
    }
    if (af_shadow_maps_call_back(maps, &renderer->settings)) {
        af_shadow_maps_draw_entities(maps, &renderer->device, work->view_context.view, &work->game);
    }
    return true;
}

/* What the shaders know of the lights, and of the blocks round them. */
static bool send_solids(LightRenderer *renderer, Work *work) {
    const ViewContext *view_context = &work->view_context;
    Context *context = &renderer->device.context;
    GpuResources *resources = &renderer->resources;
    BufferPool *records = &renderer->records;
    af_clusters_update(&renderer->lists, &renderer->lights);
    for (uint32_t slot = 0; slot < renderer->bounce.slots.end; slot++) {
        af_page_table_want_light(&renderer->pages, af_bounce_sections(&renderer->bounce, slot));
    }
    if (renderer->sun.side != 0) {
        af_page_table_want_light(
            &renderer->pages,
            af_bounds_around(af_section_of(work->camera.block), SUN_BAKED_SECTIONS));
    }
    return af_beam_records_write(&renderer->beams, records, view_context, &renderer->atlas,
                                 &renderer->draw_lists, &renderer->cookies) &&
           af_point_records_write(&renderer->points, records, view_context, &renderer->lists) &&
           af_sun_records_write(&renderer->sun_records, records, &renderer->words, &renderer->sun,
                                &renderer->draw_lists, work->camera.block) &&
           af_page_table_update(&renderer->pages, records, view_context) &&
           af_pool_texture_send(&resources->records, context, records) &&
           af_pool_texture_send(&resources->words, context, &renderer->words) &&
           af_resources_send_cookies(resources, context, &renderer->cookies) &&
           af_resources_send_baked_light(resources, context, &renderer->bricks,
                                         view_context->view->lightmap);
}

static bool cover_screen(LightRenderer *renderer, Work *work) {
    TileClassifier *classifier = &renderer->classifier;
    const TileGrid grid =
        af_tile_grid_of(&work->camera, renderer->target.view, renderer->target.visible);
    af_tile_classifier_begin(classifier, grid);
    if (shows_debug_view(renderer) || renderer->sun.side != 0) {
        af_tile_classifier_add_sun(classifier, &renderer->sun);
    }
    af_tile_classifier_add_beams(classifier, &work->view_context, &renderer->beams);
    if (!af_tile_classifier_add_points(classifier, &renderer->lights, &renderer->lists,
                                       &renderer->points)) {
        return false;
    }
    af_bloom_plan(&renderer->sparks, &work->view_context, classifier);
    af_dust_plan(&renderer->dust, &work->view_context, &renderer->sun, classifier);
    af_bounce_instances(&renderer->bounce_pass.of_beams, &renderer->bounce_pass.of_points,
                        &renderer->bounce, &work->view_context, classifier);
    work->is_dark = af_tiles_empty(af_tile_mask_bounds(&classifier->any));
    return af_air_plan(&renderer->haze, &work->view_context, classifier, &renderer->beams,
                       &renderer->points, &renderer->sun);
}

static void send_view_block(LightRenderer *renderer, const Work *work) {
    const PageTable *pages = &renderer->pages;
    const AfCoord first = af_coord_sub(af_first_block(pages->window.min), work->camera.block);
    const AfCoord size = af_bounds_size(pages->window);
    ViewBlock block =
        af_view_block(&work->view_context, &renderer->classifier.grid, &renderer->target.precision);
    block.u_pages_first =
        (Int4){first.x, first.y, first.z, (int32_t)af_record_address(pages->span)};
    block.u_pages_size = (Int4){size.x, size.y, size.z, block.u_pages_size.w};
    block.u_addresses =
        (Int4){(int32_t)af_record_address(renderer->beams.span),
               (int32_t)af_record_address(renderer->points.span),
               (int32_t)af_record_address(renderer->shapes.shapes), renderer->shapes.last_id};
    const Target *target = &renderer->target;
    block.u_texel_sizes = (vec4s){{1.0f / target->depth_size.x, 1.0f / target->depth_size.y,
                                   1.0f / target->color_size.x, 1.0f / target->color_size.y}};
    block.u_scales.x = 1.0f / (float)renderer->haze.downscale;
    block.u_sun_cascades.y = renderer->haze.sun_samples;
    block.u_sun_cascades.z = renderer->haze.is_faint;
    block.u_alpha_mask = renderer->shapes.alpha_mask_uniform;
    af_sun_records_describe(&renderer->sun_records, &renderer->sun, &work->view_context, &block);
    af_device_set_block(&renderer->device, BINDING_VIEW, &block, sizeof block);
}

static bool read_target(LightRenderer *renderer, Work *work) {
    Context *context = &renderer->device.context;
    const TileGrid *grid = &renderer->classifier.grid;
    AfRect pixels =
        af_tile_grid_pixels_of(grid, af_tile_classifier_surroundings(&renderer->classifier));
    pixels.x += grid->visible.x;
    pixels.y += grid->visible.y;
    if (!af_target_read(&renderer->target, context, pixels, renderer->settings.light_pass.in_place,
                        renderer->clock.frame)) {
        return false;
    }
    af_shadow_maps_bind(&renderer->shadow_maps, context);
    send_view_block(renderer, work);
    return true;
}

static bool draw_bounce(LightRenderer *renderer, Work *work) {
    (void)work;
    const TileClassifier *classifier = &renderer->classifier;
    return !has_feature(renderer, FEATURE_BOUNCE) ||
           af_bounce_pass_draw(&renderer->bounce_pass, &renderer->device, &classifier->grid,
                               af_tile_classifier_surroundings(classifier));
}

/* Bloom, dust and haze are all drawn into these two. */
static bool begin_inscatter(LightRenderer *renderer, Work *work) {
    (void)work;
    Device *device = &renderer->device;
    const TileClassifier *classifier = &renderer->classifier;
    const uint32_t frame = renderer->clock.frame;
    return af_sprite_layer_begin(&renderer->sprites, device, &classifier->grid,
                                 af_tile_classifier_bounds(classifier, FEATURE_SPRITES), frame) &&
           (!has_feature(renderer, FEATURE_AIR) ||
            af_air_begin(&renderer->air, device, &classifier->grid, &renderer->haze,
                         af_tile_classifier_surroundings(classifier), frame));
}

static bool draw_bloom(LightRenderer *renderer, Work *work) {
    (void)work;
    const TileGrid *grid = &renderer->classifier.grid;
    af_sprite_layer_draw_discs(&renderer->sprites, &renderer->device, grid,
                               &renderer->sparks.discs);
    af_air_draw_bloom(&renderer->air, &renderer->device, &renderer->sparks.halos);
    return true;
}

static bool draw_dust(LightRenderer *renderer, Work *work) {
    (void)work;
    af_sprite_layer_draw_dust(&renderer->sprites, &renderer->device, &renderer->classifier.grid,
                              &renderer->dust);
    return true;
}

static bool draw_air(LightRenderer *renderer, Work *work) {
    (void)work;
    return !has_feature(renderer, FEATURE_AIR) ||
           af_air_draw_haze(&renderer->air, &renderer->device, &renderer->haze);
}

static bool draw_scene(LightRenderer *renderer, Work *work) {
    af_scene_pass_draw(&renderer->light_pass, &renderer->device, &renderer->classifier,
                       &renderer->target, work->view_context.view->depth);
    renderer->stats.beams.drawn += renderer->lights.seen_beam_count;
    renderer->stats.points.drawn += renderer->lights.seen_point_count;
    renderer->stats.glows.drawn += renderer->lights.seen_glow_count;
    return true;
}

static bool close_target(LightRenderer *renderer, Work *work) {
    if (work->holds_gl) {
        af_target_close(&renderer->target, &renderer->device.context);
        af_state_restore(&renderer->device.context, &work->game);
    }
    return true;
}

/* Spare budget goes to what later frames will need. */
static bool look_ahead(LightRenderer *renderer, Work *work) {
    (void)work;
    af_occluders_look_ahead(&renderer->draw_lists, &renderer->lights,
                            &renderer->settings.occluders);
    return true;
}

static bool call_after_lights(LightRenderer *renderer, Work *work) {
    CallbackIterator iterator = af_callback_list_iterate(&renderer->after_lights);
    for (Callback callback; af_callback_list_next(&renderer->after_lights, &iterator, &callback);) {
        ((AfAfterLightsCallback)callback.function)(callback.user, work->view_context.view);
    }
    return true;
}

/* These stop at a failure, or once there is nothing to draw. */
/* clang-format off */
static const Step lighting_steps[] = {
    {AF_STEP_FRAME, gather_lights},
    {AF_STEP_ENCLOSURE, probe_enclosure},
    {AF_STEP_OCCLUDERS, gather_occluders},
    {AF_STEP_BOUNCE, probe_bounce},
    {AF_STEP_TARGET, open_target},
    {AF_STEP_SHADOW_MAPS, draw_shadow_maps},
    {AF_STEP_SOLIDS, send_solids},
    {AF_STEP_SOLIDS, cover_screen},
    {AF_STEP_TARGET, read_target},
    {AF_STEP_BOUNCE, draw_bounce},
    {AF_STEP_AIR, begin_inscatter},
    {AF_STEP_BLOOM, draw_bloom},
    {AF_STEP_DUST, draw_dust},
    {AF_STEP_AIR, draw_air},
    {AF_STEP_SCENE, draw_scene},
};
/* clang-format on */

static void run(Work *work, Step step) {
    LightRenderer *renderer = work->renderer;
    const AfTiming timing = renderer->settings.timing;
    const double start = timing != AF_TIMING_OFF ? af_stopwatch_ms() : 0.0;
    if (!step.run(renderer, work) && work->result == AF_OK) {
        work->result = AF_OUT_OF_MEMORY;
    }
    if (timing == AF_TIMING_FINISHED && work->holds_gl) {
        renderer->device.context.gl.Finish();
    }
    if (timing != AF_TIMING_OFF) {
        renderer->stats.step_ms[step.name] += af_stopwatch_ms() - start;
    }
}

static void light_view(Work *work) {
    for (size_t i = 0; i < AF_COUNT_OF(lighting_steps) && work->result == AF_OK && !work->is_dark;
         i++) {
        run(work, lighting_steps[i]);
    }
    if (work->result == AF_OUT_OF_MEMORY || work->renderer->host.ran_out_of_memory) {
        af_air_plan_forget_shadows(&work->renderer->haze);
    }
    run(work, (Step){AF_STEP_TARGET, close_target});
    run(work, (Step){AF_STEP_OCCLUDERS, look_ahead});
    if (work->result == AF_OK || work->result == AF_OUT_OF_MEMORY) {
        run(work, (Step){AF_STEP_AFTER_LIGHTS, call_after_lights});
    }
}

AfResult LightRenderer_afterLevel(LightRenderer *renderer, const AfView *view) {
    if (!renderer) {
        return AF_OK;
    }
    Work work = {renderer, .result = af_renderer_refuse_callbacks(renderer, __func__)};
    if (work.result == AF_OK) {
        work.result = af_camera_from_view(&work.camera, &renderer->host, view,
                                          renderer->cache.source.grid_offset);
    }
    work.result = work.result == AF_OK ? af_renderer_prepare(renderer, view) : work.result;
    if (work.result != AF_OK) {
        return work.result;
    }
    work.view_context = (ViewContext){view,
                                      &work.camera,
                                      &renderer->frame,
                                      &renderer->lights,
                                      &renderer->settings,
                                      &renderer->cache};
    renderer->host.ran_out_of_memory = false;
    renderer->shadow_maps.tile_count = 0;
    renderer->stats.views++;
    renderer->is_in_view = true;
    light_view(&work);
    renderer->is_in_view = false;
    renderer->frame.is_closed = false;
    return work.result == AF_OK && renderer->host.ran_out_of_memory ? AF_OUT_OF_MEMORY
                                                                    : work.result;
}

const char *AfStep_name(AfStep step) {
    static const char *const names[AF_STEP_COUNT] = {
        [AF_STEP_FRAME] = "frame",         [AF_STEP_ENCLOSURE] = "enclosure",
        [AF_STEP_OCCLUDERS] = "occluders", [AF_STEP_SHADOW_MAPS] = "shadow_maps",
        [AF_STEP_SOLIDS] = "solids",       [AF_STEP_TARGET] = "target",
        [AF_STEP_BOUNCE] = "bounce",       [AF_STEP_BLOOM] = "bloom",
        [AF_STEP_DUST] = "dust",           [AF_STEP_AIR] = "air",
        [AF_STEP_SCENE] = "scene",         [AF_STEP_AFTER_LIGHTS] = "after_lights"};
    return (size_t)step < AF_STEP_COUNT ? names[step] : "unknown";
}
