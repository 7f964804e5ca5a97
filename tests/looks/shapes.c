/* Blocks take the shapes that their names and states call for. */
#include "probe.h"

#include <string.h>

static void ordinary_blocks_are_plain_opaque_cubes(void **state) {
    static const char *const names[] = {"stone",
                                        "grass_block",
                                        "oak_planks",
                                        "sandstone",
                                        "bricks",
                                        "green_wool",
                                        "dirt",
                                        "snow_block",
                                        "redstone_block",
                                        "hay_block",
                                        "bookshelf",
                                        "oak_log[axis=x]",
                                        "oak_wood",
                                        "mushroom_stem",
                                        "fire_coral_block",
                                        "light_gray_concrete",
                                        "packed_ice",
                                        "moss_block",
                                        "deepslate_gold_ore",
                                        "waxed_oxidized_cut_copper",
                                        "nether_wart_block",
                                        "bedrock",
                                        "oak_slab[type=double]",
                                        "piston[facing=up]",
                                        "bamboo_planks",
                                        "dried_kelp_block",
                                        "redstone_lamp",
                                        "voxel[color=102030]",
                                        "minecraft:STONE",
                                        "stripped_warped_hyphae"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Look *look = probe_look(*state, names[i]);
        CHECK(look->opaque_cube && look->collides && look->dimming == 15, names[i]);
        CHECK(look->layer == LOOK_LAYER_OPAQUE && !look->fallback, names[i]);
        CHECK(look->type.shape == AF_SHAPE_CUBE, names[i]);
        CHECK(look->type.material == AF_MATERIAL_OPAQUE, names[i]);
        CHECK(look->light_level == 0 && look->type.emission.intensity == 0, names[i]);
    }
}

static void an_unknown_name_is_a_cube_that_says_so(void **state) {
    static const char *const names[] = {"somemod:whatsit", "", "[[", "wall_"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Look *look = probe_look(*state, names[i]);
        CHECK(look->fallback && look->opaque_cube, names[i]);
    }
    char long_name[1000] = {0};
    memset(long_name, 'a', sizeof long_name - 1);
    assert_true(probe_look(*state, long_name)->fallback);
}

static void a_mods_block_follows_its_suffix(void **state) {
    assert_false(probe_look(*state, "somemod:maple_planks")->fallback);
    assert_int_equal(probe_look(*state, "somemod:maple_stairs")->type.part_count, 2);
}

static void older_names_look_like_the_new_ones(void **state) {
    static const char *const pairs[][2] = {{"grass", "short_grass"},
                                           {"grass_path", "dirt_path"},
                                           {"lit_furnace", "furnace[lit=true]"},
                                           {"flowing_water", "water"},
                                           {"wall_sign", "oak_wall_sign"}};
    const Probe *probe = *state;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Look *old = Look_create(probe->atlas, pairs[i][0]);
        const Look *look = probe_look(*state, pairs[i][1]);
        CHECK(!old->fallback && old->quad_count == look->quad_count, pairs[i][0]);
        for (uint32_t quad = 0; quad < look->quad_count; quad++) {
            assert_memory_equal(&old->quads[quad], &look->quads[quad], offsetof(LookQuad, shade));
        }
        Look_destroy(old);
    }
}

