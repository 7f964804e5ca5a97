/* Arithmetic on boxes of blocks. */
#ifndef FORMATS_BOX_H
#define FORMATS_BOX_H

#include "formats/scene.h"

/* Its union with any box is that box. */
SceneBox box_empty(void);
bool box_is_empty(SceneBox box);

SceneBox box_between(AfCoord corner, AfCoord opposite);
SceneBox box_union(SceneBox first, SceneBox second);
SceneBox box_intersection(SceneBox first, SceneBox second);
bool box_contains(SceneBox box, AfCoord block);
SceneBox box_relative_to(SceneBox box, AfCoord origin);

/* Blocks along each axis, which must fit the type. Zeros for an empty box. */
AfCoord box_size(SceneBox box);

/* The box from (0, 0, 0) with this many blocks along each axis. None is negative. */
SceneBox box_of_size(AfCoord size);

/* A double, because the count can pass 64 bits. It is exact within every limit of a scene. */
double box_volume(SceneBox box);

/* The sections that a box of blocks touches, as a box of section coordinates. */
SceneBox box_sections(SceneBox box);

/* Moves `at` to the box's next block: x fastest, then z, then y. False after the last. */
static inline bool box_step(const SceneBox *box, AfCoord *at) {
    if (at->x < box->max.x) {
        at->x++;
        return true;
    }
    at->x = box->min.x;
    if (at->z < box->max.z) {
        at->z++;
        return true;
    }
    at->z = box->min.z;
    return at->y++ < box->max.y;
}

#endif
