/* Cascaded shadow maps for the sun: squares around the eye, each about three times as wide as
 * the last. They do not turn with the camera, and move only by whole texels, so shadows hold
 * still. */
#ifndef AF_SHADOW_MAPS_CASCADES_H
#define AF_SHADOW_MAPS_CASCADES_H

#include "enclosure/enclosure.h"
#include "frame/view_context.h"
#include "occluders/draw_lists.h"
#include "shadow_maps/shadow_view.h"
#include "shadow_maps/sun_fades.h"

typedef struct Cascade {
    AfRect texels; /* in the atlas */
    SunAxes axes;  /* the sun's, when it last turned */
    float radius;  /* blocks around the eye that it serves */
    float texel;   /* blocks */
    AfPosition center;
    bool has_moved;        /* since the last view */
    uint64_t content_hash; /* of its casters, when they were last checked */
} Cascade;

/* What is kept for one camera from frame to frame, so that views do not undo each other's work. */
typedef struct SunView {
    AfPosition eye;
    uint32_t seen_frame, drawn_frame;
    Cascade cascades[SUN_CASCADES];
    Light light; /* its surroundings are the eye's */
    ProbeCache probes;
    SunBounds bounds;
    SunFades fades;
    FarShade far_shade;
    float reach; /* as AfStats.sun_reach */
} SunView;

typedef struct SunCascades {
    Skyline *skyline;
    SunView *views[MAX_SUN_VIEWS]; /* each is made when it is first needed */

    /* Of the present view. */
    SunView *view;
    int32_t view_index;
    int32_t side;       /* of each map, in texels; 0 if it has no sun */
    int32_t tile_count; /* that the cascades of all views take in the atlas */
    float max_distance; /* blocks from the eye at which the sun has faded out */
    float air_fade;     /* how much of it lights the air around the eye, 0..1 */
    bool lights_air;
} SunCascades;

void af_sun_init(SunCascades *sun, Skyline *skyline);
void af_sun_free(SunCascades *sun, Host *host);

/* Finds what was kept for this camera. NULL if the frame has no sun, or memory runs out. */
SunView *af_sun_choose_view(SunCascades *sun, const ViewContext *context);

/* Places that view's cascades, and finds their casters. False if memory runs out. */
bool af_sun_update(SunCascades *sun, ShadowDrawLists *draw_lists, const ViewContext *context);

ShadowView af_sun_view(const SunCascades *sun, int32_t index);

/* The least of this frame's views. */
float af_sun_reach(const SunCascades *sun, const Clock *clock);

static inline uint32_t af_cascade_slot(const SunCascades *sun, int32_t index) {
    return MAX_BEAM_SLOTS + (uint32_t)(sun->view_index * SUN_CASCADES + index);
}

/* 0 in the open, and 1 where shafts show in full. */
static inline float af_sun_indoors(const SunCascades *sun) {
    return sun->view ? af_enclosure_indoors(&sun->view->light) : 0.0f;
}

#endif
