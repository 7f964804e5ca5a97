/* Decides which shadow maps a view has: a tile for each visible beam, and the sun's cascades. */
#ifndef AF_SHADOW_MAPS_SHADOW_PLAN_H
#define AF_SHADOW_MAPS_SHADOW_PLAN_H

#include "shadow_maps/beam_records.h"
#include "shadow_maps/sun_records.h"

typedef struct ShadowPlan {
    Atlas atlas;
    SunCascades sun;
    BeamRecords beams;
    SunRecords sun_records;
    ShadowView views[SHADOW_SLOTS];
    uint32_t view_count;
} ShadowPlan;

/* These two return false for want of memory. The first also finds the cascades' casters. */
bool af_shadow_plan_arrange(ShadowPlan *plan, ShadowDrawLists *draw_lists,
                            const ViewContext *context);
bool af_shadow_plan_write(ShadowPlan *plan, Pools *pools, const ShadowDrawLists *draw_lists,
                          const Cookies *cookies, const ViewContext *context);

#endif
