#include "problem.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

static Problem describe(const char *format, va_list arguments) {
    Problem problem;
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): both callers start it. */
    vsnprintf(problem.text, sizeof problem.text, format, arguments);
    for (char *letter = problem.text; *letter; letter++) {
        if (iscntrl((unsigned char)*letter)) {
            *letter = '?';
        }
    }
    return problem;
}

void problem_set(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *problem = describe(format, arguments);
    va_end(arguments);
}

void problem_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Problem problem = describe(format, arguments);
    va_end(arguments);
    fprintf(stderr, "altflux-view: %s\n", problem.text);
}

static void print_library_message(void *user, AfResult result, const char *message) {
    (void)user;
    problem_print("%s (%s)", message, AfResult_name(result));
}

const AfLogger PROBLEM_LOGGER = {.write = print_library_message};
