/* Cascaded shadow maps for the sun: squares around the eye, each about three times as wide as
 * the last. They do not turn with the camera, and move only by whole texels, so shadows hold
 * still. */
#ifndef AF_SHADOW_MAPS_CASCADES_H
#define AF_SHADOW_MAPS_CASCADES_H

#include "frame/view_context.h"
#include "gpu_data/features.h"
#include "occluders/draw_lists.h"
#include "shadow_maps/shadow_view.h"
#include "skyline/sun_bounds.h"

typedef struct Cascade {
    vec3s toward, right, up; /* the sun's, when it last turned */
    AfCoord pivot;           /* a block that it turned about, where its texels are counted from */
    float radius;            /* blocks around the eye that it serves */
    float texel;             /* blocks */
    AfPosition center;
    uint64_t content_hash; /* of its casters, when they were last checked */
} Cascade;

typedef struct SunCascades {
    SunBounds bounds;
    Cascade cascades[SUN_CASCADES];
    Light light;        /* its surroundings are the eye's */
    float max_distance; /* blocks from the eye at which it has faded out */
    uint32_t seen_frame;
    int32_t side; /* of each map, in texels; 0 if the present view has no sun */
    Features features;
    bool lights_air;
} SunCascades;

void af_sun_init(SunCascades *sun, Skyline *skyline);
void af_sun_free(SunCascades *sun, Host *host);

/* Places the cascades, and finds their casters. False if memory runs out. */
bool af_sun_update(SunCascades *sun, ShadowDrawLists *draw_lists, const ViewContext *context);

ShadowView af_sun_view(const SunCascades *sun, int32_t index);

/* 0 in the open, and 1 where shafts show in full. */
static inline float af_sun_indoors(const SunCascades *sun) {
    return glm_smoothstep(0.35f, 0.9f, sun->light.surroundings.enclosure);
}

#endif
