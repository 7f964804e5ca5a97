/* The order in which blocks are read, and what the sky over a column costs. */
#include "blocks/read_scheduler.h"
#include "units/plain_blocks.h"

#include <stdlib.h>

enum { BUDGET = 16, ROW = 200 /* sections along x */, STONE = 1, MOST_FRAMES = 400 };

/* Stone lies below y = 0, and air from there up. */
typedef struct Fixture {
    PlainBlocks blocks;
    int32_t unloaded_from; /* the y of the lowest section that is not loaded */
    uint32_t fills, stone_fills;
} Fixture;

static bool fill(void *user, AfCoord first, AfBlockId ids[AF_SECTION_BLOCKS]) {
    Fixture *fixture = user;
    fixture->fills++;
    if (af_section_of(first).y >= fixture->unloaded_from) {
        return false;
    }
    fixture->stone_fills += first.y < 0 ? 1 : 0;
    for (int32_t i = 0; first.y < 0 && i < AF_SECTION_BLOCKS; i++) {
        ids[i] = STONE;
    }
    return true;
}

static int set_up(void **state) {
    Fixture *fixture = must_allocate(1, sizeof *fixture);
    *state = fixture;
    fixture->unloaded_from = INT32_MAX;
    return !PlainBlocks_init(&fixture->blocks, (AfBlockSource){.fill = fill, .user = fixture},
                             4096);
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    PlainBlocks_free(&fixture->blocks);
    free(fixture);
    return 0;
}

static void next_frame(Fixture *fixture) {
    const AfPosition focus = {0, 0, 0};
    assert_at_most(fixture->stone_fills, BUDGET);
    assert_at_most(fixture->fills, FULL_READ_COST * BUDGET);
    fixture->fills = fixture->stone_fills = 0;
    af_clock_advance(&fixture->blocks.clock, 0, false);
    af_block_cache_begin_frame(&fixture->blocks.cache, BUDGET);
    af_serve_reads(&fixture->blocks.cache, &focus, 1);
}

/* The furthest first. Returns how many are known. */
static int32_t request_row(Fixture *fixture, int32_t y, int32_t z, ReadPriority priority) {
    int32_t known = 0;
    for (int32_t x = ROW - 1; x >= 0; x--) {
        known += af_request_section(&fixture->blocks.cache, (AfCoord){x, y, z}, priority) ? 1 : 0;
    }
    return known;
}

static void invalidate_all(Fixture *fixture) {
    af_block_cache_invalidate(&fixture->blocks.cache, af_bounds_around((AfCoord){0}, 1 << 20));
}

static void a_look_up_reads_nothing(void **state) {
    Fixture *fixture = *state;
    next_frame(fixture);
    assert_null(af_block_cache_find(&fixture->blocks.cache, (AfCoord){0}));
    next_frame(fixture);
    assert_int_equal(fixture->fills, 0);
}

static void the_queue_serves_the_nearest_first(void **state) {
    Fixture *fixture = *state;
    next_frame(fixture);
    const int32_t at_once = request_row(fixture, -1, 0, READ_WANTED);
    assert_int_equal(af_reads_pending(&fixture->blocks.cache), ROW - at_once);
    next_frame(fixture);
    assert_at_least(fixture->fills, 0.5 * BUDGET);
    for (int32_t x = 0; x < ROW - at_once; x++) {
        const Section *section = af_block_cache_find(&fixture->blocks.cache, (AfCoord){x, -1, 0});
        assert_int_equal(section != NULL, x < (int32_t)fixture->fills);
    }
}

static void first_reads_come_before_reads_of_what_was_reported(void **state) {
    Fixture *fixture = *state;
    do {
        next_frame(fixture);
    } while (request_row(fixture, -1, 0, READ_NEEDED) < ROW);
    int frames = 0;
    do {
        invalidate_all(fixture);
        next_frame(fixture);
        (void)request_row(fixture, -1, 0, READ_NEEDED);
        assert_at_most(++frames, 2.0 * ROW / BUDGET + 2);
    } while (request_row(fixture, -1, 1, READ_WANTED) < ROW);
}

