/* A camera, and a light to show it off, for a level that comes with neither. */
#ifndef VIEWER_WORLD_FRAMING_H
#define VIEWER_WORLD_FRAMING_H

#include "level/level.h"
#include "world/camera.h"

#include <altflux/frame.h>

/* Looks down on the level from the corner that has most to show, as near as holds every block in
 * the camera's field of view. `aspect` is the picture's width over its height. */
void frame_level(Camera *camera, const Level *level, double aspect);

/* A beam that crosses the picture from the right, onto what the camera looks at. False if blocks
 * are in its way. */
bool frame_floodlight(AfBeam *beam, const Camera *camera, const Level *level);

#endif
