#include "frame/raycast.h"

#include "blocks/dda.h"
#include "blocks/face_uv.h"
#include "blocks/fluid_path.h"
#include "frame/entity_box.h"

#include <cglm/struct.h>
#include <float.h>

#define MISSED 1.0f
#define CLEARANCE_FRACTION 0.98f /* of the way to the nearest block, that a lamp may fill */

/* A segment in a block's own space. */
typedef struct Segment {
    vec3s from, along;
} Segment;

static vec3s point_at(Segment segment, float t) {
    return glms_vec3_add(segment.from, glms_vec3_scale(segment.along, t));
}

static float hit_box(const AlphaMask *alpha_mask, const AfBlockType *type, AfBox box,
                     Segment segment) {
    float enters = -FLT_MAX;
    float leaves = FLT_MAX;
    AfFace exit_face = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float along = segment.along.raw[axis];
        const float inverse = 1.0f / copysignf(fmaxf(fabsf(along), FLT_EPSILON), along);
        const float low = (af_vec3(box.min).raw[axis] - segment.from.raw[axis]) * inverse;
        const float high = (af_vec3(box.max).raw[axis] - segment.from.raw[axis]) * inverse;
        enters = fmaxf(enters, fminf(low, high));
        if (fmaxf(low, high) < leaves) {
            leaves = fmaxf(low, high);
            exit_face = (AfFace)(2 * axis + (inverse > 0.0f ? 1 : 0));
        }
    }
    if (enters > leaves || leaves <= 0.0f || enters >= 1.0f) {
        return MISSED;
    }
    if (type->material == AF_MATERIAL_TINT) {
        return fmaxf(enters, 0.0f);
    }
    if (enters < 0.0f) { /* a part that holds the lamp does not stop it */
        return MISSED;
    }
    if (type->material == AF_MATERIAL_OPAQUE) {
        return enters;
    }
    const vec2s across = af_face_uv(exit_face, point_at(segment, leaves));
    return af_alpha_mask_is_transparent(alpha_mask, type->faces[exit_face], across)
               ? MISSED
               : fminf(leaves, MISSED);
}

static float hit_quad(const AlphaMask *alpha_mask, const AfBlockType *type, const AfQuad *quad,
                      Segment segment) {
    const vec3s normal = glms_vec3_cross(af_vec3(quad->along_u), af_vec3(quad->along_v));
    const float facing = glms_vec3_dot(normal, segment.along);
    if (facing == 0.0f) {
        return MISSED;
    }
    const vec3s to_corner = glms_vec3_sub(af_vec3(quad->corner), segment.from);
    const vec3s swept = glms_vec3_cross(to_corner, segment.along);
    const float t = glms_vec3_dot(normal, to_corner) / facing;
    const vec2s across = {{glms_vec3_dot(swept, af_vec3(quad->along_v)) / facing,
                           -glms_vec3_dot(swept, af_vec3(quad->along_u)) / facing}};
    if (t <= 0.0f || t >= 1.0f || fminf(across.x, across.y) < 0.0f ||
        fmaxf(across.x, across.y) > 1.0f) {
        return MISSED;
    }
    const bool passes = type->material == AF_MATERIAL_CUTOUT &&
                        af_alpha_mask_is_transparent(alpha_mask, quad->uv, across);
    return passes ? MISSED : t;
}

static float hit_shape(const AlphaMask *alpha_mask, const AfBlockType *type, Segment segment) {
    float nearest = MISSED;
    for (uint32_t i = 0; i < type->part_count; i++) {
        nearest =
            fminf(nearest, type->boxes ? hit_box(alpha_mask, type, type->boxes[i], segment)
                                       : hit_quad(alpha_mask, type, &type->quads[i], segment));
    }
    return nearest;
}

static uint32_t first_traits(const Dda *ray, bool is_point) {
    const bool is_spared = is_point && ray->section && ray->section->status == SECTION_LOADED;
    return af_dda_traits(ray) & (is_spared ? TRAIT_SHAPED : UINT32_MAX);
}

