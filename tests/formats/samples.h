/* Small, valid files that use much of each format: the fuzzers' seeds, and files to damage. */
#ifndef TESTS_FORMATS_SAMPLES_H
#define TESTS_FORMATS_SAMPLES_H

#include "buffer.h"

typedef struct Sample {
    const char *format;
    Buffer (*write)(void);
} Sample;

enum { SAMPLE_COUNT = 9 };

extern const Sample SAMPLES[SAMPLE_COUNT];

#endif
