/* Stages and worlds from JSON, in which ' stands for ". */
#ifndef TESTS_VIEWER_WORLDS_H
#define TESTS_VIEWER_WORLDS_H

#include "support/expect.h"
#include "world/world.h"

#include <string.h>

#define TEST_ASPECT 2.0

/* Entries of "fill". */
#define FLOOR "{'from': [-20, 0, -20], 'to': [20, 0, 20], 'block': 'stone'}"
#define ONE(place, block) "{'from': " place ", 'to': " place ", 'block': '" block "'}"

/* For free. */
char *with_double_quotes(const char *text);

/* As if from the file folder/stage.json. Release the stage even on failure. */
bool try_stage(Stage *stage, const char *text, Problem *problem);

/* These fail the test if the stage is refused. */
Stage must_read_stage(const char *text);
World *must_open_world(const char *text);
World *must_play(Stage *stage); /* takes it over */
void close_world(World *world);

/* For cmocka_run_group_tests, round tests that open worlds. */
int create_atlas(void **state);
int destroy_atlas(void **state);

#define assert_contains(text, part) assert_string_equal(strstr(text, part) ? (part) : (text), part)

#define assert_vector_near(vector, ...)                                                            \
    assert_at_most(vector_length(vector_subtract(vector, (Vector){__VA_ARGS__})), 1e-6)

#endif
