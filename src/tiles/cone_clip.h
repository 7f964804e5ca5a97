/* Cuts a beam's cone short where a floor, a ceiling or a wall stops all of it, so that the screen
 * is not shaded for the part beyond. */
#ifndef AF_TILES_CONE_CLIP_H
#define AF_TILES_CONE_CLIP_H

#include "frame/lights.h"

/* A solid round all that the beam may light, in the camera's anchor space. */
void af_cone_clip(ConvexHull *solid, const Beam *beam, const Camera *camera, BlockCache *cache);

#endif
