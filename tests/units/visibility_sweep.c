/* The visibility sweep, against rays that are marched in small steps. */
#include "solids/visibility_sweep.h"
#include "blocks/read_scheduler.h"
#include "support/random.h"
#include "units/plain_blocks.h"

#include <stdlib.h>

enum { RADIUS = 9, RAYS = 4000, STEPS_PER_BLOCK = 200, STONE = 1 };

/* Its cube lies in eight sections. */
static const AfCoord LAMP = {-2, 17, 3};

typedef struct Fixture {
    PlainBlocks blocks;
    Sweep sweep;
    float density;    /* the fraction of blocks that are stone */
    int32_t wall_x;   /* a wall of stone stands here */
    int32_t loaded_x; /* sections that start beyond this are not loaded */
} Fixture;

static bool is_stone(const Fixture *fixture, AfCoord block) {
    return !af_coord_equal(block, LAMP) &&
           (block.x == fixture->wall_x ||
            af_hash_to_unit(af_hash_bytes(&block, sizeof block)) < fixture->density);
}

static bool fill(void *user, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]) {
    const Fixture *fixture = user;
    for (int32_t i = 0; i < AF_SECTION_BLOCKS; i++) {
        ids[i] = is_stone(fixture, af_coord_add(first, af_block_at_index(i))) ? STONE : 0;
    }
    return first.x <= fixture->loaded_x;
}

static int set_up(void **state) {
    Fixture *fixture = must_allocate(1, sizeof *fixture);
    *state = fixture;
    fixture->wall_x = fixture->loaded_x = INT32_MAX;
    return !PlainBlocks_init(&fixture->blocks, (AfBlockSource){.fill = fill, .user = fixture}, 256);
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    PlainBlocks_free(&fixture->blocks);
    free(fixture);
    return 0;
}

static void run_sweep(Fixture *fixture) {
    const SweepDesc desc = {LAMP, RADIUS, OWN_SOURCE, SWEEP_POINT, true};
    bool all_known = false;
    af_clock_advance(&fixture->blocks.clock, 0, true);
    af_block_cache_begin_frame(&fixture->blocks.cache, 64);
    af_request_sections(&fixture->blocks.cache, af_sweep_sections(desc), READ_NEEDED, &all_known);
    af_sweep(&fixture->sweep, &fixture->blocks.cache, desc);
}

static const SweepRow *row_of(const Sweep *sweep, AfCoord offset) {
    return &sweep->rows[(offset.y + RADIUS) * sweep->side + offset.z + RADIUS];
}

static bool is_visible(const Sweep *sweep, AfCoord offset) {
    return (row_of(sweep, offset)->visible >> (offset.x + RADIUS) & 1U) != 0;
}

static bool is_fully_visible(const Sweep *sweep, AfCoord offset) {
    return (af_sweep_full(sweep, row_of(sweep, offset)) >> (offset.x + RADIUS) & 1U) != 0;
}

static vec3s random_within(Random *random, double low, double high) {
    vec3s vector;
    for (int axis = 0; axis < 3; axis++) {
        vector.raw[axis] = (float)Random_between(random, low, high);
    }
    return vector;
}

/* Both ends count from the corner of the lamp's block. */
static bool is_clear(const Fixture *fixture, vec3s from, vec3s to) {
    const int steps = (int)(glms_vec3_distance(from, to) * STEPS_PER_BLOCK) + 1;
    for (int step = 0; step <= steps; step++) {
        const vec3s at = glms_vec3_lerp(from, to, (float)step / (float)steps);
        if (is_stone(fixture, af_coord_add(LAMP, af_floor(at)))) {
            return false;
        }
    }
    return true;
}

static void clear_rays_end_in_visible_blocks_and_stopped_ones_never_in_full(void **state) {
    Fixture *fixture = *state;
    fixture->density = 0.04f;
    run_sweep(fixture);
    Random random = {1};
    int clear = 0;
    int full = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        const vec3s from = random_within(&random, 0.01, 0.99);
        const vec3s to = glms_vec3_add(from, random_within(&random, -5, 5));
        if (is_clear(fixture, from, to)) {
            assert_true(is_visible(&fixture->sweep, af_floor(to)));
            clear++;
            full += is_fully_visible(&fixture->sweep, af_floor(to));
        } else {
            assert_false(is_fully_visible(&fixture->sweep, af_floor(to)));
        }
    }
    assert_between(clear, 0.25 * RAYS, 0.9 * RAYS);
    assert_at_least(full, 0.05 * RAYS);
}

static void empty_space_is_fully_visible_to_the_edge_of_the_range(void **state) {
    Fixture *fixture = *state;
    run_sweep(fixture);
    assert_true(is_fully_visible(&fixture->sweep, (AfCoord){RADIUS, 0, 0}));
    assert_true(is_fully_visible(&fixture->sweep, (AfCoord){-5, -5, 5}));
    assert_false(is_visible(&fixture->sweep, (AfCoord){RADIUS, RADIUS, 0}));
}

static void nothing_behind_a_wall_is_visible(void **state) {
    Fixture *fixture = *state;
    fixture->wall_x = LAMP.x - 3;
    run_sweep(fixture);
    const Bounds lit = af_sweep_lit_bounds(&fixture->sweep);
    assert_int_equal(lit.min.x, fixture->wall_x + 1);
    assert_int_equal(lit.max.x, LAMP.x + RADIUS);
}

static void a_flood_goes_behind_what_hides_the_lamp_but_never_into_it(void **state) {
    Fixture *fixture = *state;
    fixture->density = 0.1f;
    run_sweep(fixture);
    const Bounds offsets = af_bounds_around((AfCoord){0}, 4);
    int hidden = 0;
    AF_EACH_IN(offset, offsets) {
        const uint64_t row = row_of(&fixture->sweep, offset)->flooded;
        const bool is_flooded = (row >> (offset.x + RADIUS) & 1U) != 0;
        assert_int_equal(is_flooded, !is_stone(fixture, af_coord_add(LAMP, offset)));
        hidden += is_flooded && !is_visible(&fixture->sweep, offset);
    }
    assert_at_least(hidden, 1);
}

static void a_section_that_is_not_loaded_is_opaque(void **state) {
    Fixture *fixture = *state;
    fixture->loaded_x = -1;
    run_sweep(fixture);
    assert_int_equal(af_sweep_lit_bounds(&fixture->sweep).max.x, -1);
}

#define SWEEP_TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SWEEP_TEST(clear_rays_end_in_visible_blocks_and_stopped_ones_never_in_full),
        SWEEP_TEST(empty_space_is_fully_visible_to_the_edge_of_the_range),
        SWEEP_TEST(nothing_behind_a_wall_is_visible),
        SWEEP_TEST(a_flood_goes_behind_what_hides_the_lamp_but_never_into_it),
        SWEEP_TEST(a_section_that_is_not_loaded_is_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
