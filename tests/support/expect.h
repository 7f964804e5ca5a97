/* cmocka, and comparisons of measured figures that print both sides when they fail. */
#ifndef SUPPORT_EXPECT_H
#define SUPPORT_EXPECT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>

/* Each of these fails on NaN. */
#define assert_between(value, low, high)                                                           \
    expect_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_at_most(value, limit)                                                               \
    expect_between((double)(value), -HUGE_VAL, (double)(limit), #value, __FILE__, __LINE__)
#define assert_at_least(value, limit)                                                              \
    expect_between((double)(value), (double)(limit), HUGE_VAL, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    expect_near((double)(value), (double)(expected), tolerance, #value, __FILE__, __LINE__)
#define assert_ok(result) assert_string_equal(AfResult_name(result), "AF_OK")

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void expect_between(double value, double low, double high, const char *what, const char *file,
                    int line);
void expect_near(double value, double expected, double tolerance, const char *what,
                 const char *file, int line);

/* Zeroed memory, for free(). A test cannot go on without it, so failure ends the program. */
void *must_allocate(size_t count, size_t size);

#endif
