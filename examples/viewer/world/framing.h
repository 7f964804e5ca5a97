/* A camera for a stage that gives none. */
#ifndef VIEWER_WORLD_FRAMING_H
#define VIEWER_WORLD_FRAMING_H

#include "level/level.h"
#include "world/camera.h"

/* Looks down on the level from the corner that has most to show, as near as holds every block in
 * the camera's field of view. `aspect` is the picture's width over its height. */
void frame_level(Camera *camera, const Level *level, double aspect);

#endif
