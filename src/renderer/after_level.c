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
    Sighting sighting;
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
        af_renderer_begin_frame(renderer, work->sighting.view->time);
        renderer->will_settle = false;
        af_frame_ask_sources(frame);
    }
    frame->is_closed = true;
    const bool is_new_eye = af_eyes_add(&renderer->eyes, &work->camera, renderer->clock.frame);
    if (is_first_view || is_new_eye || frame->has_news) {
        af_emitters_offer(&renderer->emitters, &renderer->eyes,
                          renderer->settings.blocks.emitter_distance, frame);
        const bool fades = is_first_view || renderer->clock.settling;
        af_lights_seat(&renderer->lights, frame, &renderer->eyes,
                       fades ? af_clock_fade_step(&renderer->clock) : 0.0f);
        frame->has_news = false;
    }
    af_lights_look(&renderer->lights, frame, &work->camera, &renderer->eyes, &renderer->cache);
    return true;
}

static bool probe_enclosure(LightRenderer *renderer, Work *work) {
    const AfSettings *settings = &renderer->settings;
    const EnclosureNeeds needs = {
        .air = settings->light_pass.haze > 0.0f || settings->dust.amount > 0.0f,
        .sky = !af_ambient_has_baked_light(&renderer->cache, work->sighting.view),
        .easing_seconds = settings->enclosure.easing_seconds};
    af_enclosure_update(&renderer->enclosure, &renderer->lights, needs);
    if (renderer->frame.sun.directness > 0.0f) {
        const EnclosureNeeds of_sun = {true, true, needs.easing_seconds};
        af_enclosure_update_eye(&renderer->enclosure, &renderer->sun.light, work->camera.anchor,
                                of_sun);
    }
    return true;
}

static bool gather_occluders(LightRenderer *renderer, Work *work) {
    Lights *lights = &renderer->lights;
    af_casters_begin_view(&renderer->casters);
    af_occluders_update(&renderer->casters, lights, &renderer->frame, &renderer->settings);
    const bool has_sun_casters = af_sun_update(&renderer->sun, &renderer->casters, &work->sighting);
    af_atlas_arrange(&renderer->atlas, lights, renderer->settings.shadow_maps.largest_tile,
                     renderer->sun.side);
    return has_sun_casters;
}

/* The last step that needs no GL, and the first that can tell whether any is needed. */
static bool probe_bounce(LightRenderer *renderer, Work *work) {
    const bool has_bounce =
        af_bounce_update(&renderer->bounce, &work->sighting, &renderer->eyes, &renderer->cookies);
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
        af_target_open(&renderer->target, context, work->sighting.view, &work->game.target);
    work->is_dark = renderer->target.visible.width == 0;
    if (work->result == AF_OK && !work->is_dark) {
        work->result = af_renderer_prepare(renderer, work->sighting.view);
    }
    return work->result == AF_OK;
}

static bool draw_shadow_maps(LightRenderer *renderer, Work *work) {
    ShadowMaps *maps = &renderer->shadow_maps;
    ShadowScene scene = {&work->sighting, &renderer->casters, &renderer->shapes, .view_count = 0};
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
    if (!af_pool_texture_send(&renderer->mirrors.words, &renderer->device.context,
                              &renderer->words) ||
        !af_shadow_maps_draw(maps, &renderer->device, &scene)) {
        return false;
    }
    if (af_shadow_maps_call_back(maps, &renderer->settings)) {
        af_shadow_maps_draw_entities(maps, &renderer->device, work->sighting.view, &work->game);
    }
    return true;
}

/* What the shaders know of the lights, and of the blocks round them. */
static bool send_solids(LightRenderer *renderer, Work *work) {
    const Sighting *sighting = &work->sighting;
    Context *context = &renderer->device.context;
    Mirrors *mirrors = &renderer->mirrors;
    Pool *records = &renderer->records;
    af_light_lists_update(&renderer->lists, &renderer->lights);
    for (uint32_t seat = 0; seat < renderer->bounce.roster.end; seat++) {
        af_pages_want_light(&renderer->pages, af_bounce_sections(&renderer->bounce, seat));
    }
    if (renderer->sun.side != 0) {
        af_pages_want_light(&renderer->pages, af_bounds_round(af_section_of(work->camera.anchor),
                                                              SUN_BAKED_SECTIONS));
    }
    return af_beam_records_write(&renderer->beams, records, sighting, &renderer->atlas,
                                 &renderer->casters, &renderer->cookies) &&
           af_point_records_write(&renderer->points, records, sighting, &renderer->lists) &&
           af_sun_records_write(&renderer->sun_records, records, &renderer->words, &renderer->sun,
                                &renderer->casters, work->camera.anchor) &&
           af_pages_update(&renderer->pages, records, sighting) &&
           af_pool_texture_send(&mirrors->records, context, records) &&
           af_pool_texture_send(&mirrors->words, context, &renderer->words) &&
           af_mirrors_send_cookies(mirrors, context, &renderer->cookies) &&
           af_mirrors_send_baked_light(mirrors, context, &renderer->bricks,
                                       sighting->view->lightmap);
}

