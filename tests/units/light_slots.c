/* Which lights get slots, and how they hand them over. */
#include "frame/light_slots.h"
#include "base/hash.h"
#include "support/random.h"
#include "units/plain_host.h"

#include <stdlib.h>

#define FADE_STEP 0.25f

enum { CAPACITY = 6, MAX_LIGHTS = 20 };

typedef struct Fixture {
    PlainHost plain;
    LightSlots slots;
    uint64_t keys[MAX_LIGHTS];
    float importances[MAX_LIGHTS];
    uint32_t slot_of[MAX_LIGHTS];
} Fixture;

/* Light 0 starts as the most important, and each is a tenth less so than the one before. */
static int set_up(void **state) {
    Fixture *fixture = must_allocate(1, sizeof *fixture);
    *state = fixture;
    for (uint32_t light = 0; light < MAX_LIGHTS; light++) {
        fixture->keys[light] = af_hash_mix(0, light);
        fixture->importances[light] = powf(0.9f, (float)light);
    }
    return !af_light_slots_init(&fixture->slots, PlainHost_init(&fixture->plain), CAPACITY);
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    af_light_slots_free(&fixture->slots);
    const bool has_leaked = fixture->plain.host.heap_bytes != 0;
    free(fixture);
    return has_leaked;
}

/* Offers the first `count` lights, in an order that begins with light `first`. */
static void offer(Fixture *fixture, uint32_t count, uint32_t first) {
    Candidate candidates[MAX_LIGHTS];
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t light = (first + i) % count;
        candidates[i] =
            (Candidate){fixture->keys[light], fixture->importances[light], light, NO_INDEX};
    }
    af_light_slots_assign(&fixture->slots, candidates, count, FADE_STEP);
    for (uint32_t i = 0; i < count; i++) {
        fixture->slot_of[candidates[i].frame_index] = candidates[i].slot;
    }
}

static float fade_of(const Fixture *fixture, uint32_t light) {
    const uint32_t slot = fixture->slot_of[light];
    return slot == NO_INDEX ? 0.0f : fixture->slots.entries[slot].fade;
}

static void the_most_important_shine_at_once_and_keep_their_slots_in_any_order(void **state) {
    Fixture *fixture = *state;
    offer(fixture, MAX_LIGHTS, 11);
    const Fixture before = *fixture;
    for (uint32_t light = 0; light < MAX_LIGHTS; light++) {
        assert_near(fade_of(fixture, light), light < CAPACITY, 0);
    }
    offer(fixture, MAX_LIGHTS, 3);
    assert_memory_equal(fixture->slot_of, before.slot_of, sizeof before.slot_of);
}

static void a_near_equal_does_not_displace_a_light(void **state) {
    Fixture *fixture = *state;
    offer(fixture, MAX_LIGHTS, 0);
    fixture->importances[CAPACITY] = 1.05f * fixture->importances[CAPACITY - 1];
    offer(fixture, MAX_LIGHTS, 0);
    assert_int_equal(fixture->slot_of[CAPACITY], NO_INDEX);
}

static void a_light_that_waited_fades_in_as_another_fades_out(void **state) {
    Fixture *fixture = *state;
    offer(fixture, MAX_LIGHTS, 0);
    fixture->importances[CAPACITY] = 10.0f;
    for (int frame = 1; frame <= 4; frame++) {
        offer(fixture, MAX_LIGHTS, 0);
        assert_near(fade_of(fixture, CAPACITY), (float)frame * FADE_STEP, 0);
        assert_near(fade_of(fixture, CAPACITY - 1), 1.0f - (float)frame * FADE_STEP, 0);
    }
    assert_int_equal(fixture->slot_of[CAPACITY - 1], NO_INDEX);
}

static void a_slot_that_changes_hands_has_a_new_generation(void **state) {
    Fixture *fixture = *state;
    offer(fixture, 1, 0);
    const uint32_t generation = fixture->slots.entries[0].generation;
    fixture->keys[0]++;
    offer(fixture, 1, 0);
    assert_int_equal(fixture->slot_of[0], 0);
    assert_int_not_equal(fixture->slots.entries[0].generation, generation);
    offer(fixture, 0, 0);
    assert_int_equal(fixture->slots.end, 0);
}

static void no_two_lights_share_a_slot_even_if_they_share_a_key(void **state) {
    Fixture *fixture = *state;
    Random random = {1};
    for (int frame = 0; frame < 500; frame++) {
        const int32_t changed = Random_integer(&random, 0, MAX_LIGHTS);
        fixture->keys[changed] = af_hash_mix(0, (uint64_t)Random_integer(&random, 0, 8));
        fixture->importances[changed] = (float)Random_between(&random, 0, 1);
        const uint32_t count = (uint32_t)Random_integer(&random, 1, MAX_LIGHTS + 1);
        offer(fixture, count, (uint32_t)frame);
        uint32_t shining = 0;
        for (uint32_t light = 0; light < count; light++) {
            const uint32_t slot = fixture->slot_of[light];
            if (slot != NO_INDEX) {
                assert_int_equal(fixture->slots.entries[slot].frame_index, light);
                shining++;
            }
        }
        assert_at_least(shining, count < CAPACITY ? count : CAPACITY);
    }
}

#define SLOTS_TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SLOTS_TEST(the_most_important_shine_at_once_and_keep_their_slots_in_any_order),
        SLOTS_TEST(a_near_equal_does_not_displace_a_light),
        SLOTS_TEST(a_light_that_waited_fades_in_as_another_fades_out),
        SLOTS_TEST(a_slot_that_changes_hands_has_a_new_generation),
        SLOTS_TEST(no_two_lights_share_a_slot_even_if_they_share_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
