/* Follows the lights of one kind that have no key from frame to frame, by their positions.
 *
 * One that stands still is the same light. One that has moved is the same as its nearest neighbour
 * of the last frame, if no other light could be taken for either. Any other is new. */
#ifndef AF_FRAME_KEYLESS_LIGHTS_H
#define AF_FRAME_KEYLESS_LIGHTS_H

#include "frame/light_slots.h"

typedef struct KeylessLight {
    AfPosition position;
    uint64_t key;       /* the one that it has been given */
    uint32_t candidate; /* its index among the frame's candidates */
    bool is_matched;    /* with a light of the other frame */
} KeylessLight;

typedef struct KeylessList {
    KeylessLight *lights;
    uint32_t count;
} KeylessList;

/* All zeros is empty. */
typedef struct KeylessLights {
    KeylessList last, present;
    HashMap last_by_position;
    uint64_t round; /* sets the keys of new lights apart from those given before */
} KeylessLights;

void af_keyless_lights_free(KeylessLights *keyless, Host *host);

/* Notes a light of this frame. Returns a key that serves if there is no memory to follow it. */
uint64_t af_keyless_lights_add(KeylessLights *keyless, Host *host, uint32_t candidate,
                               AfPosition position);

/* Writes the keys of the candidates that were noted, and starts the next frame's list. */
void af_keyless_lights_give_keys(KeylessLights *keyless, Host *host, Candidate *candidates);

#endif
