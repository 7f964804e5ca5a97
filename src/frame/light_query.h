/* Computes on the CPU how much light reaches a position. */
#ifndef AF_FRAME_LIGHT_QUERY_H
#define AF_FRAME_LIGHT_QUERY_H

#include "blocks/block_cache.h"
#include "frame/cookies.h"
#include "frame/frame.h"

typedef struct LightQuery {
    BlockCache *cache;
    const AfFrame *frame;
    const Cookies *cookies;
    bool entity_shadows;
    AfPosition position;
    const vec3s *normal; /* of length 1; NULL faces every lamp */
    uint32_t entity;
} LightQuery;

/* Linear. */
vec3s af_light_query(const LightQuery *desc);

#endif
