/* Which block a ray meets first. */
#ifndef VIEWER_LEVEL_PICK_H
#define VIEWER_LEVEL_PICK_H

#include "level/level.h"
#include "vector.h"

typedef struct Pick {
    AfCoord block;
    AfFace face; /* that the ray entered by */
    double distance;
} Pick;

/* `direction` is a unit vector. Passes through fluids, and through a block that it starts in. */
bool level_pick(const Level *level, Vector start, Vector direction, double reach, Pick *pick);

#endif
