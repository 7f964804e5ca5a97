/* Creating and destroying the renderer, and changing its settings. */
#include "renderer/renderer.h"

#include "ambient/ambient.h"
#include "base/check.h"
#include "renderer/settings.h"

#define LARGEST_GRID_OFFSET 1024.0 /* blocks */
#define TALLEST_WORLD 65536.0      /* blocks */

LightRendererDesc LightRenderer_defaults(void) {
    return (LightRendererDesc){
        .blocks = {.min_y = -64, .max_y = 319},
        .room = {.beams = 32, .points = 1024, .glows = 1024},
        .cached_sections = 3072,
        .settings = AfSettings_preset(AF_QUALITY_DEFAULT),
        .mark = DEFAULTS_MARK,
    };
}

static AfResult check_desc(Host *host, const LightRendererDesc *desc) {
    Check check = {host, "LightRendererDesc", AF_OK};
    const AfBlockSource *blocks = &desc->blocks;
    af_check_mark(&check, desc->mark, "LightRenderer_defaults");
    af_check_range(&check, "room.beams", desc->room.beams, 0, MAX_BEAM_CAPACITY);
    af_check_range(&check, "room.points", desc->room.points, 0, MAX_POINT_CAPACITY);
    af_check_range(&check, "room.glows", desc->room.glows, 0, MAX_GLOW_CAPACITY);
    af_check_range(&check, "blocks.min_y", blocks->min_y, -AF_MAX_COORDINATE, AF_MAX_COORDINATE);
    af_check_range(&check, "blocks.max_y", blocks->max_y, blocks->min_y,
                   fmin(blocks->min_y + TALLEST_WORLD, AF_MAX_COORDINATE));
    af_check_vec3(&check, "blocks.grid_offset", blocks->grid_offset, -LARGEST_GRID_OFFSET,
                  LARGEST_GRID_OFFSET);
    af_check(&check, !blocks->fill_levels || !blocks->fill_colors, "blocks.fill_colors",
             "cannot be given together with blocks.fill_levels");
    af_check(&check, !blocks->fill_colors_and_sky || (!blocks->fill_levels && !blocks->fill_colors),
             "blocks.fill_colors_and_sky",
             "cannot be given together with blocks.fill_levels or blocks.fill_colors");
    return check.result == AF_OK ? af_settings_check(host, &desc->settings) : check.result;
}

static AfResult check_context(const Context *context) {
    if (!af_context_has(context, HAS_FLOAT_TARGETS)) {
        return af_report(context->host, AF_UNSUPPORTED_GL,
                         "OpenGL ES before 3.2, and WebGL, need EXT_color_buffer_float");
    }
    return context->largest_texture_side >= WIDEST_ATLAS
               ? AF_OK
               : af_report(context->host, AF_UNSUPPORTED_GL,
                           "textures of %d texels a side are needed, and the driver allows %d",
                           WIDEST_ATLAS, context->largest_texture_side);
}

static bool init_pools(Pools *pools, const Context *context) {
    const uint32_t max_rows = af_pool_texture_max_rows(context);
    return af_pool_init(&pools->records, context->host, max_rows) &&
           af_pool_init(&pools->words, context->host, max_rows);
}

/* The GL state is neutral. A module that is not reached stays zeroed, and can be freed as it is. */
static bool init_modules(LightRenderer *renderer, const LightRendererDesc *desc,
                         GLuint framebuffer) {
    Context *context = &renderer->device.context;
    BlockCache *cache = &renderer->blocks.cache;
    const LightSlots *points = &renderer->frame.lights.point_slots;
    af_skyline_init(&renderer->skyline, cache);
    af_world_light_init(&renderer->world_light, &renderer->host, &renderer->frame.emitters, cache,
                        &renderer->skyline, &renderer->solids.id_bricks, &renderer->pools);
    af_light_grid_init(&renderer->light_grid);
    af_shine_init(&renderer->shine.plan);
    af_fluid_map_init(&renderer->fluids);
    renderer->tiles.host = &renderer->host;
    renderer->dust.seed = desc->seed;
    return init_pools(&renderer->pools, context) && af_device_init(&renderer->device) &&
           af_blocks_init(&renderer->blocks, &renderer->host, &renderer->clock, &desc->blocks,
                          desc->cached_sections) &&
           af_collector_init(&renderer->frame, cache, desc) &&
           af_ambient_init(&renderer->ambient, context, cache) &&
           af_enclosure_init(&renderer->enclosure, cache, &renderer->skyline, points->slot_count) &&
           af_draw_lists_init(&renderer->occluders, cache) &&
           af_solids_init(&renderer->solids, cache, &renderer->pools, &renderer->ambient.bricks,
                          points->slot_count) &&
           af_face_textures_init(&renderer->face_textures, context) &&
           af_shadow_maps_init(&renderer->shadow_maps, &renderer->device, &renderer->skyline) &&
           af_bounce_init(&renderer->bounce, cache, &renderer->pools.records) &&
           af_light_pass_init(&renderer->light_pass, context, framebuffer);
}

static AfResult init_renderer(LightRenderer *renderer, const LightRendererDesc *desc) {
    Device *device = &renderer->device;
    State game;
    af_state_begin(&device->context, &game, true);
    af_state_borrow(&device->context, STATE_FOR_PASSES);
    const GLint framebuffer =
        af_state_look(&device->context, STATE_DRAW_FRAMEBUFFER)->draw_framebuffer;
    const bool is_made = init_modules(renderer, desc, (GLuint)framebuffer);
    af_state_give_back(&device->context);

    /* Programs are linked now for a guess at the first view. */
    AfView view = AfView_defaults();
    view.lightmap = renderer->ambient.lightmap_bytes;
    return is_made ? af_renderer_prepare(renderer, &view) : AF_OUT_OF_MEMORY;
}

