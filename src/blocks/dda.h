/* A voxel DDA along a segment (Amanatides and Woo, "A Fast Voxel Traversal Algorithm", 1987).
 * Each step crosses one face, so blocks that meet only along an edge still stop it. */
#ifndef AF_BLOCKS_DDA_H
#define AF_BLOCKS_DDA_H

#include "blocks/read_scheduler.h"

/* The length of any segment, in the fixed-point units that the DDA counts in. */
#define RAY_LENGTH ((int64_t)1 << 36)

typedef struct Dda {
    AfCoord block;
    const Section *section; /* the block's; NULL if not known */
    int32_t index;          /* the block's, in its section */
    float entered;          /* where the segment came into the block, 0..1 */

    AfFace face; /* of the block, that it came in by */

    BlockCache *cache;
    ReadPriority priority;
    int64_t next[3],
        stride[3]; /* by axis: where the next face is crossed, and how far apart they are */
    AfCoord signs;
} Dda;

/* Starts in the block that holds `from`. */
Dda af_dda_start(BlockCache *cache, ReadPriority priority, AfPosition from, vec3s along);

/* False at the segment's end. Which face comes next cannot be predicted, so nothing branches on it.
 */
static inline bool af_dda_step(Dda *ray) {
    const int64_t sooner = ray->next[0] <= ray->next[1] ? ray->next[0] : ray->next[1];
    const int64_t entered = sooner <= ray->next[2] ? sooner : ray->next[2];
    if (entered >= RAY_LENGTH) {
        return false;
    }
    const int32_t on_x = ray->next[0] == entered;
    const int32_t on_y = (ray->next[1] == entered) & ~on_x;
    const int32_t on_z = 1 - on_x - on_y;
    const AfCoord step = {on_x * ray->signs.x, on_y * ray->signs.y, on_z * ray->signs.z};
    const AfCoord left = ray->block;
    ray->entered = (float)entered / (float)RAY_LENGTH;
    ray->face = (AfFace)(2 * on_y + 4 * on_z + (step.x + step.y + step.z < 0));
    ray->next[0] += -on_x & ray->stride[0];
    ray->next[1] += -on_y & ray->stride[1];
    ray->next[2] += -on_z & ray->stride[2];
    ray->block = af_coord_add(left, step);
    ray->index = af_index_in_section(ray->block);
    if (((left.x ^ ray->block.x) | (left.y ^ ray->block.y) | (left.z ^ ray->block.z)) &
        ~SECTION_MASK) {
        ray->section = af_request_section(ray->cache, af_section_of(ray->block), ray->priority);
    }
    return true;
}

/* The traits of the current block. A block that is not known has none. */
static inline uint32_t af_dda_traits(const Dda *ray) {
    if (!ray->section) {
        return 0;
    }
    return (af_rows_hold(ray->section->opaque, ray->index) ? TRAIT_OPAQUE : 0U) |
           (af_rows_hold(ray->section->shaped, ray->index) ? TRAIT_SHAPED : 0U);
}

/* Steps on to the next block that has a trait. False if there is none, and the ray is then spent.
 */
bool af_dda_skip_open(Dda *ray);

#endif
