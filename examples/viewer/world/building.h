/* Placing and breaking blocks and lights, where the camera aims. */
#ifndef VIEWER_WORLD_BUILDING_H
#define VIEWER_WORLD_BUILDING_H

#include "world/world.h"

typedef enum ItemKind { ITEM_BLOCK, ITEM_POINT, ITEM_BEAM } ItemKind;

typedef struct Item {
    ItemKind kind;
    const char *name; /* for a block, its state */
} Item;

/* The state of the block that is aimed at, which lasts as long as the world; or NULL. */
const char *building_aimed_state(const World *world);

/* A block or a point goes against the face that is aimed at. A beam is left where the camera is,
 * shining the way it looks. */
bool building_place(World *world, Item item, Problem *problem);

/* Takes away the light or the block that is aimed at, whichever is nearer. */
bool building_break(World *world, Problem *problem);

#endif
