/* The renderer's life: its making, its frames, its settings and its end. */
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
    };
}

static AfResult check_desc(Host *host, const LightRendererDesc *desc) {
    Check check = {host, "LightRendererDesc", AF_OK};
    const AfBlockSource *blocks = &desc->blocks;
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
    return check.result == AF_OK ? af_settings_check(host, &desc->settings) : check.result;
}

static bool make_cpu_half(LightRenderer *renderer, const LightRendererDesc *desc) {
    Host *host = &renderer->host;
    BlockCache *cache = &renderer->cache;
    af_block_cache_init(cache, host, &renderer->types, &renderer->clock, &desc->blocks,
                        desc->cached_sections);
    af_frame_init(&renderer->frame, host, desc->blocks.grid_offset);
    af_frame_init(&renderer->last_frame, host, desc->blocks.grid_offset);
    af_id_bricks_init(&renderer->solids, cache, &renderer->words);
    renderer->emitters = (Emitters){.cache = cache, .seed = desc->seed};
    af_skyline_init(&renderer->skyline, cache);
    af_sun_init(&renderer->sun, &renderer->skyline);
    renderer->bricks.cache = cache;
    renderer->pages = (PageTable){
        .clusters = &renderer->lists, .id_bricks = &renderer->solids, .bricks = &renderer->bricks};
    renderer->classifier.host = host;
    renderer->dust.seed = desc->seed;
    const Context *context = &renderer->device.context;
    const LightSlots *points = &renderer->lights.point_slots;
    return af_block_types_init(&renderer->types, host) &&
           af_lights_init(&renderer->lights, host, &renderer->clock, desc->room) &&
           af_enclosure_init(&renderer->enclosure, cache, &renderer->skyline, points->slot_count) &&
           af_draw_lists_init(&renderer->draw_lists, cache) &&
           af_pool_init(&renderer->records, host,
                        af_pool_texture_most_rows(context, RECORD_WORDS)) &&
           af_pool_init(&renderer->words, host, af_pool_texture_most_rows(context, 1)) &&
           af_clusters_init(&renderer->lists, cache, &renderer->words, points->slot_count) &&
           af_bounce_init(&renderer->bounce, cache, &renderer->records, renderer->lists.sweep);
}

static void free_cpu_half(LightRenderer *renderer) {
    Host *host = &renderer->host;
    af_scene_pass_free(&renderer->light_pass, host);
    af_air_plan_free(&renderer->haze, host);
    af_dust_free(&renderer->dust, host);
    af_bloom_free(&renderer->sparks, host);
    af_tile_classifier_free(&renderer->classifier);
    af_page_table_free(&renderer->pages, host);
    af_baked_bricks_free(&renderer->bricks, host);
    af_id_bricks_free(&renderer->solids, host);
    af_bounce_free(&renderer->bounce, host);
    af_sun_free(&renderer->sun, host);
    af_clusters_free(&renderer->lists, host);
    af_point_records_free(&renderer->points, host);
    af_pool_free(&renderer->words);
    af_pool_free(&renderer->records);
    af_draw_lists_free(&renderer->draw_lists, host);
    af_enclosure_free(&renderer->enclosure, host);
    af_skyline_free(&renderer->skyline, host);
    af_lights_free(&renderer->lights);
    af_emitters_free(&renderer->emitters, host);
    af_frame_free(&renderer->last_frame);
    af_frame_free(&renderer->frame);
    af_cookies_free(&renderer->cookies, host);
    af_block_cache_free(&renderer->cache);
    af_block_types_free(&renderer->types);
    af_callback_list_free(&renderer->after_lights, host);
}

static AfResult make_gl_half(LightRenderer *renderer) {
    Device *device = &renderer->device;
    State game;
    af_state_take_over(&device->context, &game, true);
    af_target_init(&renderer->target, &device->context, (GLuint)game.target.draw_framebuffer);
    af_air_pass_init(&renderer->air);
    af_bounce_pass_init(&renderer->bounce_pass);
    const bool is_made = af_device_init(device) &&
                         af_resources_init(&renderer->resources, &device->context) &&
                         af_shadow_maps_init(&renderer->shadow_maps, device);
    af_state_restore(&device->context, &game);

    /* A guess at the first view. */
    AfView view = AfView_defaults();
    view.lightmap = renderer->resources.lightmap_bytes;
    return is_made ? af_renderer_prepare(renderer, &view) : AF_OUT_OF_MEMORY;
}

static void free_gl_half(LightRenderer *renderer) {
    Context *context = &renderer->device.context;
    af_air_pass_free(&renderer->air, context);
    af_bounce_pass_free(&renderer->bounce_pass, context);
    af_sprite_layer_free(&renderer->sprites, context);
    af_shadow_maps_free(&renderer->shadow_maps, context);
    af_resources_free(&renderer->resources, context);
    af_target_free(&renderer->target, context);
    af_device_free(&renderer->device);
}

