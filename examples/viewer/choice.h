/* Names for the values of an enumeration, as people type them. */
#ifndef VIEWER_CHOICE_H
#define VIEWER_CHOICE_H

#include "problem.h"

#include <stdint.h>

typedef struct Choice {
    const char *name; /* NULL ends a table */
    int32_t value;
} Choice;

/* Ignores letter case. The problem lists the names that there are. */
bool choice_find(const Choice *choices, const char *name, int32_t *value, Problem *problem);

/* The value's first name. */
const char *choice_name(const Choice *choices, int32_t value);

/* The value after this one in the table, or after the last one the first. Other names for a value
 * come at the table's end, and are passed over. */
int32_t choice_next(const Choice *choices, int32_t value);

#endif
