/* The GPU's copies of the pools and the cookies. */
#ifndef AF_LIGHT_PASS_RESOURCES_GL_H
#define AF_LIGHT_PASS_RESOURCES_GL_H

#include "frame/cookies.h"
#include "gl/pool_buffer.h"
#include "gl/texture.h"

typedef struct GpuResources {
    PoolTexture records, words;
    Texture cookies;
} GpuResources;

bool af_resources_init(GpuResources *resources, Context *context);
void af_resources_free(GpuResources *resources, Context *context);

/* Uploads what has changed, and binds the textures. False if the driver is out of memory. */
bool af_resources_send(GpuResources *resources, Context *context, Pools *pools, Cookies *cookies);

#endif