static bool cover_screen(LightRenderer *renderer, Work *work) {
    Coverage *coverage = &renderer->coverage;
    const Screen screen =
        af_screen_of(&work->camera, renderer->target.view, renderer->target.visible);
    af_coverage_begin(coverage, screen);
    if (shows_debug_view(renderer) || renderer->sun.side != 0) {
        af_coverage_add_sun(coverage, &renderer->sun);
    }
    af_coverage_add_beams(coverage, &work->sighting, &renderer->beams);
    if (!af_coverage_add_points(coverage, &renderer->lights, &renderer->lists, &renderer->points)) {
        return false;
    }
    af_sparks_place(&renderer->sparks, &work->sighting, coverage);
    af_dust_place(&renderer->dust, &work->sighting, &renderer->sun, coverage);
    af_bounce_quads(&renderer->bounce_pass.beam_patches, &renderer->bounce_pass.point_patches,
                    &renderer->bounce, &work->sighting, coverage);
    work->is_dark = af_tiles_empty(af_tile_mask_bounds(&coverage->any));
    return af_haze_plan(&renderer->haze, &work->sighting, coverage, &renderer->beams,
                        &renderer->points, &renderer->sun);
}

static void send_view_block(LightRenderer *renderer, const Work *work) {
    const Pages *pages = &renderer->pages;
    const AfCoord first = af_coord_sub(af_first_block(pages->window.min), work->camera.anchor);
    const AfCoord size = af_bounds_size(pages->window);
    ViewBlock block =
        af_view_block(&work->sighting, &renderer->coverage.screen, &renderer->target.precision);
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
    block.u_scales.x = 1.0f / (float)renderer->haze.shrink;
    block.u_sun_cascades.y = renderer->haze.sun_samples;
    block.u_sun_cascades.z = renderer->haze.is_faint;
    block.u_holes = renderer->shapes.holes_uniform;
    af_sun_records_describe(&renderer->sun_records, &renderer->sun, &work->sighting, &block);
    af_device_set_block(&renderer->device, BINDING_FIRST, &block, sizeof block);
}

static bool read_target(LightRenderer *renderer, Work *work) {
    Context *context = &renderer->device.context;
    const Screen *screen = &renderer->coverage.screen;
    AfRect pixels = af_screen_pixels_of(screen, af_coverage_surroundings(&renderer->coverage));
    pixels.x += screen->visible.x;
    pixels.y += screen->visible.y;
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
    const Coverage *coverage = &renderer->coverage;
    return !has_feature(renderer, FEATURE_BOUNCE) ||
           af_bounce_pass_draw(&renderer->bounce_pass, &renderer->device, &coverage->screen,
                               af_coverage_surroundings(coverage));
}

/* Bloom, dust and haze are all drawn into these two. */
static bool begin_veil(LightRenderer *renderer, Work *work) {
    (void)work;
    Device *device = &renderer->device;
    const Coverage *coverage = &renderer->coverage;
    const uint32_t frame = renderer->clock.frame;
    return af_specks_begin(&renderer->specks, device, &coverage->screen,
                           af_coverage_bounds(coverage, FEATURE_SPECKS), frame) &&
           (!has_feature(renderer, FEATURE_AIR) ||
            af_air_begin(&renderer->air, device, &coverage->screen, &renderer->haze,
                         af_coverage_surroundings(coverage), frame));
}

static bool draw_bloom(LightRenderer *renderer, Work *work) {
    (void)work;
    const Screen *screen = &renderer->coverage.screen;
    af_specks_draw_discs(&renderer->specks, &renderer->device, screen, &renderer->sparks.discs);
    af_air_draw_bloom(&renderer->air, &renderer->device, &renderer->sparks.blooms);
    return true;
}

static bool draw_dust(LightRenderer *renderer, Work *work) {
    (void)work;
    af_specks_draw_dust(&renderer->specks, &renderer->device, &renderer->coverage.screen,
                        &renderer->dust);
    return true;
}

static bool draw_air(LightRenderer *renderer, Work *work) {
    (void)work;
    return !has_feature(renderer, FEATURE_AIR) ||
           af_air_draw_haze(&renderer->air, &renderer->device, &renderer->haze);
}

static bool draw_scene(LightRenderer *renderer, Work *work) {
    af_light_pass_draw(&renderer->light_pass, &renderer->device, &renderer->coverage,
                       &renderer->target, work->sighting.view->depth);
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
    af_occluders_look_ahead(&renderer->casters, &renderer->lights, &renderer->settings.occluders);
    return true;
}

static bool call_after_lights(LightRenderer *renderer, Work *work) {
    RegistryRound round = af_registry_round(&renderer->after_lights);
    for (Callback callback; af_registry_next(&renderer->after_lights, &round, &callback);) {
        ((AfAfterLightsCallback)callback.function)(callback.user, work->sighting.view);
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
    {AF_STEP_AIR, begin_veil},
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
        af_haze_forget_maps(&work->renderer->haze);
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
    work.sighting = (Sighting){view,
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
