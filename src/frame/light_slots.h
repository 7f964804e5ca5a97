/* Assigns slots to the most important lights of one kind. A light keeps its slot for as long as
 * it is drawn, so other modules index their caches by slot. */
#ifndef AF_FRAME_LIGHT_SLOTS_H
#define AF_FRAME_LIGHT_SLOTS_H

#include "base/hash_map.h"

typedef struct Candidate {
    uint64_t key; /* well mixed */
    float importance;
    uint32_t frame_index; /* the light's index in the frame */
    uint32_t slot;        /* set by af_light_slots_assign */
} Candidate;

typedef struct Slot {
    uint64_t key;
    uint32_t generation; /* differs for each light that ever has this slot; 0 when it is free */
    uint32_t frame_index;
    bool admitted; /* within the capacity; if not, it is fading out */
    float fade;    /* 0..1 */
} Slot;

typedef struct LightSlots {
    Host *host;
    uint32_t capacity;
    Slot *entries;
    uint32_t
        slot_count; /* more than the capacity, so that lights can fade out while others fade in */
    uint32_t end;   /* no slot from here on is taken */
    uint32_t newest_generation;
    HashMap slot_by_key;
    HashMap waiting; /* the keys that got no slot last time */
} LightSlots;

bool af_light_slots_init(LightSlots *slots, Host *host, uint32_t capacity);
void af_light_slots_free(LightSlots *slots);

/* Moves the `wanted` most important candidates to the front, in no order. */
void af_candidates_select(Candidate *candidates, uint32_t count, uint32_t wanted);

/* Reorders the candidates. Their order does not change which of them get slots. */
void af_light_slots_assign(LightSlots *slots, Candidate *candidates, uint32_t count,
                           float fade_step);

#endif
