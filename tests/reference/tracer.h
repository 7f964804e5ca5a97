/* Rays through a scene, one block at a time, with no cleverness. */
#ifndef REFERENCE_TRACER_H
#define REFERENCE_TRACER_H

#include "support/scene.h"

#define SURFACE_LIFT 1e-5 /* blocks: a shadow ray ends this far off its surface */

typedef struct Hit {
    double distance; /* along the ray; INFINITY for the sky */
    Vector place, normal;
} Hit;

/* What the eye sees: the first front face that is no hole and does not tint. */
Hit Tracer_see(const Scene *scene, Ray ray);

typedef struct Exemptions {
    uint32_t holder;  /* this entity casts no shadow, unless it is 0 */
    bool in_own_cube; /* an opaque cube that holds the lamp casts none */
} Exemptions;

/* The share of each channel of linear light that gets from a lamp to a place. */
Vector Tracer_transmit(const Scene *scene, Vector lamp, Vector place, Exemptions exempt);

/* Whether the place is inside a cut-out cube or box. On a surface that touches one from outside,
 * the surface and the face that would shadow it are one plane, and no answer is right. */
bool Tracer_isInCutout(const Scene *scene, Vector place);

#endif
