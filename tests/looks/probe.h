/* Measures looks from the outside, by sending rays through what they draw and what they cast. */
#ifndef TESTS_LOOKS_PROBE_H
#define TESTS_LOOKS_PROBE_H

#include "looks/looks.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* An assertion that names the block it fails for. */
#define CHECK(condition, block) probe_check(condition, #condition, block)
void probe_check(bool holds, const char *condition, const char *block);

/* A fixture whose state is a Probe. */
typedef struct Probe {
    LookAtlas *atlas;
    Look *look;
} Probe;

int probe_open(void **state);
int probe_close(void **state);

/* The look lasts until the next call. */
const Look *probe_look(Probe *probe, const char *block_state);

/* The atlas's RGBA pixel at a place. */
const uint8_t *probe_texel(const Probe *probe, LookUv uv);

/* For the last look: whether a ray along an axis is stopped. It passes through `point`. */
bool probe_is_drawn(const Probe *probe, AfVec3 point, AfFace direction);
bool probe_is_cast(const Probe *probe, AfVec3 point, AfFace direction);

/* Whether the library's shape for the last look holds a point. */
bool probe_is_solid(const Probe *probe, AfVec3 point);

#endif
