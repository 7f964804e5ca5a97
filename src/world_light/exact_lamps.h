/* Chooses the lamp blocks that are drawn as points, and moves their direct light out of the cache
 * and back a step at a time, so that the sum of the two stays the same. */
#ifndef AF_WORLD_LIGHT_EXACT_LAMPS_H
#define AF_WORLD_LIGHT_EXACT_LAMPS_H

#include "camera/active_cameras.h"
#include "frame/light_slots.h"
#include "world_light/lit_sections.h"

enum { EXACT_STEPS = 8 };

typedef struct ExactLamp {
    AfCoord section;
    AfPoint point;  /* with no flicker */
    uint32_t steps; /* of EXACT_STEPS: how much of its light is the point's */
    bool is_chosen;
    uint32_t placed_frame; /* 0 unless it was placed lately */
    uint32_t added_frame;
} ExactLamp;

typedef struct ExactLamps {
    ExactLamp *lamps;
    uint32_t count;
    Candidate *candidates;
    uint64_t choice_hash; /* of what they were chosen for */
    uint32_t stepped_frame;
    uint32_t wanted_count, recounted_frame; /* the setting, and when it last changed */
} ExactLamps;

typedef struct ExactLampsDesc {
    const ActiveCameras *active;
    const Skyline *skyline;
    bool is_outdoors, is_day;
    uint32_t count; /* for each camera */
    /* Blocks at which the cache has faded lamps out. None is exact where it fades. */
    float distance;
} ExactLampsDesc;

void af_exact_lamps_free(ExactLamps *exact, Host *host);

/* It may be called again in the same frame, for a new camera. No lamp is added twice. */
void af_exact_lamps_add_points(ExactLamps *exact, LitSections *sections, ExactLampsDesc desc,
                               AfFrame *frame);

#endif