/* The lower layer and then the upper, each as north-west, north-east, south-west, south-east. */
static void stairs_and_slabs_fill_the_right_eighths(void **state) {
    static const char *const cases[][2] = {
        {"oak_slab", "####...."},
        {"oak_slab[type=top]", "....####"},
        {"oak_stairs", "######.."},
        {"oak_stairs[facing=east]", "####.#.#"},
        {"oak_stairs[facing=south]", "####..##"},
        {"oak_stairs[facing=west,half=top]", "#.#.####"},
        {"oak_stairs[facing=east,shape=outer_right]", "####...#"},
        {"oak_stairs[facing=east,shape=outer_left]", "####.#.."},
        {"oak_stairs[facing=east,shape=inner_right]", "####.###"},
        {"oak_stairs[facing=south,half=top,shape=inner_left]", ".#######"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char filled[9] = {0};
        probe_look(*state, cases[i][0]);
        for (unsigned eighth = 0; eighth < 8; eighth++) {
            const AfVec3 middle = {eighth & 1U ? 0.75f : 0.25f, eighth & 4U ? 0.75f : 0.25f,
                                   eighth & 2U ? 0.75f : 0.25f};
            filled[eighth] = probe_is_solid(*state, middle) ? '#' : '.';
        }
        CHECK(strcmp(filled, cases[i][1]) == 0, cases[i][0]);
    }
}

static void states_put_blocks_in_their_places(void **state) {
    static const struct {
        const char *name;
        float sixteenths[6];
    } cases[] = {{"oak_door[facing=east]", {0, 0, 0, 3, 16, 16}},
                 {"oak_door[facing=east,open=true]", {0, 0, 0, 16, 16, 3}},
                 {"oak_door[facing=east,hinge=right,open=true]", {0, 0, 13, 16, 16, 16}},
                 {"oak_trapdoor", {0, 0, 0, 16, 3, 16}},
                 {"oak_trapdoor[half=top]", {0, 13, 0, 16, 16, 16}},
                 {"oak_trapdoor[facing=west,open=true]", {13, 0, 0, 16, 16, 16}},
                 {"oak_fence", {6, 0, 6, 10, 16, 10}},
                 {"oak_fence[east=true,north=true]", {6, 0, 0, 16, 16, 10}},
                 {"oak_fence_gate[facing=east]", {7, 5, 0, 9, 16, 16}},
                 {"oak_fence_gate[facing=east,in_wall=true,open=true]", {7, 2, 0, 15, 13, 16}},
                 {"glass_pane[east=true,west=true]", {0, 0, 7, 16, 16, 9}},
                 {"brick_wall[north=low,south=low,up=false]", {5, 0, 0, 11, 14, 16}},
                 {"brick_wall[north=tall,south=low,up=false]", {5, 0, 0, 11, 16, 16}},
                 {"ladder[facing=south]", {0, 0, 1, 16, 16, 1}},
                 {"chest[type=left]", {1, 0, 0, 16, 14, 15}},
                 {"snow[layers=3]", {0, 0, 0, 16, 6, 16}},
                 {"snow[layers=99]", {0, 0, 0, 16, 2, 16}},
                 {"stone_button[facing=east]", {0, 6, 5, 2, 10, 11}},
                 {"stone_button[face=ceiling]", {5, 14, 6, 11, 16, 10}},
                 {"end_rod[facing=east]", {0, 6, 6, 16, 10, 10}},
                 {"piston[extended=true,facing=down]", {0, 0, 0, 16, 16, 16}},
                 {"nether_portal[axis=z]", {6, 0, 0, 10, 16, 16}},
                 {"water", {0, 0, 0, 16, 14, 16}},
                 {LOOK_FULL_WATER, {0, 0, 0, 16, 16, 16}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const AfBox box = probe_look(*state, cases[i].name)->bounds;
        const float sides[] = {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z};
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            CHECK(sides[side] * 16 == cases[i].sixteenths[side], cases[i].name);
        }
    }
}

static void a_straight_run_is_one_box(void **state) {
    assert_int_equal(probe_look(*state, "iron_bars[east=true,west=true]")->type.part_count, 1);
    assert_int_equal(probe_look(*state, "oak_fence[east=true,west=true]")->type.part_count, 3);
}

static void neighbours_hide_only_what_they_cover(void **state) {
    static const struct {
        const char *block, *above;
        bool hidden;
    } cases[] = {{"stone", "stone", true},
                 {"stone", "oak_slab", true},
                 {"stone", "oak_slab[type=top]", false},
                 {"stone", "oak_stairs", true},
                 {"stone", "oak_leaves", false},
                 {"stone", "oak_trapdoor", false},
                 {"stone", "water", false},
                 {"glass", "glass", true},
                 {"glass", "red_stained_glass", false},
                 {LOOK_FULL_WATER, "water", true},
                 {LOOK_FULL_WATER, "seagrass", true},
                 {LOOK_FULL_WATER, "oak_fence[waterlogged=true]", true},
                 {LOOK_FULL_WATER, "oak_fence", false}};
    const Probe *probe = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Look *above = Look_create(probe->atlas, cases[i].above);
        const Look *look = probe_look(*state, cases[i].block);
        CHECK(Look_isHidden(look, AF_FACE_POSITIVE_Y, above) == cases[i].hidden, cases[i].above);
        Look_destroy(above);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ordinary_blocks_are_plain_opaque_cubes),
                                       cmocka_unit_test(an_unknown_name_is_a_cube_that_says_so),
                                       cmocka_unit_test(a_mods_block_follows_its_suffix),
                                       cmocka_unit_test(older_names_look_like_the_new_ones),
                                       cmocka_unit_test(stairs_and_slabs_fill_the_right_eighths),
                                       cmocka_unit_test(states_put_blocks_in_their_places),
                                       cmocka_unit_test(a_straight_run_is_one_box),
                                       cmocka_unit_test(neighbours_hide_only_what_they_cover)};
    return cmocka_run_group_tests(tests, probe_open, probe_close);
}
