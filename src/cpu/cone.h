/* The space that a beam lights, and the point of view of its shadow map. */
#ifndef AF_CONE_H
#define AF_CONE_H

#include "cpu/space.h"

#include <altflux/frame.h>

enum { CONE_SIDES = 12, CONE_HULL_POINTS = 2 * CONE_SIDES + 1 };

typedef struct Cone {
    /* A single lamp's own place. For several, just far enough behind that it holds all their cones. */
    AfPosition viewpoint;
    vec3s forward, right, up;
    float sine, cosine; /* of the half angle */
    float near;         /* blocks along the axis at which the lamps stand */
    float far;          /* blocks from the viewpoint that light reaches */
} Cone;

Cone af_cone_of(const AfBeam *beam);

/* The corners of a convex solid round the cone, relative to `anchor`: a ring where the sides end, a
 * ring at the far plane, then the tip. */
void af_cone_hull(const Cone *cone, AfCoord anchor, vec3s hull[CONE_HULL_POINTS]);

/* The blocks round the cone, and `margin` more each way. */
Bounds af_cone_bounds(const Cone *cone, float margin);

/* Whether it may touch a cube. */
bool af_cone_touches(const Cone *cone, AfPosition center, float half_side);

#endif
