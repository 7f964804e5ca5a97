#include "bloom/bright_pass.h"

#include "ambient/ambient.h"
#include "bloom/sprite.h"

#include "shared/faces.h"

#define TIGHT_FRACTION 0.16f /* of the sources' light */
#define WIDE_FRACTION 0.12f
#define BRIGHTEST_TIGHT                                                                            \
    0.8f /* linear; each blur rolls off toward this, or a field of lamps would be a veil */
#define BRIGHTEST_WIDE 0.15f
#define TIGHT_TAP_SPACING 1.2f /* texels */
#define WIDE_TAP_SPACING 2.0f  /* so that each bilinear tap has four texels to itself */
#define WIDE_WIDTH 0.045f      /* of the view's height, as is the next */
#define WIDE_RADIUS 0.13f
#define FINEST_WIDE_WIDTH 5.5f /* texels; a finer halo would shimmer among the tiles */

/* A splat's light is that of a face of this many views' heights, times the lamp's own width. It so
 * falls with distance and not with its square, and a far lamp still shows. */
#define SPLAT_HEIGHT 0.06f
#define WIDEST_LAMP 0.03f     /* of the view's height; a nearer lamp gets little brighter */
#define FLAME_RADIUS 0.1f     /* blocks; a splat's standard deviation, as is the next */
#define CUBE_RADIUS 0.3f      /* times the square root of a group's blocks */
#define FINEST_DEVIATION 0.6f /* texels; the sum of a finer Gaussian depends on where it falls */
#define OFF_CENTER 0.45f      /* blocks from a face, within which a light is not in the middle */
#define FAINTEST_SPLAT 1.0e-3f

/* Daylight blooms in full for an eye with the first sky level, and not at all from the second. */
#define DARK_SKY_LEVEL 0.45f
#define BRIGHT_SKY_LEVEL 0.85f
#define NIGHT_AMBIENT 0.3f /* of the open sky, under which it does not bloom either */
#define DAY_AMBIENT 0.8f
#define DAYTIME_FRACTION 0.3f /* of the bloom of lamps, for an eye in open daylight */

enum {
    TIGHT_TAPS = 2,
    FEWEST_WIDE_TAPS = 13,
    MOST_WIDE_TAPS = 21,
    GROUP_RADIUS = 3 /* blocks from an emitter to the farthest that is merged into it */
};

typedef struct Planner {
    BrightPlan *plan;
    const BrightScene *scene;
    Host *host;
    float texel_side; /* pixels */
    TileMask picture, sources;
} Planner;

void af_bright_plan_free(BrightPlan *plan, Host *host) {
    af_release(host, plan->picture.quads);
    af_release(host, plan->splats.quads);
    af_release(host, plan->in_air.quads);
}

/* Both are 0..1, and both are 0 by night or with no sun. */
typedef struct Adaptation {
    float to_dark, to_day; /* how far the eye is used to each, while it is day outside */
} Adaptation;

static Adaptation adaptation_of(const BrightScene *scene) {
    const SunView *sun = scene->sun->view;
    if (scene->sun->side == 0) {
        return (Adaptation){0};
    }
    const float open_sky = glms_vec3_max(af_ambient_of_sky(scene->context->view, 1.0f));
    const float day = glm_smoothstep(NIGHT_AMBIENT, DAY_AMBIENT, open_sky) *
                      af_sun_fades_at(&sun->fades, af_section_of(scene->context->camera->block));
    const float outdoors =
        glm_smoothstep(DARK_SKY_LEVEL, BRIGHT_SKY_LEVEL, sun->light.surroundings.sky);
    return (Adaptation){day * (1.0f - outdoors), day * outdoors};
}

/* Nothing in a lamp's own block hides it. Returns the depth that this takes, in blocks. */
static float depth_within_block(const Camera *camera, vec3s position, vec3s to_eye) {
    float to_exit = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const float within = position.raw[axis] - floorf(position.raw[axis]);
        const float to_side = to_eye.raw[axis] > 0.0f ? 1.0f - within : within;
        to_exit = glm_min(to_exit, to_side / (fabsf(to_eye.raw[axis]) + FLT_EPSILON));
    }
    return -to_exit * glms_vec3_dot(to_eye, camera->forward);
}

