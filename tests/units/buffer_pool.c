/* The buffer pool, with a plain array in place of the GPU's copy. */
#include "gpu_data/buffer_pool.h"
#include "support/random.h"
#include "units/plain_host.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ROWS = 512, SPANS = 24, LARGEST_SPAN = 3000 /* words */, STEPS = 1000 };

typedef struct Fixture {
    PlainHost plain;
    BufferPool pool;
    uint32_t gpu_copy[MAX_ROWS * POOL_ROW_WORDS];
} Fixture;

/* A span that is filled with one value. */
typedef struct Filled {
    Span span;
    uint32_t count, value;
} Filled;

static int set_up(void **state) {
    Fixture *fixture = must_allocate(1, sizeof *fixture);
    *state = fixture;
    memset(fixture->gpu_copy, 0xAB, sizeof fixture->gpu_copy);
    return !af_pool_init(&fixture->pool, PlainHost_init(&fixture->plain), MAX_ROWS);
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    af_pool_free(&fixture->pool);
    const bool has_leaked = fixture->plain.host.heap_bytes != 0;
    free(fixture);
    return has_leaked;
}

/* Returns how many rows were sent. */
static uint32_t upload(Fixture *fixture) {
    uint32_t sent = 0;
    uint32_t count = 0;
    for (uint32_t row = 0; af_pool_take_dirty_rows(&fixture->pool, &row, &count); sent += count) {
        const size_t first = (size_t)row * POOL_ROW_WORDS;
        memcpy(fixture->gpu_copy + first, af_pool_words(&fixture->pool, (uint32_t)first),
               (size_t)count * POOL_ROW_BYTES);
    }
    return sent;
}

static void fill(BufferPool *pool, Filled *filled, uint32_t count, uint32_t value) {
    assert_true(af_pool_fit(pool, &filled->span, count));
    assert_int_equal(filled->span.address % POOL_GRAIN, 0);
    uint32_t *words = af_pool_edit(pool, filled->span.address, count);
    for (uint32_t i = 0; i < count; i++) {
        words[i] = value;
    }
    filled->count = count;
    filled->value = value;
}

static bool holds(const uint32_t *words, Filled filled) {
    uint32_t i = 0;
    while (i < filled.count && words[filled.span.address + i] == filled.value) {
        i++;
    }
    return i == filled.count;
}

static void spans_never_overlap_and_the_gpu_gets_all_of_each(void **state) {
    Fixture *fixture = *state;
    Filled spans[SPANS] = {0};
    Random random = {1};
    for (uint32_t step = 1; step <= STEPS; step++) {
        Filled *chosen = &spans[Random_integer(&random, 0, SPANS)];
        if (Random_integer(&random, 0, 4) == 0) {
            af_pool_release(&fixture->pool, &chosen->span);
            chosen->count = 0;
        } else {
            fill(&fixture->pool, chosen, (uint32_t)Random_integer(&random, 1, LARGEST_SPAN), step);
        }
        upload(fixture);
        for (size_t i = 0; i < SPANS; i++) {
            assert_true(holds(fixture->gpu_copy, spans[i]));
        }
    }
    assert_true(holds(fixture->gpu_copy, (Filled){.count = POOL_ROW_WORDS, .value = 0}));
}

static void a_released_span_is_used_again(void **state) {
    BufferPool *pool = &((Fixture *)*state)->pool;
    Span span = {0};
    assert_true(af_pool_fit(pool, &span, 500));
    const uint32_t address = span.address;
    af_pool_release(pool, &span);
    assert_int_equal(pool->words_in_use, 0);
    assert_true(af_pool_fit(pool, &span, 500));
    assert_int_equal(span.address, address);
}

static void a_size_that_wavers_does_not_move_its_span(void **state) {
    BufferPool *pool = &((Fixture *)*state)->pool;
    Span span = {0};
    assert_true(af_pool_fit(pool, &span, 513));
    const uint32_t address = span.address;
    assert_true(af_pool_fit(pool, &span, 511));
    assert_int_equal(span.address, address);
}

