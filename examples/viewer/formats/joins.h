/* Derives how fences, walls, panes and bars join their neighbours, and how stairs turn corners. */
#ifndef FORMATS_JOINS_H
#define FORMATS_JOINS_H

#include "formats/scene.h"

typedef enum JoinPolicy {
    /* Leaves alone any state that has "north", "east", "south", "west" or "shape". A derived state
     * has them, so call this once, after the last of a series of fills. */
    JOIN_UNSPELLED,
    /* As a game does. After placing or breaking a block, use it on the 3x3x3 box round
     * that block. */
    JOIN_ALL
} JoinPolicy;

/* Rewrites the states in `box`, which may have any size, reading one block beyond it. Fences, panes
 * and bars get "north=true" or "false" and so on; walls get "north=none", "low" or "tall" and so
 * on, and "up"; stairs get "shape". It fails only for want of memory or of room in the palette, and
 * some blocks then keep their old joins. */
bool scene_derive_joins(Scene *scene, SceneBox box, JoinPolicy policy, SceneError *error);

#endif
