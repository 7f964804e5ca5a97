/* A convex solid, given by its edges. */
#ifndef AF_BASE_CONVEX_HULL_H
#define AF_BASE_CONVEX_HULL_H

#include "base/grid.h"

enum { MOST_EDGES = 96 };

typedef struct Edge {
    vec3s ends[2];
} Edge;

typedef struct Wireframe {
    Edge edges[MOST_EDGES];
    size_t count;
} Wireframe;

/* The plane on which one coordinate has a value. */
typedef struct AxisPlane {
    int axis;
    float value;
} AxisPlane;

void af_wireframe_of_box(Wireframe *solid, vec3s low, vec3s high);
void af_wireframe_move(Wireframe *solid, vec3s by);

/* The corners of the solid's cross-section, in no order. Returns their number. */
size_t af_wireframe_section(const Wireframe *solid, AxisPlane plane, vec3s corners[MOST_EDGES]);

/* Takes off what lies beyond the plane, in the direction of `sign`, unless that needs too many
 * edges. */
void af_wireframe_cut(Wireframe *solid, AxisPlane plane, float sign);

#endif