static void an_endless_urgent_demand_starves_no_other(void **state) {
    Fixture *fixture = *state;
    int32_t frames = 0;
    do {
        next_frame(fixture);
        (void)request_row(fixture, -2, frames / 4, READ_NEEDED);
        assert_at_most(++frames, ROW + 2);
    } while (request_row(fixture, -1, 0, READ_AHEAD) < ROW);
}

static void retries_starve_no_first_read(void **state) {
    Fixture *fixture = *state;
    fixture->unloaded_from = 0;
    do {
        next_frame(fixture);
    } while (request_row(fixture, 0, 0, READ_NEEDED) < ROW);
    int frames = 0;
    do {
        next_frame(fixture);
        (void)request_row(fixture, 0, 0, READ_NEEDED);
        assert_at_most(++frames, 2.0 * ROW / BUDGET);
    } while (request_row(fixture, -1, 0, READ_WANTED) < ROW);
}

static void the_sky_over_a_column_keeps_no_section(void **state) {
    Fixture *fixture = *state;
    const BlockColumn *column =
        af_request_column(&fixture->blocks.cache, (AfCoord){0}, READ_AT_ONCE);
    assert_int_equal(column->top, -1);
    assert_int_equal(fixture->blocks.cache.section_count, 1);
}

static SectionStatus status_in_the_end(Fixture *fixture, AfCoord at) {
    for (int frame = 0; frame < MOST_FRAMES; frame++) {
        next_frame(fixture);
        (void)af_request_section(&fixture->blocks.cache, at, READ_NEEDED);
    }
    return af_block_cache_find(&fixture->blocks.cache, at)->status;
}

/* No change is reported. */
static void unloaded_sections_are_sky_only_above_loaded_air(void **state) {
    Fixture *fixture = *state;
    const AfCoord high = {0, 9, 0};
    fixture->unloaded_from = -4;
    assert_int_equal(status_in_the_end(fixture, high), SECTION_NOT_LOADED);
    fixture->unloaded_from = 0;
    assert_int_equal(status_in_the_end(fixture, high), SECTION_NOT_LOADED);
    fixture->unloaded_from = 1;
    assert_int_equal(status_in_the_end(fixture, high), SECTION_LOADED);
    assert_false(af_section_casts(af_block_cache_find(&fixture->blocks.cache, high)));
    fixture->unloaded_from = -4;
    invalidate_all(fixture);
    assert_int_equal(status_in_the_end(fixture, high), SECTION_NOT_LOADED);
}

static void a_change_is_seen_only_in_its_own_region(void **state) {
    Fixture *fixture = *state;
    const BlockCache *cache = &fixture->blocks.cache;
    const Bounds here = af_bounds_around((AfCoord){0}, 1);
    const Bounds above = af_bounds_around((AfCoord){0, 5, 0}, 1);
    const Bounds beside = af_bounds_around((AfCoord){5, 0, 0}, 1);
    next_frame(fixture);
    const uint32_t version = cache->version;
    af_block_cache_invalidate(&fixture->blocks.cache, af_bounds_around((AfCoord){3, 3, 3}, 0));
    assert_true(af_block_cache_changed_since(cache, here, version));
    assert_false(af_block_cache_changed_since(cache, here, cache->version));
    assert_false(af_block_cache_changed_since(cache, above, version));
    assert_true(af_block_cache_columns_changed_since(cache, above, version));
    assert_false(af_block_cache_columns_changed_since(cache, beside, version));
}

#define FIXTURE_TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_look_up_reads_nothing),
        FIXTURE_TEST(the_queue_serves_the_nearest_first),
        FIXTURE_TEST(first_reads_come_before_reads_of_what_was_reported),
        FIXTURE_TEST(an_endless_urgent_demand_starves_no_other),
        FIXTURE_TEST(retries_starve_no_first_read),
        FIXTURE_TEST(the_sky_over_a_column_keeps_no_section),
        FIXTURE_TEST(unloaded_sections_are_sky_only_above_loaded_air),
        FIXTURE_TEST(a_change_is_seen_only_in_its_own_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
