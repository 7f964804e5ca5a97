/* Draws what plan_lights.c and plan_screen.c have decided. */
#include "renderer/view_work.h"

#include "bloom/bloom_gl.h"
#include "crowds/crowds_gl.h"
#include "dust/dust_gl.h"

static bool has_feature(const LightRenderer *renderer, Feature feature) {
    return (renderer->device.programs.shared & feature) != 0;
}

/* This follows the shadow maps, since the entity drawer runs with the game's own bindings. */
static bool upload(LightRenderer *renderer, ViewWork *work) {
    Context *context = &renderer->device.context;
    return af_resources_send(&renderer->light_pass.resources, context, &renderer->pools,
                             &renderer->frame.cookies) &&
           af_ambient_send(&renderer->ambient, context, work->context.view->lightmap);
}

static bool draw_shadow_maps(LightRenderer *renderer, ViewWork *work) {
    ShadowMaps *maps = &renderer->shadow_maps;
    const ShadowScene scene = {&work->context, &renderer->occluders, &renderer->solids.shapes};
    if (maps->plan.view_count == 0) {
        return true;
    }
    /* Cut-out casters read the alpha mask from the word pool. */
    if (!af_pool_texture_send(&renderer->light_pass.resources.words, &renderer->device.context,
                              &renderer->pools.words) ||
        !af_shadow_maps_draw(maps, &renderer->device, &scene)) {
        return false;
    }
    if (af_shadow_maps_call_back(maps, &renderer->settings)) {
        af_shadow_maps_draw_entities(maps, &renderer->device, work->context.view, &work->game);
    }
    return true;
}

static bool describe_view(LightRenderer *renderer, ViewWork *work) {
    const LightPass *pass = &renderer->light_pass;
    const ViewBlock block = af_view_block(&(ViewSources){
        &work->context, &work->grid, &pass->target.precision, &renderer->solids, work->land,
        &renderer->world_light, &renderer->shadow_maps.plan, &pass->air_plan,
        renderer->tiles.depth_bounds, work->ambient, work->exposure,
        renderer->bounce.plan.light_count > 0, af_crowd_cells(&renderer->tiles).width > 0,
        &renderer->fluids, &renderer->frame.cookies});
    af_device_set_block(&renderer->device, BINDING_VIEW, &block, sizeof block);
    renderer->game_shaders.block.view = block;
    return true;
}

static bool draw_world_light(LightRenderer *renderer, ViewWork *work) {
    (void)work;
    renderer->device.programs.present = renderer->fluids.held_count > 0 ? FEATURE_FLUIDS : 0U;
    const bool is_drawn =
        af_face_textures_draw(&renderer->face_textures, &renderer->device, &renderer->world_light);
    if (is_drawn) {
        af_world_light_note_drawn(&renderer->world_light);
    }
    return is_drawn;
}

static bool read_target(LightRenderer *renderer, ViewWork *work) {
    LightPass *pass = &renderer->light_pass;
    Context *context = &renderer->device.context;
    const ScreenTileRect wet = af_tile_classifier_bounds(&renderer->tiles, FEATURE_FLUIDS);
    renderer->device.programs.present = af_tiles_empty(wet) ? 0U : FEATURE_FLUIDS;
    work->is_dark =
        af_tiles_empty(af_tile_mask_bounds(&renderer->tiles.any)) && renderer->shine.plan.is_empty;
    if (work->is_dark) {
        return true;
    }
    const ScreenTileRect lit = af_tile_classifier_surroundings(&renderer->tiles);
    AfRect pixels =
        af_tile_grid_pixels_of(&work->grid, work->may_shine ? af_tile_grid_all(&work->grid) : lit);
    pixels.x += work->grid.visible.x;
    pixels.y += work->grid.visible.y;
    if (!af_target_read(&pass->target, context, pixels, renderer->settings.light_pass.in_place,
                        renderer->clock.frame)) {
        return false;
    }
    af_shadow_maps_bind(&renderer->shadow_maps, context);
    return true;
}

static bool uncover(LightRenderer *renderer, ViewWork *work) {
    return work->view.translucents != AF_TRANSLUCENTS_DRAWN_WITH_DEPTH ||
           af_shine_uncover(&renderer->shine, &renderer->device, &work->grid,
                            &renderer->light_pass.target, renderer->clock.frame);
}

static bool estimate_drawn_light(LightRenderer *renderer, ViewWork *work) {
    const ScreenTileRect tiles = af_tile_classifier_surroundings(&renderer->tiles);
    return work->ambient.taps_per_pixel == 0.0f ||
           af_drawn_light_draw(&renderer->ambient.drawn_light, &renderer->device,
                               af_tile_grid_pixels_of(&work->grid, tiles),
                               work->ambient.taps_per_pixel);
}

