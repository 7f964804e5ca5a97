/* Reads the value of a key that holds no record. */
#ifndef VIEWER_STAGE_VALUES_H
#define VIEWER_STAGE_VALUES_H

#include "stage/keys.h"

#include <jansson.h>

/* `field` owns nothing yet. The problem does not name the key, so that the caller can. */
bool value_read(const Key *key, const json_t *value, void *field, Problem *problem);

#endif
