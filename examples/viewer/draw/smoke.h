/* Smoke, from the stage and from campfires: an example of an AfterLights callback. */
#ifndef VIEWER_DRAW_SMOKE_H
#define VIEWER_DRAW_SMOKE_H

#include "world/world.h"

typedef struct Smoke {
    const World *world;
    LightRenderer *renderer;
    uint32_t program, texture, vertex_array, buffer;
    List puffs;
} Smoke;

/* From now on the library has it drawn, so it must not move. Release it even on failure. */
bool smoke_init(Smoke *smoke, const World *world, LightRenderer *renderer, Problem *problem);
void smoke_release(Smoke *smoke);

#endif