static bool draw_bounce(LightRenderer *renderer, ViewWork *work) {
    const AfRect cells = af_crowd_cells(&renderer->tiles);
    if (!has_feature(renderer, FEATURE_BOUNCE) && cells.width == 0) {
        return true;
    }
    if (!af_bounce_begin(&renderer->bounce, &renderer->device.context, cells,
                         renderer->clock.frame)) {
        return false;
    }
    af_bounce_draw(&renderer->bounce.plan, &renderer->device, &work->grid,
                   af_tile_classifier_surroundings(&renderer->tiles));
    return true;
}

static bool merge_crowds(LightRenderer *renderer, ViewWork *work) {
    (void)work;
    af_crowds_draw(&renderer->device, &renderer->tiles);
    return true;
}

static bool draw_panes(LightRenderer *renderer, ViewWork *work) {
    return af_shine_draw_panes(&renderer->shine, &renderer->device, &work->grid,
                               renderer->clock.frame);
}

static bool draw_bright_pass(LightRenderer *renderer, ViewWork *work) {
    return af_bright_pass_draw(&renderer->bright_pass, &renderer->device, &work->grid);
}

static bool draw_discs(LightRenderer *renderer, ViewWork *work) {
    SpriteLayer *layer = &renderer->light_pass.sprites;
    if (!af_sprite_layer_begin(layer, &renderer->device, &work->grid,
                               af_tile_classifier_bounds(&renderer->tiles, FEATURE_SPRITES),
                               renderer->clock.frame)) {
        return false;
    }
    const DrawTarget sprites = af_sprite_layer_target(layer, &work->grid);
    af_bloom_draw_discs(&renderer->bloom, &renderer->device, &sprites);
    return true;
}

static bool draw_dust(LightRenderer *renderer, ViewWork *work) {
    const DrawTarget sprites = af_sprite_layer_target(&renderer->light_pass.sprites, &work->grid);
    af_dust_draw(&renderer->dust, &renderer->device, &sprites);
    return true;
}

static bool begin_air(LightRenderer *renderer, ViewWork *work) {
    LightPass *pass = &renderer->light_pass;
    return !has_feature(renderer, FEATURE_AIR) ||
           af_air_begin(&pass->air, &renderer->device, &work->grid, &pass->air_plan,
                        renderer->clock.frame);
}

static bool draw_halos(LightRenderer *renderer, ViewWork *work) {
    (void)work;
    const DrawTarget air = af_air_target(&renderer->light_pass.air);
    af_bright_pass_add(&renderer->bright_pass, &renderer->device, &air);
    af_bloom_draw_halos(&renderer->bloom, &renderer->device, &air);
    return true;
}

static bool draw_haze(LightRenderer *renderer, ViewWork *work) {
    (void)work;
    LightPass *pass = &renderer->light_pass;
    return !has_feature(renderer, FEATURE_AIR) ||
           af_air_draw_haze(&pass->air, &renderer->device, &pass->air_plan);
}

static bool draw_scene(LightRenderer *renderer, ViewWork *work) {
    LightPass *pass = &renderer->light_pass;
    const VisibleLights *visible = &work->context.lights->visible;
    af_shine_end_panes(&renderer->device, &pass->target);
    af_scene_pass_draw(&pass->scene, &renderer->device, &renderer->tiles, &pass->target,
                       work->context.view);
    renderer->stats.beams.drawn += visible->beam_count;
    renderer->stats.points.drawn += visible->point_count;
    renderer->stats.glows.drawn += visible->glow_count;
    return true;
}

static bool draw_shine(LightRenderer *renderer, ViewWork *work) {
    return af_shine_draw(&renderer->shine, &renderer->device, &work->grid,
                         &renderer->light_pass.target, work->view.depth, renderer->clock.frame);
}

/* Steps that draw to one framebuffer follow each other, since a switch is costly on a tiled GPU. */
void af_draw_view(ViewWork *work) {
    /* clang-format off */
    static const Step steps[] = {
        {AF_STEP_SHADOW_MAPS, draw_shadow_maps},
        {AF_STEP_SOLIDS, upload},
        {AF_STEP_SOLIDS, describe_view},
        {AF_STEP_WORLD_LIGHT, draw_world_light},
        {AF_STEP_TARGET, read_target},
        {AF_STEP_TARGET, uncover},
        {AF_STEP_SCENE, estimate_drawn_light},
        {AF_STEP_BOUNCE, draw_bounce},
        {AF_STEP_SCENE, merge_crowds},
        {AF_STEP_AIR, draw_panes},
        {AF_STEP_BLOOM, draw_bright_pass},
        {AF_STEP_BLOOM, draw_discs},
        {AF_STEP_DUST, draw_dust},
        {AF_STEP_AIR, begin_air},
        {AF_STEP_BLOOM, draw_halos},
        {AF_STEP_AIR, draw_haze},
        {AF_STEP_SCENE, draw_scene},
        {AF_STEP_SCENE, draw_shine},
    };
    /* clang-format on */
    af_run_steps(work, steps, AF_COUNT_OF(steps));
}
