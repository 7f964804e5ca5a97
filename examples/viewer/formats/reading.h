/* One load in progress: the scene being filled, its limits, its progress and its error. */
#ifndef FORMATS_READING_H
#define FORMATS_READING_H

#include "formats/load.h"

typedef struct Reading {
    Scene *scene;
    SceneLoadOptions options;
    SceneError *error;
    bool has_old_states; /* see old_states.h */
    float fraction_told;
    uint64_t blocks_expected;
    uint64_t blocks_put;
} Reading;

/* Inflating is the first part of the progress, and putting blocks is the rest. */
#define READING_INFLATE_SHARE 0.3

void reading_report(Reading *reading, double fraction);

/* Checks the limits before any block takes memory: the reader is about to put `blocks` blocks, air
 * included, into at most `sections` sections, all within `size` of (0, 0, 0). */
bool reading_begin(Reading *reading, const char *format, AfCoord size, double blocks,
                   double sections);

/* The same, for a format that stores every block of its box. */
bool reading_begin_dense(Reading *reading, const char *format, AfCoord size);

/* Air is counted as progress, but leaves what is there. */
static inline bool reading_put(Reading *reading, AfCoord block, uint16_t state) {
    enum { BLOCKS_A_REPORT = 65536 };
    if (++reading->blocks_put % BLOCKS_A_REPORT == 0) {
        const double done = (double)reading->blocks_put / (double)reading->blocks_expected;
        reading_report(reading, READING_INFLATE_SHARE + (1.0 - READING_INFLATE_SHARE) * done);
    }
    return state == SCENE_AIR || scene_set(reading->scene, block, state, reading->error);
}

#endif
