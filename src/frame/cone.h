/* The space that a beam lights, and the point of view of its shadow map. */
#ifndef AF_FRAME_CONE_H
#define AF_FRAME_CONE_H

#include "base/convex_hull.h"

#include <altflux/frame.h>

enum { CONE_SIDES = 12, CONE_CORNERS = 2 * CONE_SIDES + 1 };

typedef struct Cone {
    /* For a single lamp this is its own position. For several it is just far enough behind them
     * that one cone holds all of theirs. */
    AfPosition viewpoint;
    vec3s forward, right, up;
    float sine, cosine; /* of the half angle */
    float near;         /* blocks along the axis at which the lamps stand */
    float far;          /* blocks from the viewpoint that light reaches */
} Cone;

Cone af_cone_of(const AfBeam *beam);

/* The corners of a convex hull around the cone, relative to `camera_block`: a ring where the
 * sides end, a ring at the far plane, and then the tip. */
void af_cone_corners(const Cone *cone, AfCoord camera_block, vec3s corners[CONE_CORNERS]);
void af_cone_hull(const Cone *cone, AfCoord camera_block, ConvexHull *hull);

/* The blocks around the cone, and `margin` more each way. */
Bounds af_cone_bounds(const Cone *cone, float margin);

/* A shadow map stores x + y / depth, for a depth along the axis. */
static inline vec2s af_cone_stored_depth(const Cone *cone) {
    const float scale = cone->far / (cone->far - cone->near);
    return (vec2s){{scale, -scale * cone->near}};
}

/* For a beam's cosine from its axis, x * cosine + y is 0 at the outer angle and 1 at the inner. */
vec2s af_cone_ramp(const AfBeam *beam);
/* 0..1, in a direction of length 1. */
float af_cone_light(const AfBeam *beam, vec3s direction);

/* Whether it may touch a cube. */
bool af_cone_touches(const Cone *cone, AfPosition center, float half_side);

#endif
