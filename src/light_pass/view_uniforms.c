#include "light_pass/view_uniforms.h"

#include "ambient/ambient.h"
#include "camera/clip_state.h"
#include "frame/sun_cookie.h"

#include "shared/layouts.h"

#include <float.h>

#define MIN_SURFACE_OFFSET 0.002f /* blocks */
/* What rounding in a game's matrices and in the rasteriser does to a depth near 1. */
#define FLOAT_DEPTH_ERROR 3.0e-7f
#define FINEST_DEPTH_ERROR 1.0e-12f
#define THINNEST_FOG_BAND 1.0e-3f /* blocks */
#define SHAPING_DIRECTNESS 0.5f   /* from which the cache shapes the sky's light in full */
#define THICKEST_FOG 100.0f       /* times the distance at which exponential fog hides 63% */
/* Shafts take only this power of a room's exposure, or they would fill it with white. */
#define SHAFT_EXPOSURE 0.35f

_Static_assert(SHOW_LIGHT == AF_SHOW_LIGHT && SHOW_AIR == AF_SHOW_AIR &&
                   SHOW_NORMALS == AF_SHOW_NORMALS && SHOW_AMBIENT == AF_SHOW_AMBIENT &&
                   SHOW_ATLAS == AF_SHOW_ATLAS && SHOW_BOUNCE == AF_SHOW_BOUNCE &&
                   SHOW_SUN == AF_SHOW_SUN && SHOW_COST == AF_SHOW_COST &&
                   SHOW_GLINTS == AF_SHOW_GLINTS,
               "shaders know the debug views by their public values");

static void write_matrices(ViewBlock *block, const TileGrid *grid) {
    const double half_width = 0.5 * grid->view.width;
    const double half_height = 0.5 * grid->view.height;
    const double center_x = grid->view.x + half_width;
    const double center_y = grid->view.y + half_height;
    const Matrix pixel_from_clip = {
        {{half_width, 0, 0, 0}, {0, half_height, 0, 0}, {0, 0, 1, 0}, {center_x, center_y, 0, 1}}};
    const Matrix clip_from_pixel = {{{1 / half_width, 0, 0, 0},
                                     {0, 1 / half_height, 0, 0},
                                     {0, 0, 1, 0},
                                     {-center_x / half_width, -center_y / half_height, 0, 1}}};
    const Matrix there = af_matrix_product(&pixel_from_clip, &grid->camera->clip_from_block);
    const Matrix back = af_matrix_product(&grid->camera->block_from_clip, &clip_from_pixel);
    block->u_pixel_from_position = af_matrix_to_floats(&there);
    block->u_position_from_pixel = af_matrix_to_floats(&back);
}

static float depth_error(AfDepthConvention convention, const Precision *precision) {
    const bool keeps_small_values =
        convention.zero_to_one && af_stored_depths(convention).at_far == 0.0;
    const float step = precision->depth_is_float ? 0.0f : ldexpf(1.0f, -precision->depth_bits);
    return step + (keeps_small_values ? FINEST_DEPTH_ERROR : FLOAT_DEPTH_ERROR);
}

static void write_camera(ViewBlock *block, const TileGrid *grid) {
    const AfRect visible = grid->visible;
    const AfRect canvas = af_tile_grid_canvas(grid);
    write_matrices(block, grid);
    block->u_eye = grid->camera->eye;
    block->u_near_plane = grid->camera->planes[CAMERA_NEAR_PLANE];
    block->u_viewport =
        (Int4){visible.x, visible.y, visible.x + visible.width - 1, visible.y + visible.height - 1};
    block->u_canvas_size = (Int2){canvas.width, canvas.height};
    block->u_pixels_per_block = grid->scale;
    block->u_surface_offset = MIN_SURFACE_OFFSET + grid->camera->rounding;
    block->u_depth_wobble = grid->camera->depth_wobble;
}

static void write_target(ViewBlock *block, AfDepthConvention convention,
                         const Precision *precision) {
    for (int32_t i = 0; i < precision->samples; i++) {
        block->u_sample_offsets[i].x = precision->sample_offsets[i].x;
        block->u_sample_offsets[i].y = precision->sample_offsets[i].y;
    }
    block->u_sample_count = precision->samples;
    const StoredDepths depths = af_stored_depths(convention);
    block->u_depth_scale = (float)(1.0 / (depths.at_near - depths.at_far));
    block->u_depth_offset = -(float)depths.at_far * block->u_depth_scale;
    block->u_depth_error = depth_error(convention, precision) * fabsf(block->u_depth_scale);
    block->u_nearest_lit_depth = (float)af_nearest_lit_depth(convention);
    block->u_color_step = precision->color_step;
}

