/* The colour that the game drew the level with around a light, from whatever the game has given. */
#ifndef AF_AMBIENT_AMBIENT_H
#define AF_AMBIENT_AMBIENT_H

#include "frame/lights.h"

#include <altflux/view.h>

enum { LIGHTMAP_SIDE = 16 };

/* Whether the source's light can be turned into colours in this view. */
bool af_ambient_has_baked_light(const BlockCache *cache, const AfView *view);

/* The display colour away from torches, at a sky level of 0..1. */
vec3s af_ambient_of_sky(const AfView *view, float sky);

/* A display colour. With baked light, the GPU needs it only until a section's brick is ready. */
vec3s af_ambient_of(BlockCache *cache, const AfView *view, const Light *light, AfPosition position,
                    const AfAmbient *desc);

#endif