static void free_renderer(LightRenderer *renderer) {
    free_gl_half(renderer);
    free_cpu_half(renderer);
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
    LightRenderer *made = result == AF_OK ? af_allocate(&host, sizeof *made) : NULL;
    if (!made) {
        return result == AF_OK ? AF_OUT_OF_MEMORY : result;
    }
    made->host = host;
    made->settings = desc->settings;
    made->device.context = context;
    made->device.context.host = &made->host;
    result = make_cpu_half(made, desc) ? make_gl_half(made) : AF_OUT_OF_MEMORY;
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
    return renderer->cache.is_reading ? af_report(&renderer->host, AF_CALLED_FROM_CALLBACK,
                                                  "%s cannot be called from the block source", call)
                                      : AF_OK;
}

AfResult af_renderer_refuse_callbacks(LightRenderer *renderer, const char *call) {
    return renderer->is_in_view || renderer->cache.is_reading
               ? af_report(&renderer->host, AF_CALLED_FROM_CALLBACK,
                           "%s cannot be called from a callback", call)
               : AF_OK;
}

AfResult af_renderer_prepare(LightRenderer *renderer, const AfView *view) {
    Device *device = &renderer->device;
    Features shared =
        af_settings_features(&renderer->settings) | af_target_features(&renderer->target, view);
    if (af_ambient_has_baked_light(&renderer->cache, view)) {
        shared |= renderer->cache.source.fill_levels ? FEATURE_BAKED_LEVELS : FEATURE_BAKED_COLORS;
    }
    return af_program_cache_prepare(&device->programs, &device->context, shared) ? AF_OK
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

AfFrame *LightRenderer_frame(LightRenderer *renderer) {
    return renderer ? &renderer->frame : NULL;
}

void LightRenderer_settle(LightRenderer *renderer) {
    if (renderer) {
        renderer->will_settle = true;
    }
}

void af_renderer_begin_frame(LightRenderer *renderer, double time) {
    af_clock_advance(&renderer->clock, time, renderer->will_settle);
    af_block_cache_begin_frame(&renderer->cache, renderer->settings.blocks.reads_per_frame);
    af_mesh_cache_begin_frame(&renderer->draw_lists.meshes,
                              renderer->settings.occluders.quads_per_frame);
    af_clusters_begin_frame(&renderer->lists);
    af_skyline_begin_frame(&renderer->skyline);
    af_id_bricks_begin_frame(&renderer->solids);
    af_baked_bricks_begin_frame(&renderer->bricks);
    renderer->shadow_maps.tiles_drawn = 0;
    renderer->light_pass.pixels_shaded = 0;
    renderer->device.context.bytes_uploaded = 0;
    renderer->frame_has_begun = true;
}

static AfLightCounts counts_of(AfLightCounts counts, uint32_t offered, const LightSlots *slots) {
    return (AfLightCounts){offered, offered > slots->capacity ? offered - slots->capacity : 0,
                           counts.drawn};
}

static AfStats stats_of_frame(const LightRenderer *renderer) {
    AfStats stats = renderer->stats;
    stats.beams = counts_of(stats.beams, renderer->frame.beam_count, &renderer->lights.beam_slots);
    stats.points =
        counts_of(stats.points, renderer->frame.point_count, &renderer->lights.point_slots);
    stats.glows = counts_of(stats.glows, renderer->frame.glow_count, &renderer->lights.glow_slots);
    stats.sections_read = renderer->cache.reads;
    stats.sections_meshed = renderer->draw_lists.meshes.sections_built;
    stats.quads_meshed = renderer->draw_lists.meshes.faces_built;
    stats.tiles_drawn = renderer->shadow_maps.tiles_drawn;
    stats.points_swept = renderer->lists.points_swept;
    stats.lists_built = renderer->lists.lists_built;
    stats.pixels_shaded = renderer->light_pass.pixels_shaded;
    stats.bytes_uploaded = renderer->device.context.bytes_uploaded;
    stats.heap_bytes = renderer->host.heap_bytes;
    stats.gpu_bytes = renderer->device.context.gpu_bytes;
    return stats;
}

void LightRenderer_endFrame(LightRenderer *renderer) {
    if (!renderer || af_renderer_refuse_callbacks(renderer, __func__) != AF_OK) {
        return;
    }
    /* Even a frame with no view ages the caches. Only one with a view can settle them. */
    if (!renderer->frame_has_begun) {
        af_renderer_begin_frame(renderer, renderer->clock.time);
    }
    renderer->last_stats = stats_of_frame(renderer);
    renderer->stats = (AfStats){0};
    renderer->frame_has_begun = false;
    renderer->clock.settling = false;
    af_frame_retire(&renderer->frame, &renderer->last_frame);
}

AfStats LightRenderer_stats(const LightRenderer *renderer) {
    return renderer ? renderer->last_stats : (AfStats){0};
}
