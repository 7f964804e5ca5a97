/* Hands the library the stage's lights and entities, where they are in this frame. */
#ifndef VIEWER_WORLD_CAST_H
#define VIEWER_WORLD_CAST_H

#include "world/world.h"

void cast_add_to_frame(const World *world, LightRenderer *renderer);

/* The linear light that the lamps put on a place. */
AfColor cast_light_at(const World *world, LightRenderer *renderer, const StageProbe *probe);

/* A place in the stage, as the library knows it. */
static inline AfPosition cast_position(const World *world, Vector place) {
    return vector_add(place, vector_from_coord(world->stage.origin));
}

#endif
