/* The depth of the farthest surface that anything may light. A pixel that lies beyond it
 * gets only inscatter, and so needs no normal. Positions are in camera-block space. */
#ifndef AF_TILES_DEPTH_BOUNDS_H
#define AF_TILES_DEPTH_BOUNDS_H

#include "base/convex_hull.h"
#include "camera/camera.h"

/* The depth is reversed. It is 1 while nothing is lit, and 0 if only the sky is left. */
typedef struct DepthBounds {
    float farthest;
} DepthBounds;

void af_depth_bounds_add_sphere(DepthBounds *bounds, const Camera *camera, vec3s center,
                                float radius);
void af_depth_bounds_add_hull(DepthBounds *bounds, const Camera *camera, const ConvexHull *hull);

#endif
