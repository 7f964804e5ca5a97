/* Why something failed, as one line for the user. */
#ifndef VIEWER_PROBLEM_H
#define VIEWER_PROBLEM_H

#include <altflux/base.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

typedef struct Problem {
    char text[2048];
} Problem;

/* The arguments may quote the problem's own text. Control characters become '?', since a file's
 * words end up on a terminal. */
PRINTF_LIKE(2, 3) void problem_set(Problem *problem, const char *format, ...);

/* Sets the problem and is false: `return FAIL(problem, "...")`. */
#define FAIL(problem, ...) (problem_set(problem, __VA_ARGS__), false)

/* One line on standard error, after the program's name. */
PRINTF_LIKE(1, 2) void problem_print(const char *format, ...);

/* Prints what the library has to say in the same way. */
extern const AfLogger PROBLEM_LOGGER;

#endif
