/* Keeps the patches of the lights that matter most, and which blocks each patch can light.
 *
 * A light is probed again only when it or its blocks change, and only so many are in a frame. Its
 * colour and strength are applied afresh, so flicker never lags. */
#ifndef AF_BOUNCE_BOUNCE_H
#define AF_BOUNCE_BOUNCE_H

#include "bounce/virtual_lights.h"
#include "frame/view_context.h"
#include "gpu_data/buffer_pool.h"
#include "solids/visibility_sweep.h"

typedef struct PatchReach {
    AfCoord source;
    uint64_t blocks_stamp;
    Bounds lit;
    Span span; /* none until it has been swept */
} PatchReach;

typedef struct Bouncer {
    uint32_t serial; /* its seat's */
    const Beam *beam;
    const Point *point; /* if it is no beam */
    float importance;
    uint64_t pose; /* a hash of what was probed; 0 before that */
    uint32_t revision, probed_frame;
    Patch patches[PATCHES];
    PatchReach reaches[PATCHES];
} Bouncer;

typedef struct Bounce {
    BlockCache *cache;
    Pool *records;
    Sweep *sweep; /* scratch, which others use too */
    Roster roster;
    Bid *bids;
    Bouncer *bouncers;      /* by seat */
    uint32_t frame, probes; /* lights probed in that frame */
} Bounce;

bool af_bounce_init(Bounce *bounce, BlockCache *cache, Pool *records, Sweep *sweep);
void af_bounce_free(Bounce *bounce, Host *host);

/* Returns whether the view may see any bounced light. */
bool af_bounce_update(Bounce *bounce, const Sighting *sighting, const Eyes *eyes,
                      const Cookies *cookies);

/* The sections that it lights. */
Bounds af_bounce_sections(const Bounce *bounce, uint32_t seat);

static inline const Light *af_bouncer_light(const Bouncer *bouncer) {
    return bouncer->beam ? &bouncer->beam->light : &bouncer->point->light;
}

bool af_bouncer_is_in_sight(const Bouncer *bouncer, size_t index, const Camera *camera);

#endif