static void write_fog(ViewBlock *block, const AfFog *fog) {
    static const vec3s weights[] = {[AF_FOG_RADIAL] = {{1, 0, 0}},
                                    [AF_FOG_HORIZONTAL] = {{1, -1, 0}},
                                    [AF_FOG_PLANAR] = {{0, 0, 1}}};
    block->u_fog_curve = FOG_POWER;
    block->u_fog_exponent = 1.0f;
    block->u_fog_limit = 1.0f;
    if (fog->curve == AF_FOG_NONE) {
        return;
    }
    block->u_fog_weights = weights[fog->shape];
    block->u_fog_color = af_color(fog->color);
    block->u_fog_exponent = fog->curve == AF_FOG_SMOOTH ? 1.0f : fog->exponent;
    if (fog->curve == AF_FOG_EXPONENTIAL) {
        block->u_fog_curve = FOG_EXPONENTIAL;
        block->u_fog_scale = fog->density;
        block->u_fog_limit = THICKEST_FOG;
    } else {
        block->u_fog_curve = fog->curve == AF_FOG_SMOOTH ? FOG_SMOOTH : FOG_POWER;
        block->u_fog_scale = 1.0f / fmaxf(fog->end - fog->start, THINNEST_FOG_BAND);
        block->u_fog_offset = -fog->start * block->u_fog_scale;
    }
}

static void write_land(ViewBlock *block, const HeightMap *land, AfCoord camera_block) {
    const AfCoord ceilings = af_coord_sub(land->ceilings_corner, camera_block);
    block->u_camera_block_y = camera_block.y;
    block->u_camera_block_xz = (Int2){camera_block.x, camera_block.z};
    block->u_heights_address = (int32_t)land->heights.address;
    block->u_ceilings_origin = (Int2){ceilings.x, ceilings.z};
    block->u_ceilings_address = (int32_t)land->ceilings.address;
    block->u_high_boxes_address = (int32_t)af_record_address(land->high_boxes);
    block->u_high_boxes_end = block->u_high_boxes_address + 2 * (int32_t)land->high_box_count;
}

static void write_sun(ViewBlock *block, const ViewContext *context, const ShadowPlan *shadows) {
    const SunCascades *sun = &shadows->sun;
    const SunRecords *records = &shadows->sun_records;
    if (sun->side == 0) {
        return;
    }
    const AfCoord corner = {-SUN_COLUMNS / 2, 0, -SUN_COLUMNS / 2};
    const AfCoord first = af_coord_sub(
        af_first_block(af_coord_add(sun->view->bounds.center, corner)), context->camera->block);
    block->u_sun_direction = af_vec3(context->frame->sun.direction);
    block->u_sun_direct_fraction = records->light.direct_fraction;
    block->u_sun_light = records->light.color;
    block->u_sun_haze = records->light.haze;
    block->u_open_air_density = records->light.open_air_density;
    block->u_sun_distance = sun->max_distance;
    block->u_cascade_radius = sun->view->cascades[0].radius;
    block->u_cascade_texel_width = sun->view->cascades[0].texel;
    block->u_cascades_address = (int32_t)af_record_address(records->cascades);
    block->u_sun_floors_origin = (Int2){first.x, first.z};
    block->u_sun_floors_address = (int32_t)records->floors.address;

    block->u_eye_sky_level = sun->view->light.surroundings.sky;
    block->u_eye_ambient_peak =
        glms_vec3_max(af_ambient_of_sky(context->view, block->u_eye_sky_level));
}

static void write_sun_cookie(ViewBlock *block, const ViewContext *context, const Cookies *cookies) {
    const AfSun *sun = &context->frame->sun;
    if (af_sun_has_cookie(sun, cookies)) {
        const vec2s place =
            af_sun_cookie_place(sun, af_corner_of(context->camera->block), context->view->time);
        block->u_sun_cookie =
            (vec4s){{place.x, place.y, 1.0f / sun->cookie_size, (float)sun->cookie}};
    }
}

static void write_full_lighting(ViewBlock *block, const CameraExposure *exposure) {
    const Illumination *light = &exposure->light;
    block->u_sun_direction = light->sun_direction;
    block->u_sun_light = light->sun;
    block->u_sun_haze *= powf(fmaxf(exposure->gains.daylight, 1.0f), SHAFT_EXPOSURE - 1.0f);
    block->u_sky_light = light->sky;
    block->u_floor_light = light->floor;
    block->u_lamp_gain = light->lamp_factor;
    block->u_light_near_eye = glms_vec3_scale(af_illumination_sum(light, exposure->light_nearby),
                                              1.0f - exposure->openness);
    block->u_eye_openness = exposure->openness;
}

static void write_world_light(ViewBlock *block, const WorldLight *world,
                              const ViewContext *context) {
    const WorldPages *pages = &world->pages;
    const AfCoord camera_block = context->camera->block;
    const float directness = context->frame->sun.directness;
    block->u_world_bounce = context->settings->bounce.strength;
    if (af_bounds_empty(pages->window)) {
        return;
    }
    block->u_world_origin = af_coord_sub(af_first_block(pages->window.min), camera_block);
    block->u_world_layers = af_bounds_size(pages->window).y;
    block->u_world_pages_address = (int32_t)pages->span.address;
    const FaceStore *store = &world->sections.store;
    block->u_faces_address =
        store->tile_room > 0 ? (int32_t)af_pool_tail_address(&store->pools->records) / RECORD_WORDS
                             : 0;
    block->u_world_bottom = af_max(context->cache->source.min_y - camera_block.y, INT16_MIN);
    block->u_daylight_distance = world->needs.daylight_distance;
    block->u_lamp_distance = world->needs.lamp_distance;
    block->u_sky_shaping = glm_smoothstep(0.0f, SHAPING_DIRECTNESS, directness);
    block->u_world_haze = world->lamplit.count > 0 ? af_lamp_haze(context) : 0.0f;
}

