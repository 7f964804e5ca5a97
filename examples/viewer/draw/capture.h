/* What the GPU drew, as an RGB PNG. */
#ifndef VIEWER_DRAW_CAPTURE_H
#define VIEWER_DRAW_CAPTURE_H

#include "draw/target.h"
#include "heap.h"

#include <altflux/lightmap_texture.h>

/* Each returns the file's bytes, for list_release. */
List capture_target(const Target *target);
List capture_lightmap(const AfLightmapTexture *lightmap); /* sky level 0 is the top row */

#endif
