/* The few calls of cmocka that the picture tests make. Debian packages cmocka for neither MinGW nor
 * Emscripten, so builds for those find this file in its place. */
#ifndef SUPPORT_CMOCKA_STAND_IN_H
#define SUPPORT_CMOCKA_STAND_IN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*test_func)(void **state);
    int (*teardown_func)(void **state);
    void *initial_state;
};

#define print_message(...) ((void)printf(__VA_ARGS__), (void)fflush(stdout))
#define print_error(...) print_message(__VA_ARGS__)
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s is false", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) assert_true((long long)(a) == (long long)(b))
#define assert_string_equal(a, b) expect_equal_strings(a, b, __FILE__, __LINE__)

void expect_equal_strings(const char *a, const char *b, const char *file, int line);

/* NOLINTBEGIN(bugprone-reserved-identifier): these are cmocka's names. */
_Noreturn void _fail(const char *file, int line);
/* Returns how many failed. */
int _cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests, size_t count,
                            const void *set_up, const void *tear_down);
/* NOLINTEND(bugprone-reserved-identifier) */

/* Takes a whole name, or NULL for every test. */
void cmocka_set_test_filter(const char *name);

#endif
