/* The hash map, against a plain array. */
#include "base/hash_map.h"
#include "support/random.h"
#include "units/plain_host.h"

enum { KEYS = 200, STEPS = 5000 };

/* Nearly all keys want one of the last few entries, so that runs are long and wrap around. */
static uint64_t colliding_key(int32_t number) {
    return ((uint64_t)number << 32U) - (uint64_t)(number % 5);
}

static void assert_holds(const HashMap *map, const uint32_t expected[KEYS]) {
    uint32_t count = 0;
    for (int32_t number = 0; number < KEYS; number++) {
        assert_int_equal(af_hash_map_find(map, colliding_key(number)), expected[number]);
        count += expected[number] != NO_INDEX;
    }
    assert_int_equal(map->count, count);
}

static void random_changes_to_colliding_keys_lose_none(void **state) {
    (void)state;
    PlainHost plain;
    Host *host = PlainHost_init(&plain);
    HashMap map = {0};
    Random random = {1};
    uint32_t expected[KEYS];
    for (int32_t number = 0; number < KEYS; number++) {
        expected[number] = NO_INDEX;
    }
    for (uint32_t step = 0; step < STEPS; step++) {
        const int32_t number = Random_integer(&random, 0, KEYS);
        const int32_t action = Random_integer(&random, 0, 3);
        if (action == 0) {
            af_hash_map_remove(&map, colliding_key(number));
        } else if (action == 1 && expected[number] != NO_INDEX) {
            af_hash_map_move(&map, colliding_key(number), step);
        } else {
            assert_true(af_hash_map_put(&map, host, colliding_key(number), step));
        }
        expected[number] = action == 0 ? NO_INDEX : step;
        assert_holds(&map, expected);
    }
    af_hash_map_free(&map, host);
    assert_int_equal(host->heap_bytes, 0);
}

static void a_cleared_map_is_empty_and_keeps_its_memory(void **state) {
    (void)state;
    PlainHost plain;
    Host *host = PlainHost_init(&plain);
    HashMap map = {0};
    assert_true(af_hash_map_put(&map, host, 0, 7));
    const uint64_t bytes = host->heap_bytes;
    af_hash_map_clear(&map);
    assert_true(af_hash_map_put(&map, host, 1, 8));
    assert_int_equal(af_hash_map_find(&map, 0), NO_INDEX);
    assert_int_equal(host->heap_bytes, bytes);
    af_hash_map_free(&map, host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_changes_to_colliding_keys_lose_none),
        cmocka_unit_test(a_cleared_map_is_empty_and_keeps_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
