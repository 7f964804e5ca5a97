/* The colour that the game drew the level with around a light, from whatever the game has given. */
#ifndef AF_AMBIENT_AMBIENT_H
#define AF_AMBIENT_AMBIENT_H

#include "frame/lights.h"

#include <altflux/view.h>

enum { LIGHTMAP_SIDE = 16 };

/* What a view needs to have estimated from the game's picture. */
typedef struct AmbientNeeds {
    bool for_lamps;
    float taps_per_pixel; /* 0 if there is to be no estimate */
} AmbientNeeds;

/* Whether the source's light can be turned into colours in this view. */
bool af_ambient_has_baked_light(const BlockCache *cache, const AfView *view);

/* Whether it also tells the sky's light from that of the game's lamps. */
bool af_ambient_knows_sky(const BlockCache *cache, const AfView *view);

/* Whether the game gives neither its light nor its albedo, so that only its picture can tell. */
bool af_ambient_needs_picture(const BlockCache *cache, const AfView *view);

/* Whether any of the visible lights leaves its ambient to be estimated. */
bool af_ambient_is_estimated(const VisibleLights *visible);

vec3s af_lightmap_color(const uint8_t *lightmap, int32_t block_level, int32_t sky_level);

/* The display colour away from torches, at a sky level of 0..1. */
vec3s af_ambient_of_sky(const AfView *view, float sky);

/* A display colour. With baked light, the GPU needs it only until a section's brick is ready. */
vec3s af_ambient_of(BlockCache *cache, const AfView *view, const Light *light, AfPosition position,
                    const AfAmbient *desc);

/* Whether the open sky is so bright that the game's lamps can add little to it. */
bool af_ambient_is_day(const AfView *view);

#endif