/* A light that stands before a face is in the middle of its block along the other two axes. */
static vec3s onto_face(vec3s position) {
    for (int axis = 0; axis < 3; axis++) {
        const float nearest = roundf(position.raw[axis]);
        position.raw[axis] =
            fabsf(position.raw[axis] - nearest) < OFF_CENTER ? nearest : position.raw[axis];
    }
    return position;
}

typedef struct LampBlock {
    AfPosition position;
    vec3s color; /* linear, after every fade */
    uint32_t block_count;
    bool is_inside; /* as an Emitter's */
    bool is_cube;   /* Up close, it has pixels enough to need no splat. */
} LampBlock;

/* In square pixels. */
static float splat_area(const Planner *planner, const LampBlock *lamp, float scale) {
    const float height = (float)planner->scene->grid->view.height;
    const float resolved =
        glm_smoothstep(UNRESOLVED_WIDTH, RESOLVED_WIDTH, scale / planner->texel_side);
    const float width = scale / (1.0f + scale / (WIDEST_LAMP * height));
    return SPLAT_HEIGHT * height * width * sqrtf((float)lamp->block_count) *
           (lamp->is_cube ? 1.0f - resolved : 1.0f);
}

/* The scene is probed where the light is, since a face would hide some probes of its own. */
static void add_splat(Planner *planner, const LampBlock *lamp) {
    const TileGrid *grid = planner->scene->grid;
    const Camera *camera = grid->camera;
    const vec3s light = af_relative(lamp->position, camera->block);
    const vec3s center = lamp->is_inside ? light : onto_face(light);
    const vec3s to_eye = af_sprite_to_eye(camera, light);
    const float facing =
        lamp->is_inside ? 1.0f
                        : glms_vec3_dot(to_eye, glms_vec3_normalize(glms_vec3_sub(light, center)));
    if (facing <= 0.0f) {
        return;
    }
    const float sinking =
        SPRITE_SINKING + (lamp->is_inside ? depth_within_block(camera, light, to_eye) : 0.0f);
    const float radius =
        lamp->is_cube ? CUBE_RADIUS * sqrtf((float)lamp->block_count) : FLAME_RADIUS;
    SpritePlace place;
    SpritePlace drawn;
    if (!af_sprite_place(grid, light, radius, sinking, &place) ||
        !af_sprite_place(grid, center, radius, sinking, &drawn)) {
        return;
    }
    const float deviation =
        glms_vec2_norm((vec2s){{radius * place.scale, FINEST_DEVIATION * planner->texel_side}});
    const vec3s peak =
        glms_vec3_scale(lamp->color, facing * splat_area(planner, lamp, place.scale) /
                                         (2.0f * GLM_PIf * glm_pow2(deviation)));
    const vec4s pixels = af_sprite_pixels(&drawn, SPLAT_RADIUS * deviation);
    const ScreenTileRect tiles = af_tile_grid_tiles_of(grid, pixels);
    if (glms_vec3_max(peak) > FAINTEST_SPLAT && !af_tiles_empty(tiles)) {
        Quad splat = {0};
        af_sprite_write(&splat, &place, peak);
        splat.rect = af_tile_grid_clip_of_pixels(grid, pixels);
        af_put_float(splat.words, SPLAT_X, drawn.pixel.x);
        af_put_float(splat.words, SPLAT_Y, drawn.pixel.y);
        af_put_float(splat.words, SPLAT_DEVIATION, deviation);
        af_put_float(splat.words, BRIGHT_TEXEL_SIDE, planner->texel_side);
        af_quads_add(&planner->plan->splats, planner->host, splat);
        af_tile_mask_add(&planner->sources, tiles);
    }
}

