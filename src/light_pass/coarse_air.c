#include "light_pass/coarse_air.h"

#include "shared/strengths.h"

/* The texels in a tile, for each sample along a ray. By default a tile has 3x3. */
#define TEXELS_PER_SAMPLE 0.75f
#define NARROWEST_TEXEL 2.0f /* texels of the air */
#define SMALLEST_SPLIT 1.5f  /* cores; a point with a shorter range goes on to no coarser level */
#define NEAREST_CLIP_W 1.0e-3f
#define CROWDED_COVERAGE 12.0f /* views; from here on the second level saves more than it costs */

void af_coarse_air_free(CoarseAir *coarse, Host *host) {
    for (size_t i = 0; i < COARSE_LEVELS; i++) {
        af_air_quads_free(&coarse->levels[i].points, host);
    }
}

void af_coarse_air_begin(CoarseAir *coarse, const TileGrid *grid, int32_t air_downscale,
                         uint32_t air_samples, float coverage) {
    const int32_t across[COARSE_LEVELS] = {
        (int32_t)lrintf(sqrtf(TEXELS_PER_SAMPLE * (float)air_samples)), 1};
    const bool is_worth_it =
        (float)grid->tile_side >= NARROWEST_TEXEL * (float)(air_downscale * across[0]);
    int32_t row = af_tile_grid_canvas(grid).height / AIR_DOWNSCALE;
    for (size_t i = 0; i < COARSE_LEVELS; i++) {
        CoarseLevel *level = &coarse->levels[i];
        level->side = (float)grid->tile_side / (float)across[i];
        level->texels =
            (AfRect){0, row, across[i] * grid->columns, is_worth_it ? across[i] * grid->rows : 0};
        row += level->texels.height;
        af_air_quads_clear(&level->points);
    }
    coarse->point_count = 0;
    coarse->level_count = !is_worth_it ? 0 : coverage < CROWDED_COVERAGE ? 1 : COARSE_LEVELS;
}

Quad af_coarse_air_locate(const CoarseAir *coarse, uint32_t level, Quad quad) {
    const CoarseLevel *own = &coarse->levels[level];
    const bool is_last = level + 1 >= coarse->level_count;
    af_put_float(quad.words, COARSE_SIDE, own->side);
    quad.words[COARSE_FIRST_ROW] = (uint32_t)own->texels.y;
    af_put_float(quad.words, COARSER_SIDE, is_last ? 0.0f : own[1].side);
    quad.words[COARSER_FIRST_ROW] = (uint32_t)(own->texels.y + own->texels.height);
    return quad;
}

static vec4s overlap_of(vec4s a, vec4s b) {
    return (vec4s){{fmaxf(a.x, b.x), fmaxf(a.y, b.y), fminf(a.z, b.z), fminf(a.w, b.w)}};
}

/* Adds the part of a quad that is not left to the level with texels of this side. */
static void add_core(Quads *quads, Host *host, const TileGrid *grid, Quad quad, vec3s peak,
                     float side) {
    const float radius = sqrtf(fmaxf(glm_pow2(CORE_TEXELS * side) - glm_pow2(peak.z), 0.0f));
    const vec4s square = {{peak.x - radius, peak.y - radius, peak.x + radius, peak.y + radius}};
    quad.rect = overlap_of(quad.rect, af_tile_grid_clip_of_pixels(grid, square));
    af_put_float(quad.words, COARSER_SIDE, side);
    if (quad.rect.x < quad.rect.z && quad.rect.y < quad.rect.w) {
        af_quads_add(quads, host, quad);
    }
}

/* The coarse air has too few offsets to spread its samples along a line. */
void af_coarse_air_add_point(CoarseAir *coarse, Host *host, const TileGrid *grid,
                             const Point *point, Quad whole, bool is_wet, AirQuads *cores) {
    vec4s clip =
        af_camera_project(grid->camera, af_relative(point->desc->position, grid->camera->block));
    clip.w = fmaxf(clip.w, NEAREST_CLIP_W);
    const float range = point->desc->range * grid->scale / clip.w; /* pixels */
    const vec2s pixel = af_tile_grid_pixel(grid, clip);
    const vec3s peak = {{pixel.x, pixel.y, range / sqrtf(POINT_AIR_SHARPNESS)}};
    af_put_vec3(whole.words, AIR_CORE, peak);
    Quads *quads = af_air_quads_of(cores, is_wet);
    for (uint32_t i = 0; i < coarse->level_count && !af_lamp_is_line(point->lamp) &&
                         range >= SMALLEST_SPLIT * CORE_TEXELS * coarse->levels[i].side;
         i++) {
        add_core(quads, host, grid, whole, peak, coarse->levels[i].side);
        coarse->point_count++;
        whole = af_coarse_air_locate(coarse, i, whole);
        quads = af_air_quads_of(&coarse->levels[i].points, is_wet);
    }
    af_put_float(whole.words, COARSER_SIDE, 0.0f);
    af_quads_add(quads, host, whole);
}
