#include "shadow_maps/cascades.h"

#include "frame/entity_box.h"
#include "shadow_maps/atlas.h"

#include <cglm/struct.h>

#define SERVED_FRACTION (57.0f / 64.0f) /* of a map's width; the rest lets the eye move in it */
#define STRIDE_FRACTION (3.0f / 32.0f)  /* of its width, that it moves by */
/* In blocks. A cascade follows the sun once the shadow of a caster this tall would move by half
 * a texel. */
#define TALL_CASTER 10.0f
#define FARTHEST_PIVOT 4096.0f /* blocks */
#define SHARED_DISTANCE 1.0f   /* blocks; two views of a frame that are this close share cascades */
#define TELEPORT_DISTANCE 32.0f /* blocks in one frame */
/* Land is made ready around where the eye will be after this long, or this many blocks on. */
#define LEAD_SECONDS 1.0f
#define LONGEST_LEAD 32.0f
#define FAR_AWAY 1.0e6f /* blocks */

enum {
    LARGEST_SIDE = 1024,
    CASCADES_WITH_ENTITIES = 2,
    KEEP_FRAMES = 30, /* after which a view that is not drawn gives up its cascades */
    CHANGE_PERIOD = 4 /* frames that each further cascade may take longer to show a change */
};

void af_sun_init(SunCascades *sun, Skyline *skyline) {
    *sun = (SunCascades){.skyline = skyline};
}

void af_sun_free(SunCascades *sun, Host *host) {
    for (size_t i = 0; i < MAX_SUN_VIEWS; i++) {
        if (sun->views[i]) {
            af_sun_bounds_free(&sun->views[i]->bounds, host);
            af_sun_fades_free(&sun->views[i]->fades, host);
            af_far_shade_free(&sun->views[i]->far_shade, host);
            af_release(host, sun->views[i]);
        }
    }
}

static bool is_active(const SunView *view, const Clock *clock) {
    return view && clock->frame - view->seen_frame <= KEEP_FRAMES;
}

/* The lower, the better it suits: the nearest that no other view of this frame has taken, then one
 * that is free, and at worst the nearest of the rest. */
static float mismatch(const SunView *view, const Clock *clock, AfPosition eye) {
    if (!is_active(view, clock)) {
        return FAR_AWAY;
    }
    const float distance = fminf(glms_vec3_norm(af_between(view->eye, eye)), 0.5f * FAR_AWAY);
    return view->seen_frame != clock->frame || distance < SHARED_DISTANCE
               ? distance
               : 2.0f * FAR_AWAY + distance;
}

SunView *af_sun_choose_view(SunCascades *sun, const ViewContext *context) {
    const Clock *clock = context->cache->clock;
    const AfPosition eye = context->camera->position;
    sun->view = NULL;
    if (context->frame->sun.directness == 0.0f) {
        return NULL;
    }
    int32_t best = 0;
    for (int32_t i = 1; i < MAX_SUN_VIEWS; i++) {
        best =
            mismatch(sun->views[i], clock, eye) < mismatch(sun->views[best], clock, eye) ? i : best;
    }
    const bool goes_on = is_active(sun->views[best], clock) &&
                         glms_vec3_norm(af_between(sun->views[best]->eye, eye)) < TELEPORT_DISTANCE;
    if (!AF_RESERVE(context->cache->host, sun->views[best], 1)) {
        return NULL;
    }
    SunView *view = sun->views[best];
    if (!goes_on) { /* there is nothing to ease or fade from */
        view->light.generation++;
        view->bounds.skyline = sun->skyline;
        af_sun_fades_forget(&view->fades);
    }
    view->eye = eye;
    view->seen_frame = clock->frame;
    sun->view = view;
    sun->view_index = best;
    return view;
}

static SunAxes axes_of(vec3s toward, AfCoord pivot) {
    const vec3s right =
        glms_vec3_normalize(glms_vec3_cross(fabsf(toward.y) < 0.99f ? GLMS_YUP : GLMS_ZUP, toward));
    return (SunAxes){toward, right, glms_vec3_cross(toward, right), pivot};
}

