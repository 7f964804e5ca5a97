/* Who gets the room for one kind of light. A light keeps its seat for as long as it is drawn, so
 * other modules keep their caches by seat. */
#ifndef AF_FRAME_LIGHT_SLOTS_H
#define AF_FRAME_LIGHT_SLOTS_H

#include "base/hash_map.h"

typedef struct Candidate {
    uint64_t key; /* well mixed */
    float importance;
    uint32_t frame_index; /* the light's index in the frame */
    uint32_t slot;        /* set by the roster */
} Candidate;

typedef struct Slot {
    uint64_t key;
    uint32_t generation; /* differs for each light that ever sits here; 0 when free */
    uint32_t frame_index;
    bool admitted; /* within the room; if not, it is fading out */
    float fade;    /* 0..1 */
} Slot;

typedef struct LightSlots {
    Host *host;
    uint32_t capacity;
    Slot *entries;
    uint32_t slot_count; /* more than the room, so that lights can fade out while others come */
    uint32_t end;        /* no seat from here on is taken */
    uint32_t newest_generation;
    HashMap slot_by_key;
    HashMap waiting; /* keys that were last turned away */
} LightSlots;

bool af_light_slots_init(LightSlots *slots, Host *host, uint32_t capacity);
void af_light_slots_free(LightSlots *slots);

/* Brings the best `wanted` bids to the front, in no order. */
void af_candidates_select(Candidate *candidates, uint32_t count, uint32_t wanted);

/* Reorders the bids. Their order does not change who is seated. */
void af_light_slots_assign(LightSlots *slots, Candidate *candidates, uint32_t count,
                           float fade_step);

#endif
