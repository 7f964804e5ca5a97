/* A world, with all that draws it. */
#ifndef VIEWER_STUDIO_H
#define VIEWER_STUDIO_H

#include "draw/drawing.h"
#include "world/workload.h"

#define LIGHTING_FAILED "libaltflux could not light the picture"

/* Its parts point at each other, so it must not move. */
typedef struct Studio {
    World world;
    Workload workload;
    Target target;
    Drawing drawing;
    Lighting lighting; /* all zeros where the library is not called */
} Studio;

static inline void studio_advance(Studio *studio, double frames) {
    workload_advance(&studio->workload, &studio->world, frames);
    drawing_update(&studio->drawing);
}

static inline bool studio_draw(Studio *studio, bool is_lit, Problem *problem) {
    return drawing_draw(&studio->drawing, is_lit ? &studio->lighting : NULL, &studio->target) ||
           FAIL(problem, LIGHTING_FAILED);
}

/* All but the world. Parts that were never made must be zeros. */
static inline void studio_release_gl(Studio *studio) {
    lighting_release(&studio->lighting);
    drawing_release(&studio->drawing);
    target_release(&studio->target);
}

#endif