static void free_modules(LightRenderer *renderer) {
    Host *host = &renderer->host;
    Context *context = &renderer->device.context;
    af_after_lights_free(&renderer->after_lights, host);
    af_game_shaders_free(&renderer->game_shaders, context);
    af_shine_gl_free(&renderer->shine, context);
    af_light_pass_free(&renderer->light_pass, context);
    af_dust_free(&renderer->dust, host);
    af_bright_pass_free(&renderer->bright_pass, context);
    af_bloom_free(&renderer->bloom, host);
    af_bounce_free(&renderer->bounce, context);
    af_fluid_map_free(&renderer->fluids, host);
    af_tile_classifier_free(&renderer->tiles);
    af_shadow_maps_free(&renderer->shadow_maps, context);
    af_face_textures_free(&renderer->face_textures, context);
    af_world_light_free(&renderer->world_light, host);
    af_solids_free(&renderer->solids, host);
    af_draw_lists_free(&renderer->occluders, host);
    af_light_grid_free(&renderer->light_grid, host);
    af_enclosure_free(&renderer->enclosure, host);
    af_skyline_free(&renderer->skyline, host);
    af_ambient_free(&renderer->ambient, context);
    af_collector_free(&renderer->frame, host);
    af_blocks_free(&renderer->blocks);
    af_device_free(&renderer->device);
    af_pool_free(&renderer->pools.words);
    af_pool_free(&renderer->pools.records);
}

static void free_renderer(LightRenderer *renderer) {
    free_modules(renderer);
    Host host = renderer->host;
    af_release(&host, renderer);
}

AfResult LightRenderer_create(const LightRendererDesc *desc, LightRenderer **renderer) {
    if (renderer) {
        *renderer = NULL;
    }
    if (!desc) {
        return AF_INVALID_ARGUMENT;
    }
    Host host;
    Context context;
    AfResult result = af_host_init(&host, desc->allocator, desc->log);
    if (!renderer) {
        return af_report(&host, AF_INVALID_ARGUMENT, "LightRenderer_create: renderer is NULL");
    }
    result = result == AF_OK ? check_desc(&host, desc) : result;
    result = result == AF_OK ? af_context_init(&context, &host, desc->gl_loader) : result;
    result = result == AF_OK ? check_context(&context) : result;
    LightRenderer *made = result == AF_OK ? af_allocate(&host, sizeof *made) : NULL;
    if (!made) {
        return result == AF_OK ? AF_OUT_OF_MEMORY : result;
    }
    made->host = host;
    made->host.jobs = desc->jobs;
    made->settings = desc->settings;
    made->device.context = context;
    made->device.context.host = &made->host;
    result = init_renderer(made, desc);
    if (result == AF_OK) {
        *renderer = made;
    } else {
        free_renderer(made);
    }
    return result;
}

void LightRenderer_destroy(LightRenderer *renderer) {
    if (renderer && af_renderer_refuse_callbacks(renderer, __func__) == AF_OK) {
        free_renderer(renderer);
    }
}

AfResult af_renderer_refuse_block_source(LightRenderer *renderer, const char *call) {
    return renderer->blocks.cache.is_reading
               ? af_report(&renderer->host, AF_CALLED_FROM_CALLBACK,
                           "%s cannot be called from the block source", call)
               : AF_OK;
}

AfResult af_renderer_refuse_callbacks(LightRenderer *renderer, const char *call) {
    return renderer->is_in_view || renderer->blocks.cache.is_reading
               ? af_report(&renderer->host, AF_CALLED_FROM_CALLBACK,
                           "%s cannot be called from a callback", call)
               : AF_OK;
}

static Features ambient_features(const BlockCache *cache, const AfView *view) {
    if (af_ambient_has_baked_light(cache, view)) {
        return cache->source.fill_levels ? FEATURE_BAKED_LEVELS : FEATURE_BAKED_COLORS;
    }
    return af_ambient_needs_picture(cache, view) ? FEATURE_DRAWN_LIGHT : 0U;
}

AfResult af_renderer_prepare(LightRenderer *renderer, const AfView *view) {
    Device *device = &renderer->device;
    Features shared = af_settings_features(&renderer->settings) |
                      af_target_features(&renderer->light_pass.target, view);
    shared |= shared & FEATURE_FULL_LIGHTING ? 0U : ambient_features(&renderer->blocks.cache, view);
    shared |= af_context_has(&device->context, HAS_LLVMPIPE) ? FEATURE_BRANCHLESS : 0U;
    shared |= renderer->blocks.types.fluid_count > 0 ? FEATURE_FLUIDS : 0U;
    shared |= af_shine_has_panes(&renderer->blocks.types, view) ? FEATURE_TINT : 0U;
    const ProgramSet idle =
        af_shine_idle_programs(&renderer->blocks.types, view, renderer->settings.light_pass.shine);
    return af_program_cache_prepare(&device->programs, &device->context, shared, idle)
               ? AF_OK
               : AF_SHADER_FAILED;
}

AfSettings LightRenderer_settings(const LightRenderer *renderer) {
    return renderer ? renderer->settings : AfSettings_preset(AF_QUALITY_DEFAULT);
}

AfResult LightRenderer_setSettings(LightRenderer *renderer, const AfSettings *settings) {
    if (!renderer) {
        return AF_OK;
    }
    if (!settings) {
        return af_report(&renderer->host, AF_INVALID_ARGUMENT, "%s: settings is NULL", __func__);
    }
    AfResult result = af_renderer_refuse_callbacks(renderer, __func__);
    result = result == AF_OK ? af_settings_check(&renderer->host, settings) : result;
    if (result == AF_OK) {
        renderer->settings = *settings;
    }
    return result;
}
