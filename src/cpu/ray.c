#include "cpu/ray.h"

#include <float.h>

Ray af_ray_start(BlockCache *cache, Urgency urgency, AfPosition from, vec3s along) {
    Ray ray = {.block = af_block_of(from), .cache = cache, .urgency = urgency};
    const vec3s within = af_relative(from, ray.block);
    for (int axis = 0; axis < 3; axis++) {
        const float length = fabsf(along.raw[axis]);
        const bool rises = along.raw[axis] > 0.0f;
        const float to_face = rises ? 1.0f - within.raw[axis] : within.raw[axis];
        ray.signs[axis] = rises ? 1 : -1;
        ray.stride.raw[axis] = length > FLT_EPSILON ? 1.0f / length : 0.0f;
        ray.next.raw[axis] = length > FLT_EPSILON ? to_face / length : FLT_MAX;
    }
    ray.section = af_block_cache_section(cache, af_section_of(ray.block), urgency);
    ray.index = af_index_in_section(ray.block);
    return ray;
}

bool af_ray_step(Ray *ray) {
    int axis = ray->next.x <= ray->next.y ? 0 : 1;
    axis = ray->next.raw[axis] <= ray->next.z ? axis : 2;
    if (ray->next.raw[axis] >= 1.0f) {
        return false;
    }
    ray->entered = ray->next.raw[axis];
    ray->face = (AfFace)(2 * axis + (ray->signs[axis] > 0 ? 0 : 1));
    ray->next.raw[axis] += ray->stride.raw[axis];

    const AfCoord left = af_section_of(ray->block);
    ray->block.x += axis == 0 ? ray->signs[0] : 0;
    ray->block.y += axis == 1 ? ray->signs[1] : 0;
    ray->block.z += axis == 2 ? ray->signs[2] : 0;
    ray->index = af_index_in_section(ray->block);
    if (!af_coord_equal(left, af_section_of(ray->block))) {
        ray->section = af_block_cache_section(ray->cache, af_section_of(ray->block), ray->urgency);
    }
    return true;
}

uint32_t af_ray_traits(const Ray *ray) {
    if (!ray->section) {
        return 0;
    }
    return (af_rows_hold(ray->section->opaque, ray->index) ? TRAIT_OPAQUE : 0U) |
           (af_rows_hold(ray->section->shaped, ray->index) ? TRAIT_SHAPED : 0U);
}
