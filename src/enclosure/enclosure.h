/* Casts short probes around each light, to find how enclosed its air is and how much sky light
 * gets there. */
#ifndef AF_ENCLOSURE_ENCLOSURE_H
#define AF_ENCLOSURE_ENCLOSURE_H

#include "camera/active_cameras.h"
#include "frame/lights.h"
#include "skyline/skyline.h"

enum { ENCLOSURE_ORIGINS = 3 /* along a beam */ };

/* The latest result for one slot. */
typedef struct ProbeCache {
    uint32_t generation;
    uint64_t origins; /* a hash of the blocks that were probed from */
    uint32_t version; /* the block cache's, at that time */
    uint32_t eased_frame;
    bool is_complete; /* no probe met a section that was not known */
    bool has_sky;
    Surroundings found;
} ProbeCache;

typedef struct EyeProbes {
    ProbeCache cached;
    Light light;
} EyeProbes;

typedef struct Enclosure {
    BlockCache *cache;
    Skyline *skyline;
    ProbeCache beams[MAX_BEAM_SLOTS];
    ProbeCache *points;
    EyeProbes eyes[MAX_ACTIVE_CAMERAS]; /* by the view's number in its frame */
} Enclosure;

typedef struct EnclosureNeeds {
    bool air; /* haze or dust is on */
    bool sky; /* the game gives no light with its blocks */
    float easing_seconds;
    bool roof; /* walls alone, as in a street or a valley, do not count as enclosing */
} EnclosureNeeds;

bool af_enclosure_init(Enclosure *enclosure, BlockCache *cache, Skyline *skyline,
                       uint32_t point_slots);
void af_enclosure_free(Enclosure *enclosure, Host *host);

/* Eases the surroundings of the visible lights toward what the probes find. */
void af_enclosure_update(Enclosure *enclosure, Lights *lights, EnclosureNeeds needs);

/* The sun is everywhere, so it takes the surroundings of the eye. */
void af_enclosure_update_eye(const Enclosure *enclosure, ProbeCache *cached, Light *light,
                             AfCoord eye, EnclosureNeeds needs);

/* The eased sky level, 0..1, at the camera of the frame's view with this number. */
float af_enclosure_eye_sky(Enclosure *enclosure, uint32_t view_number, AfCoord eye,
                           EnclosureNeeds needs);

/* 0 in the open, and 1 in a room. */
static inline float af_enclosure_indoors(const Light *light) {
    return glm_smoothstep(0.35f, 0.9f, light->surroundings.enclosure);
}

/* The fraction of a lamp's haze and dust that shows, which is little in open daylight. */
float af_enclosure_contrast(const Light *light, const AfView *view);

/* The density of the air around a lamp, which follows from its enclosure and from that fraction,
 * and is at most 1. */
float af_enclosure_density(const Light *light, const AfView *view);

float af_enclosure_at(const Enclosure *enclosure, AfPosition position);

#endif
