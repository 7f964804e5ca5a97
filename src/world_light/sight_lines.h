/* Finds the buried sections that a camera can see into, as down a sloping mine. A few rays go out
 * through the view in each frame, and most of them near its middle. */
#ifndef AF_WORLD_LIGHT_SIGHT_LINES_H
#define AF_WORLD_LIGHT_SIGHT_LINES_H

#include "camera/camera.h"
#include "skyline/skyline.h"

/* Uses an item of `seen` for each such section within `distance` blocks. It reads no block, so a
 * ray ends at the first of those sections that is not known. */
void af_cast_sight_lines(SectionMap *seen, const Skyline *skyline, const Camera *camera,
                         float distance);

#endif
