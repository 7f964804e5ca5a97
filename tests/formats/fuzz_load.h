/* What both fuzzers do with an input. */
#ifndef TESTS_FORMATS_FUZZ_LOAD_H
#define TESTS_FORMATS_FUZZ_LOAD_H

#include <stddef.h>
#include <stdint.h>

/* Loads it under small limits. Aborts unless the result is a sound scene or a message. */
void fuzz_load(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

#endif
