/* The GPU's copies of what the CPU half keeps. Each call sends what has changed, and leaves its
 * texture bound. Those that return false have told the log that the driver is out of memory. */
#ifndef AF_LIGHT_PASS_RESOURCES_GL_H
#define AF_LIGHT_PASS_RESOURCES_GL_H

#include "ambient/baked_bricks.h"
#include "frame/cookies.h"
#include "gl/pool_buffer.h"
#include "gl/texture.h"

#include <altflux/lightmap.h>

typedef struct GpuResources {
    PoolTexture records, words;
    Texture cookies, baked_light, lightmap;
    uint8_t lightmap_bytes[AF_LIGHTMAP_BYTES];
} GpuResources;

bool af_resources_init(GpuResources *resources, Context *context);
void af_resources_free(GpuResources *resources, Context *context);

bool af_resources_send_cookies(GpuResources *resources, Context *context, Cookies *cookies);
/* `lightmap` may be NULL. */
bool af_resources_send_baked_light(GpuResources *resources, Context *context, BakedBricks *bricks,
                                   const uint8_t *lightmap);

#endif
