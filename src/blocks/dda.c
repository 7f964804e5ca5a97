#include "blocks/dda.h"

#include <float.h>

Dda af_dda_start(BlockCache *cache, ReadPriority priority, AfPosition from, vec3s along) {
    Dda ray = {.block = af_block_of(from), .cache = cache, .priority = priority};
    const vec3s within = af_relative(from, ray.block);
    int32_t signs[3];
    for (int axis = 0; axis < 3; axis++) {
        const float length = fabsf(along.raw[axis]);
        const bool rises = along.raw[axis] > 0.0f;
        const float to_face = rises ? 1.0f - within.raw[axis] : within.raw[axis];
        signs[axis] = rises ? 1 : -1;
        const float stride = length > FLT_EPSILON ? (float)RAY_LENGTH / length : 0.0f;
        ray.stride[axis] = (int64_t)glm_min(stride, (float)RAY_LENGTH);
        ray.next[axis] = length > FLT_EPSILON ? (int64_t)(to_face * stride) : RAY_LENGTH;
    }
    ray.signs = (AfCoord){signs[0], signs[1], signs[2]};
    ray.section = af_request_section(cache, af_section_of(ray.block), priority);
    ray.index = af_index_in_section(ray.block);
    return ray;
}

/* Skips to the last block that the segment has in its present section. */
static void leap(Dda *ray) {
    const int32_t signs[3] = {ray->signs.x, ray->signs.y, ray->signs.z};
    int32_t block[3] = {ray->block.x, ray->block.y, ray->block.z};
    int64_t leaves = RAY_LENGTH;
    for (int axis = 0; axis < 3; axis++) {
        const int32_t left = (signs[axis] > 0 ? ~block[axis] : block[axis]) & SECTION_MASK;
        const int64_t exit = ray->next[axis] + left * ray->stride[axis];
        leaves = exit < leaves ? exit : leaves;
    }
    for (int axis = 0; axis < 3; axis++) {
        if (ray->next[axis] < leaves) {
            const int64_t steps = (leaves - 1 - ray->next[axis]) / ray->stride[axis] + 1;
            ray->next[axis] += steps * ray->stride[axis];
            block[axis] += (int32_t)steps * signs[axis];
        }
    }
    ray->block = (AfCoord){block[0], block[1], block[2]};
}

bool af_dda_skip_open(Dda *ray) {
    Dda own = *ray; /* a copy, which can stay in registers */
    bool has_more = true;
    do {
        if (!own.section || !(own.section->traits & (TRAIT_OPAQUE | TRAIT_SHAPED))) {
            leap(&own);
        }
        has_more = af_dda_step(&own);
    } while (has_more && af_dda_traits(&own) == 0);
    *ray = own;
    return has_more;
}
