/* The atlas as the rest of looks/ sees it. */
#ifndef VIEWER_LOOKS_ATLAS_H
#define VIEWER_LOOKS_ATLAS_H

#include "looks/looks.h"
#include "looks/tiles.h"

/* A Tile, or from TILE_COUNT on, one of the user's pictures. */
typedef uint32_t AtlasTile;

/* atlas.png, embedded by the build. */
extern const uint8_t look_atlas_png[];
extern const int look_atlas_png_bytes;

AfUvRect LookAtlas_rect(const LookAtlas *atlas, AtlasTile tile);

/* A quad's colour times the mean of its tile's pixels, of those that are not wholly clear. */
AfColor LookAtlas_meanColor(const LookAtlas *atlas, const LookQuad *quad);
bool LookAtlas_isGrey(const LookAtlas *atlas, AtlasTile tile);

/* Whether there is a hole in the part of the atlas that a quad shows. */
bool LookAtlas_showsHoles(const LookAtlas *atlas, const LookQuad *quad);

/* The user's `<name>.png`, or TILE_NONE. */
AtlasTile LookAtlas_findUserTile(const LookAtlas *atlas, const char *name);

#endif
