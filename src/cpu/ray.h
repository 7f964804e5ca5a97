/* Walking the blocks along a segment (Amanatides and Woo, "A Fast Voxel Traversal Algorithm",
 * 1987). Each step crosses one face, so blocks that meet only along an edge still stop it. */
#ifndef AF_RAY_H
#define AF_RAY_H

#include "cpu/block_cache.h"

typedef struct Ray {
    AfCoord block;
    const Section *section; /* the block's; NULL if not known */
    int32_t index;          /* the block's, in its section */
    float entered;          /* where the segment came into the block, 0..1 */

    AfFace face; /* of the block, that it came in by */

    BlockCache *cache;
    Urgency urgency;
    vec3s next, stride; /* by axis: where the next face is crossed, and how far apart they are */
    int32_t signs[3];
} Ray;

/* Starts in the block that holds `from`. */
Ray af_ray_start(BlockCache *cache, Urgency urgency, AfPosition from, vec3s along);
/* False at the segment's end. */
bool af_ray_step(Ray *ray);

/* Of the block that the ray is in. What is not known has none. */
uint32_t af_ray_traits(const Ray *ray);

#endif
