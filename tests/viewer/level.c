/* Flooded light, meshes and picking. */
#include "formats/box.h"
#include "level/mesher.h"
#include "level/pick.h"
#include "random.h"
#include "stage/write.h"
#include "worlds.h"

#include <stdlib.h>

#define ROOM                                                                                       \
    "{'from': [0, 0, 0], 'to': [8, 4, 8], 'block': 'stone'},"                                      \
    "{'from': [1, 1, 1], 'to': [7, 3, 7], 'block': 'air'}"
#define FILLED(fills) "{'fill': [" fills "]}"

static uint8_t levels_at(const World *world, AfCoord block) {
    uint8_t levels = 0;
    sections_read(&world->level.sections, block, 1, NULL, &levels);
    return levels;
}

static int block_light(const World *world, int32_t x, int32_t y, int32_t z) {
    return levels_at(world, (AfCoord){x, y, z}) & LEVEL_MASK;
}

static int sky_light(const World *world, int32_t x, int32_t y, int32_t z) {
    return levels_at(world, (AfCoord){x, y, z}) >> SKY_SHIFT;
}

static void block_light_loses_a_level_a_step_across_sections(void **state) {
    (void)state;
    World *world = must_open_world(FILLED(ONE("[0, 0, 0]", "torch")));
    const SceneBox round = {{-16, -16, -16}, {16, 16, 16}};
    AfCoord at = round.min;
    do {
        const int expected = 14 - abs(at.x) - abs(at.y) - abs(at.z);
        assert_int_equal(block_light(world, at.x, at.y, at.z), expected > 0 ? expected : 0);
    } while (box_step(&round, &at));
    close_world(world);
}

static void a_closed_room_lets_no_light_in_or_out(void **state) {
    (void)state;
    World *world = must_open_world(FILLED(ROOM "," ONE("[1, 1, 1]", "torch")));
    assert_int_equal(block_light(world, 2, 1, 1), 13);
    assert_int_equal(block_light(world, -1, 1, 1), 0);
    assert_int_equal(sky_light(world, 4, 3, 4), 0);
    assert_int_equal(sky_light(world, -1, 1, 1), 15);
    assert_int_equal(sky_light(world, 500, -500, 500), 15);
    close_world(world);
}

static void daylight_falls_through_glass_and_fades_under_a_roof(void **state) {
    (void)state;
    World *world = must_open_world(FILLED(ROOM "," ONE("[1, 4, 1]", "glass")));
    assert_int_equal(sky_light(world, 1, 1, 1), 15);
    assert_int_equal(sky_light(world, 7, 1, 7), 3);
    close_world(world);
}

static void a_roof_of_slabs_keeps_daylight_out(void **state) {
    (void)state;
    World *world =
        must_open_world(FILLED(ROOM ", {'from': [0, 4, 0], 'to': [8, 4, 8], 'block': 'oak_slab'}"));
    assert_int_equal(sky_light(world, 4, 4, 4), 14); /* within the slab, which dims by one */
    assert_int_equal(sky_light(world, 4, 3, 4), 0);
    close_world(world);
}

enum { EDITED_SIDE = 48, EDITED_BLOCKS = EDITED_SIDE * EDITED_SIDE * EDITED_SIDE };
static const AfCoord EDITED_FIRST = {-20, -20, -20};

/* Each level that an edit changes must lie in a box that the library is told of. */
static void edit_and_check_the_report(World *world, AfCoord block, const char *state) {
    static uint8_t before[EDITED_BLOCKS];
    static uint8_t after[EDITED_BLOCKS];
    Problem problem;
    sections_read(&world->level.sections, EDITED_FIRST, EDITED_SIDE, NULL, before);
    world->changes.count = 0;
    assert_true(world_set_block(world, block, state, &problem));
    sections_read(&world->level.sections, EDITED_FIRST, EDITED_SIDE, NULL, after);
    SceneBox reported = box_empty();
    for (size_t i = 0; i < world->changes.count; i++) {
        reported = box_union(reported, *LIST_AT(&world->changes, SceneBox, i));
    }
    const SceneBox edited = {EDITED_FIRST, coord_grow(EDITED_FIRST, EDITED_SIDE - 1)};
    AfCoord at = edited.min;
    for (size_t i = 0; i < EDITED_BLOCKS; i++, box_step(&edited, &at)) {
        if (before[i] != after[i]) {
            assert_true(box_contains(reported, at));
        }
    }
}