static void writing_what_is_there_sends_nothing(void **state) {
    Fixture *fixture = *state;
    const uint32_t words[] = {1, 2, 3};
    Span span = {0};
    assert_true(af_pool_fit(&fixture->pool, &span, COUNT_OF(words)));
    upload(fixture);
    af_pool_write(&fixture->pool, span.address, words, COUNT_OF(words));
    assert_int_equal(upload(fixture), 1);
    af_pool_write(&fixture->pool, span.address, words, COUNT_OF(words));
    assert_int_equal(upload(fixture), 0);
}

static void zeros_that_are_written_to_a_new_span_get_to_the_gpu(void **state) {
    static const uint32_t zeros[2 * POOL_ROW_WORDS];
    Fixture *fixture = *state;
    for (int i = 0; i < SPANS; i++) {
        Filled fresh = {.count = COUNT_OF(zeros)};
        assert_true(af_pool_fit(&fixture->pool, &fresh.span, fresh.count));
        af_pool_write(&fixture->pool, fresh.span.address, zeros, fresh.count);
        upload(fixture);
        assert_true(holds(fixture->gpu_copy, fresh));
    }
}

static void a_pool_that_grows_moves_no_span_and_sends_none_again(void **state) {
    Fixture *fixture = *state;
    BufferPool *pool = &fixture->pool;
    Filled first = {0};
    fill(pool, &first, LARGEST_SPAN, 7);
    const uint32_t *words = af_pool_words(pool, first.span.address);
    uint32_t sent = upload(fixture);
    while (pool->row_count < MAX_ROWS) {
        assert_true(af_pool_fit(pool, &(Span){0}, POOL_ROW_WORDS));
        sent += upload(fixture);
    }
    assert_ptr_equal(af_pool_words(pool, first.span.address), words);
    assert_true(sent <= MAX_ROWS);
}

static void a_full_pool_says_so_and_keeps_what_it_has(void **state) {
    Fixture *fixture = *state;
    Filled kept = {0};
    fill(&fixture->pool, &kept, 100, 7);
    Span huge = {0};
    assert_false(af_pool_fit(&fixture->pool, &huge, (size_t)MAX_ROWS * POOL_ROW_WORDS));
    assert_int_equal(huge.address, 0);
    assert_int_equal(fixture->plain.messages, 1);
    upload(fixture);
    assert_true(holds(fixture->gpu_copy, kept));
}

static void the_tail_keeps_its_words_when_it_grows_and_when_the_spans_do(void **state) {
    BufferPool *pool = &((Fixture *)*state)->pool;
    Span span = {0};
    assert_true(af_pool_grow_tail(pool, 1));
    *af_pool_edit(pool, af_pool_tail_address(pool) + 7, 1) = 42;
    assert_true(af_pool_fit(pool, &span, 100 * POOL_ROW_WORDS));
    memset(af_pool_edit(pool, span.address, 100 * POOL_ROW_WORDS), 0xFF, 100 * POOL_ROW_BYTES);
    assert_true(af_pool_grow_tail(pool, 2));
    for (uint32_t i = 0; i < 2 * POOL_ROW_WORDS; i++) {
        assert_int_equal(*af_pool_words(pool, af_pool_tail_address(pool) + i), i == 7 ? 42 : 0);
    }
}

#define POOL_TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        POOL_TEST(spans_never_overlap_and_the_gpu_gets_all_of_each),
        POOL_TEST(a_released_span_is_used_again),
        POOL_TEST(the_tail_keeps_its_words_when_it_grows_and_when_the_spans_do),
        POOL_TEST(a_size_that_wavers_does_not_move_its_span),
        POOL_TEST(writing_what_is_there_sends_nothing),
        POOL_TEST(zeros_that_are_written_to_a_new_span_get_to_the_gpu),
        POOL_TEST(a_pool_that_grows_moves_no_span_and_sends_none_again),
        POOL_TEST(a_full_pool_says_so_and_keeps_what_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