static void position_cascade(Cascade *cascade, const ViewContext *context, float radius,
                             int32_t side) {
    const Camera *camera = context->camera;
    const vec3s toward = af_vec3(context->frame->sun.direction);
    cascade->radius = radius;
    cascade->texel = 2.0f * radius / (SERVED_FRACTION * (float)side);
    const float slack =
        context->cache->clock->settling ? 0.0f : 0.5f * cascade->texel / TALL_CASTER;
    if (glms_vec3_distance(toward, cascade->axes.toward) > slack ||
        glms_vec3_norm(af_relative(camera->position, cascade->axes.pivot)) > FARTHEST_PIVOT) {
        cascade->axes = axes_of(toward, camera->block);
    }
    const float stride = STRIDE_FRACTION * (float)side * cascade->texel;
    const vec3s eye = af_relative(camera->position, cascade->axes.pivot);
    const vec3s axes[3] = {cascade->axes.right, cascade->axes.up, cascade->axes.toward};
    const AfPosition before = cascade->center;
    cascade->center = af_corner_of(cascade->axes.pivot);
    for (size_t i = 0; i < 3; i++) {
        const float along = stride * roundf(glms_vec3_dot(eye, axes[i]) / stride);
        cascade->center = af_moved(cascade->center, glms_vec3_scale(axes[i], along));
    }
    cascade->has_moved = glms_vec3_norm2(af_between(before, cascade->center)) > 0.0f;
}

static float half_width(const Cascade *cascade) {
    return cascade->radius / SERVED_FRACTION;
}

static bool may_show(const Cascade *cascade, AfPosition center, float radius) {
    const vec3s offset = af_between(cascade->center, center);
    const float half_extent = half_width(cascade) + radius;
    const float height = glms_vec3_dot(offset, cascade->axes.toward);
    return fabsf(glms_vec3_dot(offset, cascade->axes.right)) < half_extent &&
           fabsf(glms_vec3_dot(offset, cascade->axes.up)) < half_extent && height > -half_extent &&
           height < SUN_HEIGHT + radius;
}

static bool gather_column(const SunView *view, const SunColumn *column, const Cascade *cascade,
                          ShadowDrawLists *draw_lists, ShadowDrawList *map) {
    const AfPosition lamp =
        af_moved(cascade->center, glms_vec3_scale(cascade->axes.toward, FAR_AWAY));
    for (uint32_t i = 0; i < column->section_count; i++) {
        const AfCoord at = view->bounds.sections[column->first_section + i];
        const Mesh *mesh = may_show(cascade, af_section_center(at), SECTION_RADIUS)
                               ? af_mesh_cache_want(&draw_lists->meshes, at)
                               : NULL;
        if (mesh && !af_draw_lists_add_mesh(draw_lists, map, mesh, lamp)) {
            return false;
        }
    }
    return true;
}

static bool gather_blocks(const SunView *view, const Cascade *cascade, ShadowDrawLists *draw_lists,
                          ShadowDrawList *map) {
    for (uint32_t i = 0; i < view->bounds.column_count; i++) {
        const SunColumn *column = &view->bounds.columns[view->bounds.order[i]];
        if (column->role == SUN_ROLE_NEAR &&
            af_sun_fades_column(&view->fades, column->at)->is_cast &&
            !gather_column(view, column, cascade, draw_lists, map)) {
            return false;
        }
    }
    return true;
}

