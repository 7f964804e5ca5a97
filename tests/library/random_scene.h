/* Seeded scenes to hold against the reference. */
#ifndef LIBRARY_RANDOM_SCENE_H
#define LIBRARY_RANDOM_SCENE_H

#include "support/scene.h"

typedef struct Recipe {
    const Block *blocks; /* what is strewn over the floor */
    size_t block_count;
    int entity_count;
} Recipe;

/* Replaces the scene. It has a red, a green and a blue lamp, so one picture judges each apart. */
void Scene_randomise(Scene *scene, Recipe recipe, LampKind kind, uint64_t seed);

#endif
