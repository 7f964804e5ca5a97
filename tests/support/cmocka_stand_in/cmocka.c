#include "cmocka.h"

#include <setjmp.h>

static jmp_buf on_failure;
static const char *only_test;

void expect_equal_strings(const char *a, const char *b, const char *file, int line) {
    if (strcmp(a, b) != 0) {
        print_error("\"%s\" is not \"%s\"\n", a, b);
        _fail(file, line);
    }
}

void cmocka_set_test_filter(const char *name) {
    only_test = name;
}

static bool passes(const struct CMUnitTest *test) {
    void *state = test->initial_state;
    if (setjmp(on_failure) != 0) {
        return false;
    }
    test->test_func(&state);
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): these are cmocka's names. */
_Noreturn void _fail(const char *file, int line) {
    print_error("%s:%d: failure\n", file, line);
    longjmp(on_failure, 1);
}

int _cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests, size_t count,
                            const void *set_up, const void *tear_down) {
    (void)set_up;
    (void)tear_down;
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        if (only_test && strcmp(only_test, tests[i].name) != 0) {
            continue;
        }
        const bool passed = passes(&tests[i]);
        void *state = tests[i].initial_state;
        tests[i].teardown_func(&state);
        print_message("[ %s ] %s: %s\n", passed ? "OK" : "FAILED", group, tests[i].name);
        failures += !passed;
    }
    return failures;
}
/* NOLINTEND(bugprone-reserved-identifier) */