static bool gather(const SunCascades *sun, int32_t index, ShadowDrawLists *draw_lists,
                   const ViewContext *context) {
    SunView *view = sun->view;
    Cascade *cascade = &view->cascades[index];
    const AfFrame *frame = context->frame;
    const Clock *clock = context->cache->clock;
    ShadowDrawList *map = af_draw_lists_begin_map(draw_lists, af_cascade_slot(sun, index));
    /* A low sun grazes a cave's ceiling, and would get in between its texels. */
    map->takes_lit_faces = true;
    if (!gather_blocks(view, cascade, draw_lists, map)) {
        return false;
    }
    /* One that has moved is drawn anyway, and would be again if its new casters counted later. */
    const bool is_due =
        cascade->has_moved || clock->settling || view->drawn_frame + 1 < clock->frame ||
        view->fades.casts_changed ||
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

/* Cascades shrink only if those of several views would crowd out the beams. */
static int32_t share_atlas(SunCascades *sun, const ViewContext *context) {
    sun->tile_count = 0;
    for (int32_t i = 0; i < MAX_SUN_VIEWS; i++) {
        if (is_active(sun->views[i], context->cache->clock)) {
            sun->tile_count = (i + 1) * SUN_CASCADES;
        }
    }
    const int32_t side = af_min((int32_t)context->settings->shadow_maps.largest_tile, LARGEST_SIDE);
    const bool fits = sun->tile_count == SUN_CASCADES ||
                      af_atlas_has_room(context->lights, side, sun->tile_count);
    return fits ? side : LARGEST_SIDE / 2;
}

/* False if memory runs out. */
static bool follow_land(SunView *view, MeshCache *meshes, const ViewContext *context,
                        float distance) {
    const SunAxes *axes = &view->cascades[SUN_CASCADES - 1].axes;
    const SunBoundsDesc desc = {view->eye,
                                af_camera_lead(context->camera, LEAD_SECONDS, LONGEST_LEAD),
                                distance, axes->toward};
    const SunFadesInput input = {&view->bounds, af_sun_bounds_update(&view->bounds, desc), meshes,
                                 axes, view->eye};
    af_sun_fades_update(&view->fades, &input);
    view->reach = fminf(view->fades.reach, context->settings->sun.distance);
    const AfCoord center = af_block_of(af_section_center(af_section_of(context->camera->block)));
    return af_far_shade_merge(&view->far_shade, context->cache->host, axes, center,
                              distance + SECTION_RADIUS, view->fades.far_casters,
                              view->fades.far_caster_count);
}

static void describe_eye(SunCascades *sun, const Camera *camera) {
    const SunView *view = sun->view;
    const AfCoord section = af_section_of(camera->block);
    sun->air_fade =
        af_sun_fades_at(&view->fades, section) * af_far_shade_at(&view->far_shade, view->eye);
    sun->lights_air = sun->air_fade > 0.0f;
}

bool af_sun_update(SunCascades *sun, ShadowDrawLists *draw_lists, const ViewContext *context) {
    SunView *view = sun->view;
    sun->side = 0;
    sun->lights_air = false;
    if (!view) {
        return context->frame->sun.directness == 0.0f;
    }
    const int32_t side = share_atlas(sun, context);
    sun->max_distance = SUN_FADE_RATIO * context->settings->sun.distance;
    for (int32_t i = 0; i < SUN_CASCADES; i++) {
        position_cascade(&view->cascades[i], context,
                         sun->max_distance * powf(SUN_CASCADE_RATIO, (float)(i + 1 - SUN_CASCADES)),
                         side);
    }
    if (!follow_land(view, &draw_lists->meshes, context, sun->max_distance)) {
        return false;
    }
    if (!view->fades.has_receivers) {
        return true;
    }
    for (int32_t i = 0; i < SUN_CASCADES; i++) {
        if (!gather(sun, i, draw_lists, context)) {
            return false;
        }
    }
    view->drawn_frame = context->cache->clock->frame;
    sun->side = side;
    describe_eye(sun, context->camera);
    return true;
}

float af_sun_reach(const SunCascades *sun, const Clock *clock) {
    float reach = FLT_MAX;
    for (size_t i = 0; i < MAX_SUN_VIEWS; i++) {
        if (sun->views[i] && sun->views[i]->seen_frame == clock->frame) {
            reach = fminf(reach, sun->views[i]->reach);
        }
    }
    return reach < FLT_MAX ? reach : 0.0f;
}

ShadowView af_sun_view(const SunCascades *sun, int32_t index) {
    const Cascade *cascade = &sun->view->cascades[index];
    const float half = half_width(cascade);
    const float depth = SUN_HEIGHT + half;
    /* The tint's distances span only the cube around the centre, as its few bits could not do
     * more. */
    const float tint_scale = depth / (4.0f * half);
    return (ShadowView){
        .slot = af_cascade_slot(sun, index),
        .texels = cascade->texels,
        .viewpoint = cascade->center,
        .rotation =
            glms_look(glms_vec3_zero(), glms_vec3_negate(cascade->axes.toward), cascade->axes.up),
        .projection = glms_ortho(-half, half, -half, half, -SUN_HEIGHT, half),
        .texel_width = cascade->texel,
        .bias_scale = 2.0f / depth,
        .tint_scale = tint_scale,
        .tint_offset = 1.0f - tint_scale,
        .has_entities = index < CASCADES_WITH_ENTITIES,
        .key = AF_SUN_TILE_KEY - (uint64_t)index,
    };
}
