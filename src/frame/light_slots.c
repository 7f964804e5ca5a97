#include "frame/light_slots.h"

#include "base/hash.h"

#include <math.h>

/* A light that has a slot counts this much more, so that two near equals do not swap back and
 * forth. */
#define INCUMBENT_FACTOR 1.3f

bool af_light_slots_init(LightSlots *slots, Host *host, uint32_t capacity) {
    *slots = (LightSlots){
        .host = host, .capacity = capacity, .slot_count = capacity + (capacity + 2) / 3};
    return AF_RESERVE(host, slots->entries, slots->slot_count);
}

void af_light_slots_free(LightSlots *slots) {
    af_release(slots->host, slots->entries);
    af_hash_map_free(&slots->slot_by_key, slots->host);
    af_hash_map_free(&slots->waiting, slots->host);
}

static bool outranks(const Candidate *a, const Candidate *b) {
    return a->importance != b->importance ? a->importance > b->importance : a->key < b->key;
}

/* Hoare's selection. */
static void select_best(Candidate *candidates, int32_t count, int32_t wanted) {
    int32_t low = 0;
    int32_t high = count - 1;
    while (low < high) {
        const Candidate pivot = candidates[low + (high - low) / 2];
        int32_t left = low;
        int32_t right = high;
        while (left <= right) {
            while (outranks(&candidates[left], &pivot)) {
                left++;
            }
            while (outranks(&pivot, &candidates[right])) {
                right--;
            }
            if (left <= right) {
                const Candidate swapped = candidates[left];
                candidates[left++] = candidates[right];
                candidates[right--] = swapped;
            }
        }
        low = right < wanted ? left : low;
        high = wanted < left ? right : high;
    }
}

void af_candidates_select(Candidate *candidates, uint32_t count, uint32_t wanted) {
    if (count > wanted) {
        select_best(candidates, (int32_t)count, (int32_t)wanted);
    }
}

/* Finds the slot that has the candidate's key and is not matched yet. Lights that share a key
 * take one each. */
static uint32_t find_slot(const LightSlots *slots, Candidate *candidate) {
    uint32_t slot = af_hash_map_find(&slots->slot_by_key, candidate->key);
    while (slot != NO_INDEX && slots->entries[slot].frame_index != NO_INDEX) {
        candidate->key = af_hash_mix(candidate->key, candidate->frame_index);
        slot = af_hash_map_find(&slots->slot_by_key, candidate->key);
    }
    return slot;
}

static void release_slot(LightSlots *slots, Slot *slot) {
    af_hash_map_remove(&slots->slot_by_key, slot->key);
    *slot = (Slot){0};
}

static void match_slots(LightSlots *slots, Candidate *candidates, uint32_t count) {
    for (uint32_t i = 0; i < slots->end; i++) {
        slots->entries[i].frame_index = NO_INDEX;
    }
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++) {
        candidate->slot = find_slot(slots, candidate);
        if (candidate->slot != NO_INDEX) {
            slots->entries[candidate->slot].frame_index = candidate->frame_index;
            candidate->importance *=
                slots->entries[candidate->slot].admitted ? INCUMBENT_FACTOR : 1.0f;
        }
    }
    for (Slot *slot = slots->entries; slot < slots->entries + slots->end; slot++) {
        if (slot->generation != 0 && slot->frame_index == NO_INDEX) {
            release_slot(slots, slot);
        }
    }
}

static void fade_assigned(LightSlots *slots, Candidate *candidates, uint32_t count,
                          float fade_step) {
    for (uint32_t rank = 0; rank < count; rank++) {
        if (candidates[rank].slot == NO_INDEX) {
            continue;
        }
        Slot *slot = &slots->entries[candidates[rank].slot];
        slot->admitted = rank < slots->capacity;
        slot->fade = fminf(slot->fade + (slot->admitted ? fade_step : -fade_step), 1.0f);
        if (!slot->admitted && slot->fade <= 0.0f) {
            release_slot(slots, slot);
            candidates[rank].slot = NO_INDEX;
        }
    }
}

/* A light that is new shines at once. One that was kept waiting fades in. */
static void assign_new(LightSlots *slots, Candidate *candidates, uint32_t count, float fade_step) {
    uint32_t free_slot = 0;
    for (Candidate *candidate = candidates;
         candidate < candidates + count && candidate < candidates + slots->capacity; candidate++) {
        if (candidate->slot != NO_INDEX) {
            continue;
        }
        while (free_slot < slots->slot_count && slots->entries[free_slot].generation != 0) {
            free_slot++;
        }
        (void)find_slot(slots, candidate); /* to give it a key of its own */
        if (free_slot == slots->slot_count ||
            !af_hash_map_put(&slots->slot_by_key, slots->host, candidate->key, free_slot)) {
            return;
        }
        const bool has_waited = af_hash_map_find(&slots->waiting, candidate->key) != NO_INDEX;
        slots->entries[free_slot] =
            (Slot){candidate->key, ++slots->newest_generation, candidate->frame_index, true,
                   has_waited ? fminf(fade_step, 1.0f) : 1.0f};
        candidate->slot = free_slot;
        slots->end = free_slot >= slots->end ? free_slot + 1 : slots->end;
    }
}

void af_light_slots_assign(LightSlots *slots, Candidate *candidates, uint32_t count,
                           float fade_step) {
    if (count > 0 || slots->end > 0) {
        match_slots(slots, candidates, count);
        af_candidates_select(candidates, count, slots->capacity);
        fade_assigned(slots, candidates, count, fade_step);
        assign_new(slots, candidates, count, fade_step);
    }
    af_hash_map_clear(&slots->waiting);
    for (uint32_t i = 0; i < count; i++) {
        if (candidates[i].slot == NO_INDEX) {
            (void)af_hash_map_put(&slots->waiting, slots->host, candidates[i].key, 0);
        }
    }
    while (slots->end > 0 && slots->entries[slots->end - 1].generation == 0) {
        slots->end--;
    }
}
