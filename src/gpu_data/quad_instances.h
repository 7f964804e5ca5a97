/* Rectangles to draw, as instances. shaders/base/quad.glsl reads them. */
#ifndef AF_GPU_DATA_QUAD_INSTANCES_H
#define AF_GPU_DATA_QUAD_INSTANCES_H

#include "base/host.h"
#include "gpu_data/packing.h"

#include "shared/instances.h"

/* Every mesh is drawn through one index buffer, with two triangles for each four vertices. */
enum { FACE_VERTICES = 4, FACE_INDICES = 6, MAX_DRAW_FACES = 4096 };

typedef struct Quad {
    vec4s rect;                 /* clip space: left, bottom, right, top */
    uint32_t words[QUAD_WORDS]; /* see shaders/shared/instances.h */
} Quad;

typedef struct Quads {
    Quad *quads;
    uint32_t count;
} Quads;

/* If memory runs out the quad is left out, and the host records the failure. */
static inline void af_quads_add(Quads *quads, Host *host, Quad quad) {
    if (AF_RESERVE(host, quads->quads, quads->count + 1)) {
        quads->quads[quads->count++] = quad;
    }
}

#endif