/* Returns whether its pixels are to be read. */
static bool add_pixels(Planner *planner, const LampBlock *lamp) {
    const TileGrid *grid = planner->scene->grid;
    const int32_t radius = (lamp->block_count > 1 ? GROUP_RADIUS : 0) + (lamp->is_inside ? 0 : 1);
    const float diagonal = sqrtf(3.0f) * (float)(radius + 1);
    const vec3s position = af_relative(lamp->position, grid->camera->block);
    const float nearest_w = af_camera_project(grid->camera, glms_vec3_muladds(grid->camera->forward,
                                                                              -diagonal, position))
                                .w;
    if (grid->scale < UNRESOLVED_WIDTH * planner->texel_side * nearest_w) {
        return false;
    }
    const ScreenTileRect tiles =
        af_tiles_of_blocks(grid, af_bounds_around(af_block_of(lamp->position), radius));
    af_tile_mask_add(&planner->picture, tiles);
    af_tile_mask_add(&planner->sources, tiles);
    return !af_tiles_empty(tiles);
}

static LampBlock lamp_of(const BrightScene *scene, const Section *section, const Emitter *emitter,
                         float fade_in) {
    const ViewContext *context = scene->context;
    const AfBlockType *type = af_block_type(context->cache->types, emitter->id);
    const AfPosition position =
        af_moved(af_corner_of(af_first_block(section->at)), emitter->offset_in_section);
    const float distance = glms_vec3_norm(af_between(context->camera->position, position));
    const float strength =
        type->emission.intensity * af_arrival_strength(fade_in) *
        glm_clamp_zo((1.0f - distance / context->settings->blocks.emitter_distance) /
                     LAMP_FADE_FRACTION);
    return (LampBlock){position,
                       glms_vec3_scale(af_linear(af_color(type->emission.color)), strength),
                       emitter->block_count, emitter->is_inside,
                       !emitter->is_inside || type->shape == AF_SHAPE_CUBE};
}

static void add_lamp_blocks(Planner *planner, PageTable *pages) {
    const BrightScene *scene = planner->scene;
    const BlockCache *cache = scene->context->cache;
    const Camera *camera = scene->context->camera;
    const float distance = scene->context->settings->blocks.emitter_distance;
    for (uint32_t slot = 0; distance > 0.0f && slot < cache->section_count; slot++) {
        const Section *section = cache->sections[slot];
        const SectionEmitters *found =
            section->is_in_use ? af_emitters_of(scene->emitters, section) : NULL;
        if (!found) {
            continue;
        }
        const vec3s center = af_relative(af_section_center(section->at), camera->block);
        if (glms_vec3_norm(center) > distance + SECTION_RADIUS ||
            !af_camera_sees_sphere(camera, center, SECTION_RADIUS + 1.0f)) {
            continue;
        }
        const float fade_in = af_emitters_fade_in(scene->emitters, section);
        bool has_pixels = false;
        for (uint32_t i = 0; i < found->count; i++) {
            const LampBlock lamp = lamp_of(scene, section, &found->emitters[i], fade_in);
            add_splat(planner, &lamp);
            has_pixels |= add_pixels(planner, &lamp);
        }
        af_page_table_request(pages, (Bounds){section->at, section->at},
                              has_pixels ? WANT_FLAGS : 0);
    }
}

/* Adds a copy of `quad` for each rectangle of the tiles. */
static void cover(const Planner *planner, TileMask tiles, Quad quad, Quads *quads) {
    af_put_float(quad.words, BRIGHT_TEXEL_SIDE, planner->texel_side);
    for (ScreenTileRect rect; af_tile_mask_take(&tiles, &rect);) {
        quad.rect = af_tile_grid_clip_of(planner->scene->grid, rect);
        af_quads_add(quads, planner->host, quad);
    }
}

typedef struct Blur {
    int32_t taps;
    float tap_spacing, width, fraction, brightest;
    int32_t tile_texels, left;
} Blur;