static RayHit cast_at_shapes(BlockCache *cache, ReadPriority priority, AfPosition lamp, vec3s along,
                             bool is_point) {
    RayHit result = {.reached = 1.0f, .tint = glms_vec3_one()};
    const AfBlockType *last_tint = NULL; /* the tinting block that the light has just been in */
    Dda ray = af_dda_start(cache, priority, lamp, along);
    for (uint32_t traits = first_traits(&ray, is_point);; traits = af_dda_traits(&ray)) {
        const AfBlockType *type = NULL;
        float hit = traits & TRAIT_OPAQUE ? ray.entered : MISSED;
        if (traits & TRAIT_SHAPED) {
            type = af_block_type(cache->types, af_section_id(ray.section, ray.index));
            hit = hit_shape(&cache->types->alpha_mask, type,
                            (Segment){af_relative(lamp, ray.block), along});
        }
        const bool tints = hit < MISSED && type && type->material == AF_MATERIAL_TINT;
        if (hit < MISSED && !tints) {
            const bool is_loaded = ray.section->status == SECTION_LOADED;
            const AfBlockId id = af_section_id(ray.section, ray.index);
            type = is_loaded ? af_block_type(cache->types, id) : NULL;
            return (RayHit){hit, result.tint, type, id, ray.block, ray.face};
        }
        if (tints && !(last_tint && af_block_types_tint_alike(last_tint, type))) {
            result.tint = glms_vec3_mul(result.tint, af_color(type->tint));
        }
        last_tint = tints ? type : NULL;
        if (!(last_tint ? af_dda_step(&ray) : af_dda_skip_open(&ray))) {
            return result;
        }
    }
}

RayHit af_raycast(BlockCache *cache, ReadPriority priority, AfPosition lamp, vec3s along,
                  bool is_point) {
    RayHit hit = cast_at_shapes(cache, priority, lamp, along, is_point);
    hit.tint =
        glms_vec3_mul(hit.tint, af_fluid_tint(cache, lamp, glms_vec3_scale(along, hit.reached)));
    return hit;
}

vec3s af_tint_at(BlockCache *cache, AfPosition position) {
    const vec3s no_distance = glms_vec3_broadcast(FLT_EPSILON);
    return af_raycast(cache, READ_NEVER, position, no_distance, false).tint;
}

float af_raycast_entities(const AfFrame *frame, AfPosition lamp, vec3s along, uint32_t holder,
                          uint32_t spared) {
    static const AfBlockType solid = {.material = AF_MATERIAL_OPAQUE};
    float nearest = MISSED;
    for (uint32_t i = 0; i < frame->box_count; i++) {
        const AfEntityBox *box = &frame->boxes[i];
        if (af_entity_box_shadows(box, holder) && af_entity_box_shadows(box, spared)) {
            const versors back = glms_quat_conjugate(af_entity_box_rotation(box));
            const Segment segment = {glms_quat_rotatev(back, af_between(box->center, lamp)),
                                     glms_quat_rotatev(back, along)};
            const AfVec3 half = box->half_size;
            const AfBox sides = {{-half.x, -half.y, -half.z}, half};
            nearest = fminf(nearest, hit_box(NULL, &solid, sides, segment));
        }
    }
    return nearest;
}

/* Of a quad, the box around it. */
static float distance_to_part(const AfBlockType *type, uint32_t part, vec3s position) {
    vec3s low = af_vec3(type->boxes ? type->boxes[part].min : type->quads[part].corner);
    vec3s high = af_vec3(type->boxes ? type->boxes[part].max : type->quads[part].corner);
    for (int i = 0; !type->boxes && i < 2; i++) {
        const vec3s side = af_vec3(i == 0 ? type->quads[part].along_u : type->quads[part].along_v);
        low = glms_vec3_minadd(side, glms_vec3_zero(), low);
        high = glms_vec3_maxadd(side, glms_vec3_zero(), high);
    }
    return glms_vec3_distance(position, glms_vec3_minv(glms_vec3_maxv(position, low), high));
}

float af_lamp_clearance(BlockCache *cache, ReadPriority priority, AfPosition lamp, float radius,
                        bool is_point) {
    if (radius == 0.0f) {
        return 0.0f;
    }
    const AfCoord own = af_block_of(lamp);
    const Bounds blocks = af_bounds_around(own, 1);
    AF_EACH_IN(block, blocks) {
        const Section *section = af_request_section(cache, af_section_of(block), priority);
        const AfBlockId id = section ? af_section_id(section, af_index_in_section(block)) : 0;
        const AfBlockType *type = af_block_type(cache->types, id);
        const bool is_spared =
            is_point && af_coord_equal(block, own) && (cache->types->traits[id] & TRAIT_OPAQUE);
        for (uint32_t i = 0;
             !is_spared && type->material != AF_MATERIAL_TINT && i < type->part_count; i++) {
            radius = fminf(radius, CLEARANCE_FRACTION *
                                       distance_to_part(type, i, af_relative(lamp, block)));
        }
    }
    return radius;
}

float af_lamp_extent(BlockCache *cache, ReadPriority priority, const Lamp *lamp) {
    if (af_lamp_is_line(lamp)) {
        return glms_vec3_norm(lamp->half_segment);
    }
    const float radius = lamp->point.shadowed ? lamp->point.radius : 0.0f;
    return af_lamp_clearance(cache, priority, lamp->point.position, radius, true);
}
