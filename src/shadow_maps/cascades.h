/* The sun's shadow maps: squares round the eye, each three times as wide as the last. They do not
 * turn with the camera, and move only by whole texels, so shadows hold still. */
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
    float radius;            /* blocks round the eye that it serves */
    float texel;             /* blocks */
    AfPosition center;
    uint64_t stamp; /* of its casters, when they were last taken note of */
} Cascade;

typedef struct Sun {
    SunlitLand land;
    Cascade cascades[SUN_CASCADES];
    Light light; /* its surroundings are the eye's */
    float reach; /* blocks from the eye at which it has faded out */
    uint32_t seen_frame;
    int32_t side; /* of each map, in texels; 0 if the present view has no sun */
    Features features;
    bool lights_air;
} Sun;

void af_sun_init(Sun *sun, Skyline *skyline);
void af_sun_free(Sun *sun, Host *host);

/* Places the cascades, and finds their casters. False for want of memory. */
bool af_sun_update(Sun *sun, Casters *casters, const Sighting *sighting);

ShadowView af_sun_view(const Sun *sun, int32_t index);

/* 0 in the open, and 1 where shafts show in full. */
static inline float af_sun_indoors(const Sun *sun) {
    return glm_smoothstep(0.35f, 0.9f, sun->light.surroundings.enclosure);
}

#endif
