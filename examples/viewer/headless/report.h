/* JSON on standard output. */
#ifndef VIEWER_HEADLESS_REPORT_H
#define VIEWER_HEADLESS_REPORT_H

#include "problem.h"

#include <jansson.h>

void report_set_count(json_t *object, const char *key, uint64_t count);
void report_set_number(json_t *object, const char *key, double number);

/* Prints one line, and takes over the object. */
bool report_print(json_t *report, Problem *problem);

#endif
