#include "checks.h"
#include "formats/joins.h"

static const SceneBox EVERYWHERE = {{-1000000, -1000000, -1000000}, {1000000, 1000000, 1000000}};

static void put(Scene *scene, int32_t x, int32_t y, int32_t z, const char *text) {
    SceneError error;
    assert_true(scene_set(scene, (AfCoord){x, y, z}, intern(scene, text), &error));
}

static void derive(Scene *scene, SceneBox box, JoinPolicy policy) {
    SceneError error;
    assert_true(scene_derive_joins(scene, box, policy, &error));
}

/* The block is at the origin, so its north and west neighbours lie in other sections. */
typedef struct Case {
    const char *block;
    const char *north, *east, *south, *west;
    const char *joined;
} Case;

static void check_cases(const Case *cases, size_t count) {
    for (const Case *next = cases; next < cases + count; next++) {
        Scene *scene = scene_create();
        put(scene, 0, 0, 0, next->block);
        put(scene, 0, 0, -1, next->north);
        put(scene, 1, 0, 0, next->east);
        put(scene, 0, 0, 1, next->south);
        put(scene, -1, 0, 0, next->west);
        derive(scene, EVERYWHERE, JOIN_UNSPELLED);
        assert_block(scene, 0, 0, 0, next->joined);
        scene_destroy(scene);
    }
}

static void fences_join_their_own_kind_gates_and_whole_faces(void **unused) {
    (void)unused;
    const Case cases[] = {{"oak_fence", "birch_fence", "nether_brick_fence", "stone", "glass_pane",
                           "oak_fence[east=false,north=true,south=true,west=false]"},
                          {"oak_fence", "oak_fence_gate[facing=east]",
                           "oak_fence_gate[facing=east]", "oak_stairs[facing=north]",
                           "oak_stairs[facing=west]",
                           "oak_fence[east=false,north=true,south=true,west=false]"},
                          {"oak_fence", "oak_leaves", "oak_slab[type=double]", "oak_slab",
                           "sea_lantern", "oak_fence[east=true,north=false,south=false,west=true]"},
                          {"oak_fence", "torch", "grass_block", "short_grass", "water[level=0]",
                           "oak_fence[east=true,north=false,south=false,west=false]"}};
    check_cases(cases, COUNT_OF(cases));
}

static void panes_and_walls_join_each_other_but_not_fences(void **unused) {
    (void)unused;
    const Case cases[] = {{"glass_pane", "iron_bars", "oak_fence", "brick_wall",
                           "oak_fence_gate[facing=north]",
                           "glass_pane[east=false,north=true,south=true,west=false]"},
                          {"brick_wall", "iron_bars", "oak_fence", "stone", "air",
                           "brick_wall[east=none,north=low,south=low,up=false,west=none]"},
                          {"brick_wall", "brick_wall", "air", "air", "oak_fence_gate[facing=north]",
                           "brick_wall[east=none,north=low,south=none,up=true,west=low]"}};
    check_cases(cases, COUNT_OF(cases));
}

static void stairs_turn_corners(void **unused) {
    (void)unused;
    const char *north = "oak_stairs[facing=north]";
    const char *east = "oak_stairs[facing=east]";
    const char *west = "brick_stairs[facing=west]";
    const char *top = "oak_stairs[facing=west,half=top]";
    const Case cases[] = {
        {north, west, "air", "air", "air", "oak_stairs[facing=north,shape=outer_left]"},
        {north, east, "air", "air", "air", "oak_stairs[facing=north,shape=outer_right]"},
        {north, "air", "air", west, "air", "oak_stairs[facing=north,shape=inner_left]"},
        {north, "air", "air", east, "air", "oak_stairs[facing=north,shape=inner_right]"},
        {north, top, "air", north, "air", "oak_stairs[facing=north,shape=straight]"},
        {north, west, north, "air", "air", "oak_stairs[facing=north,shape=straight]"},
        {north, "air", "air", west, north, "oak_stairs[facing=north,shape=straight]"}};
    check_cases(cases, COUNT_OF(cases));
}

static void walls_rise_to_what_is_above_them(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    for (int32_t x = 0; x < 4; x++) {
        put(scene, x, 15, 0, "brick_wall");
        put(scene, x, 16, 0, "brick_wall");
    }
    put(scene, 2, 17, 0, "torch");
    derive(scene, EVERYWHERE, JOIN_UNSPELLED);
    assert_block(scene, 1, 16, 0, "brick_wall[east=low,north=none,south=none,up=false,west=low]");
    assert_block(scene, 1, 15, 0, "brick_wall[east=tall,north=none,south=none,up=false,west=tall]");
    assert_block(scene, 2, 15, 0, "brick_wall[east=tall,north=none,south=none,up=true,west=tall]");
    scene_destroy(scene);
}

static void spelled_joins_change_only_when_all_are_asked_for_and_only_in_the_box(void **unused) {
    (void)unused;
    Scene *scene = scene_create();
    put(scene, 0, 0, 0, "oak_fence[north=true]");
    put(scene, 1, 0, 0, "oak_fence");
    const SceneBox origin = {{0, 0, 0}, {0, 0, 0}};
    derive(scene, origin, JOIN_UNSPELLED);
    assert_block(scene, 0, 0, 0, "oak_fence[north=true]");
    derive(scene, origin, JOIN_ALL);
    assert_block(scene, 0, 0, 0, "oak_fence[east=true,north=false,south=false,west=false]");
    assert_block(scene, 1, 0, 0, "oak_fence");
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fences_join_their_own_kind_gates_and_whole_faces),
        cmocka_unit_test(panes_and_walls_join_each_other_but_not_fences),
        cmocka_unit_test(stairs_turn_corners),
        cmocka_unit_test(walls_rise_to_what_is_above_them),
        cmocka_unit_test(spelled_joins_change_only_when_all_are_asked_for_and_only_in_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
