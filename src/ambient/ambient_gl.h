/* The light that the game drew its level with, as textures: bricks of baked light, and the
 * lightmap. */
#ifndef AF_AMBIENT_AMBIENT_GL_H
#define AF_AMBIENT_AMBIENT_GL_H

#include "ambient/baked_bricks.h"
#include "ambient/drawn_light_gl.h"
#include "gl/texture.h"

#include <altflux/lightmap.h>

typedef struct Ambient {
    BakedBricks bricks;
    Texture baked_light, lightmap;
    uint8_t lightmap_bytes[AF_LIGHTMAP_BYTES];
    DrawnLight drawn_light;
} Ambient;

bool af_ambient_init(Ambient *ambient, Context *context, BlockCache *cache);
void af_ambient_free(Ambient *ambient, Context *context);

/* Uploads what has changed, and binds the textures. `lightmap` may be NULL. False if the driver is
 * out of memory. */
bool af_ambient_send(Ambient *ambient, Context *context, const uint8_t *lightmap);

#endif
