#include "support/expect.h"

#include <stdlib.h>

void expect_between(double value, double low, double high, const char *what, const char *file,
                    int line) {
    if (value >= low && value <= high) {
        return;
    }
    print_error("%s is %.6g, outside [%.6g, %.6g]\n", what, value, low, high);
    _fail(file, line);
}

void expect_near(double value, double expected, double tolerance, const char *what,
                 const char *file, int line) {
    expect_between(value, expected - tolerance, expected + tolerance, what, file, line);
}

void *must_allocate(size_t count, size_t size) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL) {
        print_error("out of memory\n");
        abort();
    }
    return memory;
}
