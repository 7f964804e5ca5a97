#include "checks.h"

#include <stdio.h>
#include <string.h>

static void any_spelling_of_a_state_gives_one_canonical_entry(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    const uint16_t stairs = intern(scene, " Minecraft:OAK_Stairs [ half = TOP,\tfacing=east ]\r\n");
    assert_string_equal(scene_state_text(scene, stairs), "oak_stairs[facing=east,half=top]");
    assert_int_equal(intern(scene, "oak_stairs[facing=east,half=top]"), stairs);
    assert_string_equal(scene_state_text(scene, intern(scene, "stone[]")), "stone");
    assert_string_equal(scene_state_text(scene, intern(scene, "mod:air")), "mod:air");
    assert_int_equal(scene_state_count(scene), 4);
    scene_destroy(scene);
}

static void every_kind_of_air_is_index_zero(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    const char *const kinds[] = {"air", "minecraft:cave_air", "VOID_AIR", "structure_void[a=b]"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(intern(scene, kinds[i]), SCENE_AIR);
    }
    scene_destroy(scene);
}

static void a_name_that_was_put_together_is_checked_like_any_other(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    uint16_t index = 1;
    SceneError error;
    assert_true(scene_intern_parts(scene, &(BlockState){.name = "cave_air"}, &index, &error));
    assert_int_equal(index, SCENE_AIR);
    assert_false(scene_intern_parts(scene, &(BlockState){.name = ":ak_slab"}, &index, &error));
    assert_mentions(&error, "namespace:name");
    scene_destroy(scene);
}

static void a_state_splits_into_name_and_values(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    BlockState parts;
    scene_state_parts(scene, intern(scene, "oak_slab[waterlogged=false,type=top]"), &parts);
    assert_string_equal(parts.name, "oak_slab");
    assert_string_equal(block_state_value(&parts, "type"), "top");
    assert_string_equal(block_state_value(&parts, "facing"), "");
    assert_true(block_state_name_ends_with(&parts, "_slab"));
    assert_false(block_state_name_ends_with(&parts, "dark_oak_slab"));
    scene_destroy(scene);
}

static void a_malformed_state_is_refused_with_its_cause(void **unused) {
    (void)unused;
    char long_name[BLOCK_STATE_NAME_BYTES + 1] = {0};
    memset(long_name, 'a', BLOCK_STATE_NAME_BYTES);
    const char *const cases[][2] = {{"", "expected a block name"},
                                    {"minecraft:", "namespace:name"},
                                    {"oak planks", "nothing after it"},
                                    {"slab[type=top", "expected ',' or ']'"},
                                    {"slab[type]", "expected '=' after type"},
                                    {"slab[type=]", "expected a property value"},
                                    {"slab[type=top,]", "expected a property name"},
                                    {"slab[type=top,type=bottom]", "more than one value for type"},
                                    {"st\x1b[2Jone", "\"st?[2Jone\""},
                                    {long_name, "too many letters in a block name"}};
    Scene *scene = scene_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint16_t index = 0;
        SceneError error;
        assert_false(scene_intern(scene, cases[i][0], &index, &error));
        assert_mentions(&error, cases[i][1]);
    }
    assert_int_equal(scene_state_count(scene), 1);
    scene_destroy(scene);
}

static void a_full_palette_refuses_new_states_and_finds_old_ones(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    for (int i = 1; i < SCENE_MAX_STATES; i++) {
        char name[16];
        snprintf(name, sizeof name, "b%d", i);
        assert_int_equal(intern(scene, name), i);
    }
    uint16_t index = 0;
    SceneError error;
    assert_false(scene_intern(scene, "stone", &index, &error));
    assert_mentions(&error, "limit of 65536");
    assert_int_equal(intern(scene, "b777"), 777);
    scene_destroy(scene);
}

static void sections_hold_negative_blocks_in_y_z_x_order(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    SceneError error;
    const uint16_t stone = intern(scene, "stone");
    assert_true(scene_set(scene, (AfCoord){-1, -30, 19}, stone, &error));
    const SceneSection *section = scene_section(scene, (AfCoord){-1, -2, 1});
    assert_ptr_equal(section, scene_section_at(scene, 0));
    assert_int_equal(section->blocks[(2 * 16 + 3) * 16 + 15], stone);
    SceneBox bounds;
    assert_true(scene_bounds(scene, &bounds));
    assert_coord(bounds.min, -1, -30, 19);
    assert_coord(bounds.max, -1, -30, 19);

    assert_true(scene_set(scene, bounds.min, SCENE_AIR, &error));
    assert_int_equal(scene_section_count(scene), 0);
    assert_false(scene_bounds(scene, &bounds));
    scene_destroy(scene);
}

