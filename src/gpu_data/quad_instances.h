/* Rectangles to draw, as instances. shaders/base/quad.glsl reads them. */
#ifndef AF_GPU_DATA_QUAD_INSTANCES_H
#define AF_GPU_DATA_QUAD_INSTANCES_H

#include "base/host.h"
#include "gpu_data/packing.h"

enum { QUAD_RECORDS = 3 };

typedef struct Quad {
    vec4s rect; /* clip space: left, bottom, right, top */
    Record records[QUAD_RECORDS];
} Quad;

typedef struct Quads {
    Quad *quads;
    uint32_t count;
} Quads;

/* With no memory the quad is left out, and the host knows. */
static inline void af_quads_add(Quads *quads, Host *host, Quad quad) {
    if (AF_RESERVE(host, quads->quads, quads->count + 1)) {
        quads->quads[quads->count++] = quad;
    }
}

#endif
