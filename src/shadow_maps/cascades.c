#include "shadow_maps/cascades.h"

#include "frame/entity_box.h"
#include "shadow_maps/atlas.h"

#define SERVED_FRACTION (57.0f / 64.0f) /* of a map's width; the rest lets the eye move in it */
#define STRIDE_FRACTION (3.0f / 32.0f)  /* of its width, that it moves by */
/* In blocks. A cascade follows the sun once the shadow of a caster this tall would move by half
 * a texel. */
#define TALL_CASTER 10.0f
#define FARTHEST_PIVOT 4096.0f /* blocks */
#define GROWTH                                                                                     \
    100.0f /* blocks a second that the sun's distance grows by, as the land becomes known */
#define FAR_AWAY 1.0e6f /* blocks */

enum {
    LARGEST_SIDE = 1024,
    CASCADES_WITH_ENTITIES = 2,
    CHANGE_PERIOD = 4 /* frames that each further cascade may take longer to show a change */
};

void af_sun_init(SunCascades *sun, Skyline *skyline) {
    *sun = (SunCascades){.bounds = {.skyline = skyline}, .light = {.generation = 1}};
}

void af_sun_free(SunCascades *sun, Host *host) {
    af_sun_bounds_free(&sun->bounds, host);
}

static void orient(Cascade *cascade, vec3s toward, AfCoord eye) {
    cascade->toward = toward;
    cascade->right =
        glms_vec3_normalize(glms_vec3_cross(fabsf(toward.y) < 0.99f ? GLMS_YUP : GLMS_ZUP, toward));
    cascade->up = glms_vec3_cross(toward, cascade->right);
    cascade->pivot = eye;
}

static void position_cascade(Cascade *cascade, const ViewContext *context, float radius,
                             int32_t side) {
    const Camera *camera = context->camera;
    const vec3s toward = af_vec3(context->frame->sun.direction);
    cascade->radius = radius;
    cascade->texel = 2.0f * radius / (SERVED_FRACTION * (float)side);
    const float slack =
        context->cache->clock->settling ? 0.0f : 0.5f * cascade->texel / TALL_CASTER;
    if (glms_vec3_distance(toward, cascade->toward) > slack ||
        glms_vec3_norm(af_relative(camera->position, cascade->pivot)) > FARTHEST_PIVOT) {
        orient(cascade, toward, camera->block);
    }
    const float stride = STRIDE_FRACTION * (float)side * cascade->texel;
    const vec3s eye = af_relative(camera->position, cascade->pivot);
    const vec3s axes[3] = {cascade->right, cascade->up, cascade->toward};
    cascade->center = af_corner_of(cascade->pivot);
    for (size_t i = 0; i < 3; i++) {
        const float along = stride * roundf(glms_vec3_dot(eye, axes[i]) / stride);
        cascade->center = af_moved(cascade->center, glms_vec3_scale(axes[i], along));
    }
}

static float half_width(const Cascade *cascade) {
    return cascade->radius / SERVED_FRACTION;
}

static bool may_show(const Cascade *cascade, AfPosition center, float radius) {
    const vec3s offset = af_between(cascade->center, center);
    const float half_extent = half_width(cascade) + radius;
    const float height = glms_vec3_dot(offset, cascade->toward);
    return fabsf(glms_vec3_dot(offset, cascade->right)) < half_extent &&
           fabsf(glms_vec3_dot(offset, cascade->up)) < half_extent && height > -half_extent &&
           height < SUN_HEIGHT + radius;
}

/* Lowers *known to short of any section that has no mesh yet. */
static bool gather_blocks(const SunCascades *sun, const Cascade *cascade,
                          ShadowDrawLists *draw_lists, ShadowDrawList *map, float *known) {
    const AfPosition lamp = af_moved(cascade->center, glms_vec3_scale(cascade->toward, FAR_AWAY));
    for (uint32_t i = 0; i < sun->bounds.section_count; i++) {
        const AfCoord at = sun->bounds.sections[i];
        if (!may_show(cascade, af_section_center(at), SECTION_RADIUS)) {
            continue;
        }
        const Mesh *mesh = af_mesh_cache_want(&draw_lists->meshes, at);
        if (!mesh) {
            const AfCoord apart = af_coord_sub(at, sun->bounds.center);
            const int32_t ring = af_max(af_max(apart.x, -apart.x), af_max(apart.z, -apart.z));
            *known = fminf(*known, (float)(af_max(ring - 1, 0) * AF_SECTION_SIDE));
        } else if (!af_draw_lists_add_mesh(draw_lists, map, mesh, lamp)) {
            return false;
        }
    }
    return true;
}