static void edits_past_a_limit_are_refused_and_change_nothing(void **unused) {
    (void)unused;
    enum { FAR = SCENE_MAX_COORDINATE };
    Scene *scene = scene_create();
    SceneError error;
    const uint16_t stone = intern(scene, "stone");
    const SceneBox everything = {{-FAR, -FAR, -FAR}, {FAR, FAR, FAR}};
    assert_true(scene_set(scene, everything.min, stone, &error));
    assert_false(scene_set(scene, (AfCoord){0, FAR + 1, 0}, stone, &error));
    assert_mentions(&error, "past the limit");
    assert_false(scene_set(scene, (AfCoord){0, 0, 0}, 2, &error));
    assert_mentions(&error, "not in the scene's palette");
    assert_false(scene_fill(scene, everything, stone, &error));
    assert_mentions(&error, "262144 sections");
    assert_int_equal(scene_section_count(scene), 1);
    assert_block(scene, INT32_MIN, 0, INT32_MAX, "air");

    assert_true(scene_fill(scene, everything, SCENE_AIR, &error));
    assert_int_equal(scene_block_count(scene), 0);
    scene_destroy(scene);
}

enum { SIDE = 70, HALF_SIDE = SIDE / 2, VOLUME = SIDE * SIDE * SIDE, STATES = 3 };

static int32_t random_below(uint32_t *seed, int32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int32_t)(*seed >> 8U) % limit;
}

static AfCoord block_numbered(int32_t i) {
    return (AfCoord){i % SIDE - HALF_SIDE, i / SIDE % SIDE - HALF_SIDE,
                     i / (SIDE * SIDE) - HALF_SIDE};
}

static bool is_between(int32_t value, int32_t one_end, int32_t other_end) {
    return (value - one_end) * (value - other_end) <= 0;
}

static void random_fills_match_a_plain_array(void **unused) {
    (void)unused;
    uint16_t *expected = test_calloc(VOLUME, sizeof *expected);
    Scene *scene = scene_create();
    intern(scene, "stone");
    intern(scene, "dirt");
    uint32_t seed = 1;
    for (int round = 0; round < 40; round++) {
        const AfCoord a = block_numbered(random_below(&seed, VOLUME));
        const AfCoord b = block_numbered(random_below(&seed, VOLUME));
        const uint16_t filling = (uint16_t)(round < 20 ? 1 + round % 2 : round % 4 == 0);
        SceneError error;
        assert_true(scene_fill(scene, (SceneBox){a, b}, filling, &error));
        for (int32_t i = 0; i < VOLUME; i++) {
            const AfCoord at = block_numbered(i);
            if (is_between(at.x, a.x, b.x) && is_between(at.y, a.y, b.y) &&
                is_between(at.z, a.z, b.z)) {
                expected[i] = filling;
            }
        }
    }
    uint64_t expected_counts[STATES] = {0};
    for (int32_t i = 0; i < VOLUME; i++) {
        assert_int_equal(scene_get(scene, block_numbered(i)), expected[i]);
        expected_counts[expected[i]] += expected[i] != SCENE_AIR;
    }
    uint64_t counts[STATES];
    scene_count_states(scene, counts);
    assert_memory_equal(counts, expected_counts, sizeof counts);
    assert_int_equal(scene_block_count(scene), counts[1] + counts[2]);
    for (uint32_t i = 0; i < scene_section_count(scene); i++) {
        assert_int_not_equal(scene_section_at(scene, i)->block_count, 0);
    }
    scene_destroy(scene);
    test_free(expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_spelling_of_a_state_gives_one_canonical_entry),
        cmocka_unit_test(every_kind_of_air_is_index_zero),
        cmocka_unit_test(a_name_that_was_put_together_is_checked_like_any_other),
        cmocka_unit_test(a_state_splits_into_name_and_values),
        cmocka_unit_test(a_malformed_state_is_refused_with_its_cause),
        cmocka_unit_test(a_full_palette_refuses_new_states_and_finds_old_ones),
        cmocka_unit_test(sections_hold_negative_blocks_in_y_z_x_order),
        cmocka_unit_test(edits_past_a_limit_are_refused_and_change_nothing),
        cmocka_unit_test(random_fills_match_a_plain_array),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
