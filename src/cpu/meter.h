/* How much light reaches a place, worked out on the CPU. */
#ifndef AF_METER_H
#define AF_METER_H

#include "cpu/block_cache.h"
#include "cpu/cookies.h"
#include "cpu/frame.h"

typedef struct Meter {
    BlockCache *cache;
    const AfFrame *frame;
    const Cookies *cookies;
    bool entity_shadows;
    AfPosition place;
    const vec3s *normal; /* of length 1; NULL faces every lamp */
    uint32_t entity;
} Meter;

/* Linear. */
vec3s af_meter_read(const Meter *given);

#endif
