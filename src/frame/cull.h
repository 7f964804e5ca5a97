/* Decides which lights a view draws. This is the only place where a light is left out of a view. */
#ifndef AF_FRAME_CULL_H
#define AF_FRAME_CULL_H

#include "frame/lights.h"

/* How much a later step could find out about the blocks that shadow a light. */
typedef enum Readiness {
    READINESS_NONE,    /* Not even the lamp's own section is known, so the light goes out. */
    READINESS_PARTIAL, /* A light that shines already goes on, and a new one waits. */
    READINESS_FULL
} Readiness;

static inline Readiness af_readiness_of(bool lamp_known, bool all_known) {
    if (!lamp_known) {
        return READINESS_NONE;
    }
    return all_known ? READINESS_FULL : READINESS_PARTIAL;
}

/* Frustum and occlusion culling. A point whose blocks cannot be read yet is left out too. */
void af_cull_lights(Lights *lights, const AfFrame *frame, const Camera *camera,
                    const ActiveCameras *active, BlockCache *cache);

/* These drop the lights that a later step could not prepare, which fade in once it can. Their
 * arrays go by slot. */
void af_cull_unready_beams(Lights *lights, const Readiness *readiness);
void af_cull_unready_points(Lights *lights, const bool *is_ready);

#endif
