/* All that draws a world with no window. */
#ifndef VIEWER_HEADLESS_STUDIO_H
#define VIEWER_HEADLESS_STUDIO_H

#include "draw/drawing.h"
#include "world/workload.h"

#define LIGHTING_FAILED "libaltflux could not light the picture"

typedef struct Studio {
    World world;
    Workload workload;
    Target target;
    Drawing drawing;
    Lighting lighting; /* all zeros where the library is not called */
} Studio;

/* Moves on by one frame. */
static inline void studio_advance(Studio *studio) {
    workload_advance(&studio->workload, &studio->world, 1.0);
    drawing_update(&studio->drawing);
}

static inline bool studio_draw(Studio *studio, Problem *problem) {
    Lighting *lighting = studio->lighting.renderer ? &studio->lighting : NULL;
    return drawing_draw(&studio->drawing, lighting, &studio->target) ||
           FAIL(problem, LIGHTING_FAILED);
}

#endif