static bool gather(SunCascades *sun, int32_t index, ShadowDrawLists *draw_lists,
                   const ViewContext *context, float *known) {
    Cascade *cascade = &sun->cascades[index];
    const AfFrame *frame = context->frame;
    const Clock *clock = context->cache->clock;
    ShadowDrawList *map = af_draw_lists_begin_map(draw_lists, MAX_BEAM_SLOTS + (uint32_t)index);
    /* A low sun grazes a cave's ceiling, and would get in between its texels. */
    map->takes_lit_faces = true;
    if (!gather_blocks(sun, cascade, draw_lists, map, known)) {
        return false;
    }
    const bool is_due =
        clock->settling || sun->seen_frame + 1 < clock->frame ||
        sun->max_distance < sun->bounds.wanted ||
        af_clock_is_scheduled(clock, (uint32_t)index, 1 + CHANGE_PERIOD * (uint32_t)index);
    cascade->content_hash = is_due ? map->content_hash : cascade->content_hash;
    map->content_hash = cascade->content_hash;
    const AfCoord origin = af_block_of(cascade->center);
    const bool has_entities =
        index < CASCADES_WITH_ENTITIES && context->settings->shadow_maps.entity_shadows;
    for (uint32_t i = 0; has_entities && i < frame->box_count; i++) {
        if (may_show(cascade, frame->boxes[i].center, af_entity_box_radius(&frame->boxes[i]))) {
            af_draw_lists_add_box(draw_lists, &frame->boxes[i], origin);
        }
    }
    return af_draw_lists_end_map(draw_lists, map, origin);
}

bool af_sun_update(SunCascades *sun, ShadowDrawLists *draw_lists, const ViewContext *context) {
    const Clock *clock = context->cache->clock;
    sun->side = 0;
    sun->features = FEATURE_SUN;
    sun->lights_air = false;
    if (context->frame->sun.directness == 0.0f) {
        return true;
    }
    const int32_t side = af_min((int32_t)context->settings->shadow_maps.largest_tile, LARGEST_SIDE);
    const float wanted = SUN_FADE_RATIO * context->settings->sun.distance;
    af_sun_bounds_update(&sun->bounds, context->camera->block, wanted);
    float known = sun->bounds.known;
    for (int32_t i = 0; i < SUN_CASCADES; i++) {
        position_cascade(&sun->cascades[i], context,
                         wanted * powf(SUN_CASCADE_RATIO, (float)(i + 1 - SUN_CASCADES)), side);
        if (!gather(sun, i, draw_lists, context, &known)) {
            return false;
        }
        sun->features |= af_draw_lists_have_tint(draw_lists, MAX_BEAM_SLOTS + (uint32_t)i)
                             ? FEATURE_SUN_TINT
                             : 0U;
    }
    const bool starts_anew =
        clock->settling || sun->seen_frame == 0 || sun->seen_frame + 1 < clock->frame;
    const float growth = sun->seen_frame != clock->frame ? GROWTH * clock->elapsed : 0.0f;
    sun->max_distance = starts_anew ? known : fminf(known, sun->max_distance + growth);
    sun->seen_frame = clock->frame;
    sun->side = sun->max_distance > 0.0f ? side : 0;
    sun->lights_air =
        sun->side != 0 && context->camera->block.y >= af_sun_bounds_eye_floor(&sun->bounds);
    return true;
}

ShadowView af_sun_view(const SunCascades *sun, int32_t index) {
    const Cascade *cascade = &sun->cascades[index];
    const float half = half_width(cascade);
    const float depth = SUN_HEIGHT + half;
    /* The tint's distances span only the cube around the centre, as its few bits could not do
     * more. */
    const float tint_scale = depth / (4.0f * half);
    return (ShadowView){
        .slot = MAX_BEAM_SLOTS + (uint32_t)index,
        .texels = af_atlas_cascade(sun->side, index),
        .viewpoint = cascade->center,
        .rotation = glms_look(glms_vec3_zero(), glms_vec3_negate(cascade->toward), cascade->up),
        .projection = glms_ortho(-half, half, -half, half, -SUN_HEIGHT, half),
        .texel_width = cascade->texel,
        .bias_scale = 2.0f / depth,
        .tint_scale = tint_scale,
        .tint_offset = 1.0f - tint_scale,
        .is_parallel = true,
        .has_entities = index < CASCADES_WITH_ENTITIES,
        .key = AF_SUN_TILE_KEY - (uint64_t)index,
    };
}