static void edits_leave_the_light_that_a_fresh_flood_gives(void **state) {
    (void)state;
    static const char *const STATES[] = {"air",      "air",       "air",      "stone",
                                         "stone",    "torch",     "water",    "oak_leaves",
                                         "oak_slab", "oak_fence", "glowstone"};
    World *world = must_open_world(FILLED(ROOM));
    uint32_t seed = 1;
    for (int i = 0; i < 300; i++) {
        AfCoord block;
        block.x = (int32_t)random_below(&seed, 7) - 2;
        block.y = (int32_t)random_below(&seed, 7) - 1;
        block.z = (int32_t)random_below(&seed, 6) - 2;
        edit_and_check_the_report(world, block, STATES[random_below(&seed, COUNT_OF(STATES))]);
    }
    char *saved = stage_write_text(&world->stage);
    World *fresh = must_open_world(saved);
    static uint8_t mended[EDITED_BLOCKS];
    static uint8_t flooded[EDITED_BLOCKS];
    sections_read(&world->level.sections, EDITED_FIRST, EDITED_SIDE, NULL, mended);
    sections_read(&fresh->level.sections, EDITED_FIRST, EDITED_SIDE, NULL, flooded);
    assert_memory_equal(mended, flooded, EDITED_BLOCKS);
    free(saved);
    close_world(fresh);
    close_world(world);
}

static Mesh mesh_of(const World *world, unsigned facings) {
    Mesh mesh = {0};
    mesh_build(&mesh, &world->level, sections_find(&world->level.sections, (AfCoord){0}), facings);
    return mesh;
}

static void a_mesh_has_the_outer_faces_that_the_eye_can_see(void **state) {
    (void)state;
    World *world =
        must_open_world(FILLED("{'from': [1, 1, 1], 'to': [2, 3, 4], 'block': 'stone'}"));
    const size_t expected_quads[AF_FACE_COUNT] = {0, 12, 8, 0, 6, 6};
    Mesh mesh = mesh_of(world, mesh_facings_seen((AfCoord){0}, (Vector){40, -5, 8}, 0));
    for (int face = 0; face < AF_FACE_COUNT; face++) {
        assert_int_equal(mesh.parts[LOOK_LAYER_OPAQUE][face].count, 4 * expected_quads[face]);
    }
    mesh_release(&mesh);
    close_world(world);
}

static void a_floor_is_darker_at_the_foot_of_a_block(void **state) {
    (void)state;
    World *world = must_open_world(FILLED(FLOOR "," ONE("[5, 1, 5]", "stone")));
    Mesh mesh = mesh_of(world, 1U << AF_FACE_POSITIVE_Y);
    const List *vertices = &mesh.parts[LOOK_LAYER_OPAQUE][AF_FACE_POSITIVE_Y];
    const uint8_t open_red = LIST_AT(vertices, MeshVertex, 0)->red;
    int darker_count = 0;
    for (size_t i = 0; i < vertices->count; i++) {
        const MeshVertex *vertex = LIST_AT(vertices, MeshVertex, i);
        const Vector place =
            vector_scale((Vector){vertex->x, vertex->y, vertex->z}, 1.0 / MESH_STEPS_PER_BLOCK);
        const bool is_at_foot = vector_length(vector_subtract(place, (Vector){5.5, 1, 5.5})) < 0.8;
        assert_int_equal(vertex->red < open_red, is_at_foot);
        darker_count += is_at_foot;
    }
    assert_int_equal(darker_count, 12);
    mesh_release(&mesh);
    close_world(world);
}

static void a_ray_passes_over_a_slab_and_through_water(void **state) {
    (void)state;
    World *world = must_open_world(FILLED(
        ONE("[2, 0, 0]", "oak_slab") "," ONE("[3, 0, 0]", "water") "," ONE("[5, 0, 0]", "stone")));
    const Vector east = {1, 0, 0};
    Pick pick;
    assert_true(level_pick(&world->level, (Vector){0, 0.75, 0.5}, east, 10, &pick));
    assert_int_equal(pick.block.x, 5);
    assert_int_equal(pick.face, AF_FACE_NEGATIVE_X);
    assert_true(level_pick(&world->level, (Vector){0, 0.25, 0.5}, east, 10, &pick));
    assert_near(pick.distance, 2, 1e-9);
    assert_false(level_pick(&world->level, (Vector){0, 0.75, 0.5}, east, 4.9, &pick));
    close_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(block_light_loses_a_level_a_step_across_sections),
        cmocka_unit_test(a_closed_room_lets_no_light_in_or_out),
        cmocka_unit_test(daylight_falls_through_glass_and_fades_under_a_roof),
        cmocka_unit_test(a_roof_of_slabs_keeps_daylight_out),

        cmocka_unit_test(edits_leave_the_light_that_a_fresh_flood_gives),
        cmocka_unit_test(a_mesh_has_the_outer_faces_that_the_eye_can_see),
        cmocka_unit_test(a_floor_is_darker_at_the_foot_of_a_block),
        cmocka_unit_test(a_ray_passes_over_a_slab_and_through_water),
    };
    return cmocka_run_group_tests(tests, create_atlas, destroy_atlas);
}