static void write_fluids(ViewBlock *block, const FluidMap *map, const ViewContext *context) {
    const AfCoord eye = context->camera->block;
    block->u_wave_offset = (vec2s){{(float)(eye.x % WAVE_PERIOD), (float)(eye.z % WAVE_PERIOD)}};
    block->u_fluid_top = (float)INT16_MIN;
    if (map->held_count > 0) {
        block->u_fluid_origin = af_coord_sub(af_first_block(map->window.min), eye);
        block->u_fluid_pages_address = (int32_t)map->span.address;
        block->u_fluid_kinds_address = (int32_t)af_record_address(map->kinds.records);
        block->u_fluid_top = (float)(map->top - eye.y);
        block->u_fluid_haze = af_sun_haze(context);
    }
}

static void write_shine(ViewBlock *block, const ViewContext *context) {
    static const vec3s pale_blue = {{0.62f, 0.76f, 0.95f}};
    const AfView *view = context->view;
    const vec3s guess = view->fog.curve != AF_FOG_NONE
                            ? af_color(view->fog.color)
                            : glms_vec3_mul(pale_blue, block->u_open_sky);
    block->u_sky_color =
        glms_vec3_eq(af_color(view->sky_color), 0.0f) ? guess : af_color(view->sky_color);
    block->u_wetness = view->wetness;
    block->u_shine_distance = context->settings->sun.distance;
}

static void write_solids(ViewBlock *block, const Solids *solids, AfCoord camera_block) {
    const PageTable *pages = &solids->pages;
    const ShapeRecords *shapes = &solids->shapes;
    block->u_pages_origin = af_coord_sub(af_first_block(pages->window.min), camera_block);
    block->u_pages_size = af_bounds_size(pages->window);
    block->u_pages_address = (int32_t)af_record_address(pages->span);
    block->u_points_address = (int32_t)af_record_address(solids->points.span);
    block->u_shapes_address = (int32_t)af_record_address(shapes->shapes);
    block->u_looks_address = (int32_t)shapes->looks.address;
    block->u_last_shape = shapes->last_id;
    block->u_alpha_mask_size = shapes->alpha_mask_size;
    block->u_alpha_mask_address = (int32_t)shapes->alpha_mask.address;
    block->u_alpha_mask_row_words = shapes->alpha_mask_row_words;
}

ViewBlock af_view_block(const ViewSources *sources) {
    const ViewContext *context = sources->context;
    const AfView *view = context->view;
    const AfSettings *settings = context->settings;
    const vec3s open_sky = af_ambient_of_sky(view, 1.0f);
    ViewBlock block = {
        .u_open_sky = open_sky,
        .u_open_sky_peak = fmaxf(glms_vec3_max(open_sky), FLT_EPSILON),
        .u_drawn_light_scale = sources->ambient.taps_per_pixel,
        .u_lamps_use_estimate = sources->ambient.for_lamps,
        .u_has_sky_channel = context->cache->source.fill_colors_and_sky != NULL,
        .u_beams_address = (int32_t)af_record_address(sources->shadows->beams.span),
        .u_inverse_atlas_width = 1.0f / (float)af_atlas_width(&sources->shadows->atlas),
        .u_air_samples = (int32_t)settings->light_pass.air_samples,
        .u_air_scale = 1.0f / (float)sources->air->downscale,
        .u_sun_air_samples = sources->air->sun_samples,
        .u_bounce_scale = sources->has_bounce
                              ? (float)BOUNCE_SIDE / (float)(MAX_TILES * sources->grid->tile_side)
                              : 0.0f,
        .u_has_crowds = sources->has_crowds,
        .u_dust_time = (float)(view->time - DUST_PERIOD * floor(view->time / DUST_PERIOD)),
        .u_dust_distance = settings->dust.distance,
        .u_show = (int32_t)settings->light_pass.show,
    };
    write_camera(&block, sources->grid);
    write_target(&block, view->depth, sources->precision);
    block.u_farthest_lit_depth = fmaxf(sources->depth_bounds.farthest - block.u_depth_error, 0.0f);
    write_fog(&block, &view->fog);
    write_sun(&block, context, sources->shadows);
    if (sources->land) {
        write_land(&block, sources->land, context->camera->block);
    }
    write_world_light(&block, sources->world_light, context);
    if (sources->exposure) {
        write_full_lighting(&block, sources->exposure);
    }
    write_fluids(&block, sources->fluids, context);
    write_sun_cookie(&block, context, sources->cookies);
    write_shine(&block, context);
    write_solids(&block, sources->solids, context->camera->block);
    return block;
}