static Quad blur_quad(Blur blur, ScreenTileRect tiles) {
    const vec2s scale = {{2.0f * (float)blur.tile_texels / BLURS_WIDTH,
                          2.0f * (float)blur.tile_texels / TIGHT_BLUR_SIDE}};
    const float left = 2.0f * (float)blur.left / BLURS_WIDTH - 1.0f;
    Quad quad = {{{left + (float)tiles.left * scale.x, (float)tiles.bottom * scale.y - 1.0f,
                   left + (float)tiles.right * scale.x, (float)tiles.top * scale.y - 1.0f}},
                 {[BLUR_TAPS] = (uint32_t)blur.taps}};
    af_put_float(quad.words, BLUR_TAP_SPACING, blur.tap_spacing);
    af_put_float(quad.words, BLUR_WIDTH, blur.width);
    af_put_float(quad.words, BLUR_DOWNSCALE, BRIGHT_TILE_TEXELS / (float)blur.tile_texels);
    af_put_float(quad.words, BLUR_LEFT, (float)blur.left);
    af_put_float(quad.words, BLUR_FRACTION, blur.fraction);
    af_put_float(quad.words, BLUR_BRIGHTEST, blur.brightest);
    return quad;
}

static void plan_blurs(Planner *planner, float strength) {
    BrightPlan *plan = planner->plan;
    const TileGrid *grid = planner->scene->grid;
    const float height = (float)grid->view.height / planner->texel_side;
    const int32_t wide_taps = af_clamp(2 * (int32_t)(WIDE_RADIUS * height / WIDE_TAP_SPACING) + 1,
                                       FEWEST_WIDE_TAPS, MOST_WIDE_TAPS);
    const float wide_width = fmaxf(WIDE_WIDTH * height, FINEST_WIDE_WIDTH);
    /* Enlarging the wide halo spreads it by one more tile. */
    const int32_t reach = wide_taps / BRIGHT_TILE_TEXELS + 1;
    for (ScreenTileRect tiles; af_tile_mask_take(&planner->sources, &tiles);) {
        af_tile_mask_add(&plan->reach, af_tile_grid_grown(grid, tiles, reach));
    }
    const ScreenTileRect tiles = af_tile_grid_grown(grid, af_tile_mask_bounds(&plan->reach), 1);
    plan->blurs[0] =
        blur_quad((Blur){TIGHT_TAPS, TIGHT_TAP_SPACING, 1.0f, TIGHT_FRACTION * strength,
                         BRIGHTEST_TIGHT, BRIGHT_TILE_TEXELS, 0},
                  tiles);
    plan->blurs[1] = blur_quad((Blur){wide_taps, WIDE_TAP_SPACING, wide_width,
                                      WIDE_FRACTION * strength, BRIGHTEST_WIDE, 1, TIGHT_BLUR_SIDE},
                               tiles);

    Quad in_air = {0};
    af_put_float(in_air.words, BLURS_COLUMNS, (float)grid->columns);
    af_put_float(in_air.words, BLURS_ROWS, (float)grid->rows);
    af_put_float(in_air.words, BLURS_WIDE_LEFT, TIGHT_BLUR_SIDE);
    cover(planner, plan->reach, in_air, &plan->in_air);
}

void af_bright_plan(BrightPlan *plan, const BrightScene *scene, PageTable *pages) {
    const float strength = scene->context->settings->bloom.strength;
    plan->picture.count = 0;
    plan->splats.count = 0;
    plan->in_air.count = 0;
    plan->reach = (TileMask){0};
    if (strength == 0.0f) {
        return;
    }
    Planner planner = {plan, scene, scene->context->cache->host,
                       .texel_side = (float)scene->grid->tile_side / BRIGHT_TILE_TEXELS};
    add_lamp_blocks(&planner, pages);
    const Adaptation adaptation = adaptation_of(scene);
    const float daylight = adaptation.to_dark;
    if (daylight > 0.0f) {
        af_tile_mask_add(&planner.picture, af_tile_grid_all(scene->grid));
        planner.sources = planner.picture;
    }
    Quad picture = {
        .words = {[BRIGHT_IS_PLAIN] = scene->context->settings->lighting == AF_LIGHTING_FULL}};
    af_put_float(picture.words, BRIGHT_DAYLIGHT_GAIN, daylight);
    cover(&planner, planner.picture, picture, &plan->picture);
    plan->features = daylight > 0.0f ? FEATURE_SUN : 0;
    plan_blurs(&planner, strength * glm_lerp(1.0f, DAYTIME_FRACTION, adaptation.to_day));
}
