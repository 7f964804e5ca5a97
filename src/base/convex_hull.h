/* A convex hull, given by its edges. */
#ifndef AF_BASE_CONVEX_HULL_H
#define AF_BASE_CONVEX_HULL_H

#include "base/grid.h"

enum { MAX_EDGES = 96 };

typedef struct Edge {
    vec3s ends[2];
} Edge;

typedef struct ConvexHull {
    Edge edges[MAX_EDGES];
    size_t count;
} ConvexHull;

/* The plane on which one coordinate has a value. */
typedef struct AxisPlane {
    int axis;
    float value;
} AxisPlane;

void af_hull_of_box(ConvexHull *hull, vec3s low, vec3s high);
void af_hull_move(ConvexHull *hull, vec3s by);

/* Finds the corners of the hull's cross-section, in no order, and returns their number. */
size_t af_hull_section(const ConvexHull *hull, AxisPlane plane, vec3s corners[MAX_EDGES]);

/* Takes off what lies beyond the plane, in the direction of `sign`, unless that needs too many
 * edges. */
void af_hull_cut(ConvexHull *hull, AxisPlane plane, float sign);

#endif
