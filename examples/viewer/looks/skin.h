/* The textures and colours on a block's six faces. */
#ifndef VIEWER_LOOKS_SKIN_H
#define VIEWER_LOOKS_SKIN_H

#include "looks/atlas.h"
#include "looks/palettes.h"

typedef struct Surface {
    AtlasTile tile;
    AfColor color;
    bool see_through;
} Surface;

/* The front is the north face. */
typedef struct Skin {
    Surface faces[AF_FACE_COUNT];
} Skin;

struct Model;
struct BlockKind;

/* A kind's own tiles, or the user's where there are files for it. */
Skin Skin_ofKind(const struct Model *model, const struct BlockKind *kind);

/* The skin of another block, for a part that is made of it. */
Skin Skin_ofBlock(const struct Model *model, const char *name);

/* One tile all over. The colour is for a grey tile. */
Skin Skin_ofTile(Tile tile, Rgb color);

/* One of a skin's faces all over. */
Skin Skin_ofFace(const Skin *skin, AfFace face);

#endif
