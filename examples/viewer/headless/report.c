#include "headless/report.h"

#include "heap.h"

#include <errno.h>
#include <string.h>

enum { DIGITS = 5 };

void report_set_count(json_t *object, const char *key, uint64_t count) {
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

void report_set_number(json_t *object, const char *key, double number) {
    json_object_set_new(object, key, json_real(number));
}

bool report_print(json_t *report, Problem *problem) {
    const bool is_printed =
        json_dumpf(heap_require(report), stdout, JSON_REAL_PRECISION(DIGITS)) == 0 &&
        puts("") >= 0 && fflush(stdout) == 0;
    json_decref(report);
    return is_printed || FAIL(problem, "standard output: %s", strerror(errno));
}
