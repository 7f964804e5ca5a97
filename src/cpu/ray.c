#include "cpu/ray.h"

#include <float.h>

Ray af_ray_start(BlockCache *cache, Urgency urgency, AfPosition from, vec3s along) {
    Ray ray = {.block = af_block_of(from), .cache = cache, .urgency = urgency};
    const vec3s within = af_relative(from, ray.block);
    int32_t signs[3];
    for (int axis = 0; axis < 3; axis++) {
        const float length = fabsf(along.raw[axis]);
        const bool rises = along.raw[axis] > 0.0f;
        const float to_face = rises ? 1.0f - within.raw[axis] : within.raw[axis];
        signs[axis] = rises ? 1 : -1;
        ray.stride.raw[axis] = length > FLT_EPSILON ? 1.0f / length : 0.0f;
        ray.next.raw[axis] = length > FLT_EPSILON ? to_face / length : FLT_MAX;
    }
    ray.signs = (AfCoord){signs[0], signs[1], signs[2]};
    ray.section = af_block_cache_section(cache, af_section_of(ray.block), urgency);
    ray.index = af_index_in_section(ray.block);
    return ray;
}

bool af_ray_skip_open(Ray *ray) {
    Ray own = *ray; /* which can stay in registers */
    bool has_more = true;
    do {
        has_more = af_ray_step(&own);
    } while (has_more && af_ray_traits(&own) == 0);
    *ray = own;
    return has_more;
}
