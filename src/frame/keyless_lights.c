#include "frame/keyless_lights.h"

#include "base/grid.h"

#define LONGEST_STEP 4.0f    /* blocks that a light may move between two frames */
#define RUNNER_UP_RATIO 2.0f /* the next nearest light must be this many times as far */

/* Matching compares every pair. With more lights on the move than this, all count as new. */
enum { MAX_MOVERS = 128 };

typedef struct Movers {
    KeylessLight *lights[MAX_MOVERS];
    uint32_t count;
} Movers;

void af_keyless_lights_free(KeylessLights *keyless, Host *host) {
    af_release(host, keyless->last.lights);
    af_release(host, keyless->present.lights);
    af_hash_map_free(&keyless->last_by_position, host);
}

static uint64_t position_hash(AfPosition position) {
    return af_hash_bytes(&position, sizeof position);
}

uint64_t af_keyless_lights_add(KeylessLights *keyless, Host *host, uint32_t candidate,
                               AfPosition position) {
    const uint64_t hash = position_hash(position);
    KeylessList *present = &keyless->present;
    /* The lists swap, so both grow now, and the next frame allocates nothing. */
    if (AF_RESERVE(host, present->lights, present->count + 1) &&
        AF_RESERVE(host, keyless->last.lights, present->count + 1)) {
        present->lights[present->count++] =
            (KeylessLight){position, af_hash_mix(hash, keyless->round), candidate, false};
    }
    return hash;
}

static void match(KeylessLight *light, KeylessLight *before) {
    light->key = before->key;
    light->is_matched = true;
    before->is_matched = true;
}

static void match_still_lights(KeylessLights *keyless) {
    for (uint32_t i = 0; i < keyless->present.count; i++) {
        KeylessLight *light = &keyless->present.lights[i];
        const uint32_t before =
            af_hash_map_find(&keyless->last_by_position, position_hash(light->position));
        if (before != NO_INDEX) {
            match(light, &keyless->last.lights[before]);
        }
    }
}

/* False if there are too many. */
static bool find_movers(const KeylessList *list, Movers *movers) {
    movers->count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->lights[i].is_matched) {
            continue;
        }
        if (movers->count == MAX_MOVERS) {
            return false;
        }
        movers->lights[movers->count++] = &list->lights[i];
    }
    return true;
}

/* NULL unless one is within a step, and much nearer than the rest. */
static KeylessLight *clearly_nearest(const Movers *movers, AfPosition position) {
    KeylessLight *nearest = NULL;
    float least = INFINITY; /* squared distances */
    float runner_up = INFINITY;
    for (uint32_t i = 0; i < movers->count; i++) {
        const float distance2 = glms_vec3_norm2(af_between(position, movers->lights[i]->position));
        runner_up = glm_min(runner_up, glm_max(least, distance2));
        if (distance2 < least) {
            least = distance2;
            nearest = movers->lights[i];
        }
    }
    const bool is_clear = RUNNER_UP_RATIO * RUNNER_UP_RATIO * least < runner_up;
    return is_clear && least <= LONGEST_STEP * LONGEST_STEP ? nearest : NULL;
}

static void match_movers(KeylessLights *keyless) {
    Movers last;
    Movers present;
    if (!find_movers(&keyless->last, &last) || !find_movers(&keyless->present, &present)) {
        return;
    }
    for (uint32_t i = 0; i < present.count; i++) {
        KeylessLight *light = present.lights[i];
        KeylessLight *before = clearly_nearest(&last, light->position);
        if (before && clearly_nearest(&present, before->position) == light) {
            match(light, before);
        }
    }
}

static void remember_present(KeylessLights *keyless, Host *host) {
    KeylessLight *spare = keyless->last.lights;
    keyless->last = keyless->present;
    keyless->present = (KeylessList){spare, 0};
    keyless->round++;
    af_hash_map_clear(&keyless->last_by_position);
    for (uint32_t i = 0; i < keyless->last.count; i++) {
        KeylessLight *light = &keyless->last.lights[i];
        light->is_matched = false;
        (void)af_hash_map_put(&keyless->last_by_position, host, position_hash(light->position), i);
    }
}

void af_keyless_lights_give_keys(KeylessLights *keyless, Host *host, Candidate *candidates) {
    match_still_lights(keyless);
    match_movers(keyless);
    for (uint32_t i = 0; i < keyless->present.count; i++) {
        const KeylessLight *light = &keyless->present.lights[i];
        candidates[light->candidate].key = light->key;
    }
    remember_present(keyless, host);
}
