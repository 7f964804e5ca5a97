/* Where a stage's things are at a moment. Frames count from 0, and may lie between two. */
#ifndef VIEWER_STAGE_MOTION_H
#define VIEWER_STAGE_MOTION_H

#include "stage/stage.h"

/* `still` stands in for what the path lacks: its directions, or everything. */
PathEntry motion_follow_path(const Path *path, PathEntry still, double frame);

/* How an entity has moved from where the stage wrote it: turned about `pivot`, then shifted. */
typedef struct Carriage {
    Vector pivot, shift;
    double turn; /* radians, as vector_turn takes them */
} Carriage;

/* Finds the stage's leaders, once its keys are read. Fails if a light rides an entity that is not
 * there. */
bool motion_prepare(Stage *stage, Problem *problem);

/* Id 0 is nobody, who stays in place. */
Carriage motion_of_entity(const Stage *stage, uint32_t id, double frame);

typedef struct PlacedBox {
    Vector center, half_size;
    double turn;
} PlacedBox;

PlacedBox motion_place_box(const Stage *stage, const StageEntity *box, double frame);

/* A light, along its own path and then carried by the entity that it rides. */
PathEntry motion_place(const Stage *stage, const StageMotion *motion, PathEntry still,
                       double frame);

/* A line's two ends, moved likewise. */
AfLine motion_place_line(const Stage *stage, const StageLine *line, double frame);

#endif
