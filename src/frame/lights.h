/* The lights that have a seat, and those of them that the present view can see. */
#ifndef AF_FRAME_LIGHTS_H
#define AF_FRAME_LIGHTS_H

#include "blocks/block_cache.h"
#include "blocks/sealed_region.h"
#include "camera/active_cameras.h"
#include "frame/cone.h"
#include "frame/frame.h"
#include "frame/light_slots.h"

enum {
    MAX_BEAM_CAPACITY = 48,
    MAX_BEAM_SLOTS = 64,
    MAX_POINT_CAPACITY = 8192,
    MAX_GLOW_CAPACITY = 65536
};

/* Lights fade out between these distances from the camera, in blocks. */
#define LIGHT_FADE_DISTANCE 192.0f
#define LIGHT_LAST_DISTANCE 224.0f

/* What Enclosure has found out about the air round a light. */
typedef struct Surroundings {
    float enclosure; /* 0..1 */
    float sky;       /* the sky's light level, 0..1 */
} Surroundings;

/* What beams and points have in common. It lasts as long as the light keeps its seat. */
typedef struct Light {
    uint32_t slot, generation;
    float strength; /* its intensity in this view, after every fade */
    Surroundings surroundings;

    bool is_ready;   /* its blocks are known */
    bool has_waited; /* for them, and so fades in */
    float fade_in;   /* 0..1 */
    uint32_t faded_frame;
} Light;

typedef struct Beam {
    Light light;
    const AfBeam *desc;
    Cone cone;
    float screen_coverage; /* of the view that it fills most of */
} Beam;

typedef struct Point {
    Light light;
    const AfPoint *desc;
    const Lamp *lamp;
    AfCoord block;
    int32_t radius; /* of the cube of blocks that it may light */
    float extent;   /* blocks from its middle that its light comes from */
    SealedRegion region;
    bool is_occluded; /* from every eye, when it was last in a view's direction */
} Point;

typedef struct Glow {
    const AfGlow *desc;
    float strength;
} Glow;

typedef struct Lights {
    Host *host;
    const Clock *clock;
    LightSlots beam_slots, point_slots, glow_slots;
    Candidate *candidates;
    Beam *beams; /* by seat */
    Point *points;

    Beam *seen_beams[MAX_BEAM_SLOTS];
    Point **seen_points;
    Glow *seen_glows;
    uint32_t seen_beam_count, seen_point_count, seen_glow_count;
} Lights;

bool af_lights_init(Lights *lights, Host *host, const Clock *clock, AfRoom capacity);
void af_lights_free(Lights *lights);

/* Gives the room to the frame's most important lights. They point into the frame from then on. */
void af_lights_assign_slots(Lights *lights, const AfFrame *frame, const ActiveCameras *active,
                            float fade_step);

/* Finds those in sight. A point whose blocks cannot be read yet is left out. */
void af_lights_cull(Lights *lights, const AfFrame *frame, const Camera *camera,
                    const ActiveCameras *active, BlockCache *cache);

/* A new light waits until `all_known`, and any light goes out unless `lamp_known`. Scales its
 * strength by how far it has faded in, and returns whether it shines. */
bool af_light_wait_for_blocks(Light *light, const Clock *clock, bool lamp_known, bool all_known);

static inline bool af_lights_any_seen(const Lights *lights) {
    return lights->seen_beam_count + lights->seen_point_count + lights->seen_glow_count > 0;
}

static inline Bounds af_point_sections(const Point *point) {
    return af_sections_of(af_bounds_around(point->block, point->radius));
}

#endif
