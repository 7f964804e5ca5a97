#include "light_pass/view_uniforms.h"

#include "ambient/ambient.h"

#include "shared/layouts.h"

#include <float.h>

#define MIN_SURFACE_OFFSET 0.002f /* blocks */
/* What rounding in a game's matrices and in the rasteriser does to a depth near 1. */
#define FLOAT_DEPTH_ERROR 3.0e-7f
#define FINEST_DEPTH_ERROR 1.0e-12f
#define THINNEST_FOG_BAND 1.0e-3f /* blocks */
#define THICKEST_FOG 100.0f       /* times the distance at which exponential fog hides 63% */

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

float af_depth_error(AfDepthConvention convention, const Precision *precision) {
    const bool keeps_small_values = convention.reversed && convention.zero_to_one;
    const float step = precision->depth_is_float ? 0.0f : ldexpf(1.0f, -precision->depth_bits);
    return step + (keeps_small_values ? FINEST_DEPTH_ERROR : FLOAT_DEPTH_ERROR);
}

static vec4s depth_uniform(AfDepthConvention convention, const Precision *precision) {
    return (vec4s){{convention.reversed ? 0.0f : 1.0f, convention.reversed ? 1.0f : -1.0f,
                    af_depth_error(convention, precision), 1.0f - convention.unlit_nearer_than}};
}

static void write_fog(ViewBlock *block, const AfFog *fog) {
    static const vec4s axes[] = {[AF_FOG_RADIAL] = {{1, 0, 0, 0}},
                                 [AF_FOG_HORIZONTAL] = {{1, -1, 0, 0}},
                                 [AF_FOG_PLANAR] = {{0, 0, 1, 0}}};
    if (fog->curve == AF_FOG_NONE) {
        block->u_fog_curve = (vec4s){{0.0f, 0.0f, 1.0f, 1.0f}};
        return;
    }
    block->u_fog_axes = axes[fog->shape];
    if (fog->curve == AF_FOG_EXPONENTIAL) {
        block->u_fog_curve = (vec4s){{fog->density, 0.0f, fog->exponent, THICKEST_FOG}};
        block->u_fog_color = glms_vec4(af_color(fog->color), 2.0f);
        return;
    }
    const bool is_smooth = fog->curve == AF_FOG_SMOOTH;
    const float scale = 1.0f / fmaxf(fog->end - fog->start, THINNEST_FOG_BAND);
    block->u_fog_curve =
        (vec4s){{scale, -fog->start * scale, is_smooth ? 1.0f : fog->exponent, 1.0f}};
    block->u_fog_color = glms_vec4(af_color(fog->color), is_smooth ? 1.0f : 0.0f);
}

ViewBlock af_view_block(const ViewContext *context, const TileGrid *grid,
                        const Precision *precision) {
    const Camera *camera = context->camera;
    const AfView *view = context->view;
    const AfSettings *settings = context->settings;
    const AfRect visible = grid->visible;
    const AfRect canvas = af_tile_grid_canvas(grid);
    const double dust_time = view->time - DUST_PERIOD * floor(view->time / DUST_PERIOD);
    const vec3s open_sky = af_ambient_of_sky(view, 1.0f);
    ViewBlock block = {
        .u_eye = camera->eye,
        .u_near_plane = camera->planes[CAMERA_NEAR_PLANE],
        .u_depth = depth_uniform(view->depth, precision),
        .u_precision = {{MIN_SURFACE_OFFSET + camera->rounding, precision->color_step,
                         af_tile_grid_scale(grid),
                         (float)BOUNCE_SIDE / (float)(MAX_TILES * grid->tile_side)}},
        .u_open_sky = glms_vec4(open_sky, fmaxf(glms_vec3_max(open_sky), FLT_EPSILON)),
        .u_dust = {{(float)dust_time, settings->dust.distance, 0.0f, 0.0f}},
        .u_viewport = {visible.x, visible.y, visible.x + visible.width - 1,
                       visible.y + visible.height - 1},
        .u_canvas = {canvas.width, canvas.height, precision->samples,
                     (int32_t)settings->light_pass.show},
        .u_pages_size = {.w = (int32_t)settings->light_pass.air_samples},
    };
    write_matrices(&block, grid);
    write_fog(&block, &view->fog);
    for (int32_t i = 0; i < precision->samples; i++) {
        block.u_sample_offsets[i].x = precision->sample_offsets[i].x;
        block.u_sample_offsets[i].y = precision->sample_offsets[i].y;
    }
    return block;
}
