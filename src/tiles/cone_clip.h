/* Clips a beam's cone where a floor, a ceiling or a wall stops all of it, so that the screen is
 * not shaded for the part beyond. */
#ifndef AF_TILES_CONE_CLIP_H
#define AF_TILES_CONE_CLIP_H

#include "frame/lights.h"

/* Makes a hull around all that the beam may light, in camera-block space. */
void af_cone_clip(ConvexHull *hull, const Beam *beam, const Camera *camera, BlockCache *cache);

#endif
