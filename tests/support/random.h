/* A seeded sequence that is the same everywhere, which rand() is not. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state; /* starts as the seed */
} Random;

/* From `low` up to but not including `high`. Never draw twice in one expression or initialiser,
 * whose order C leaves open. */
double Random_between(Random *random, double low, double high);
int32_t Random_integer(Random *random, int32_t low, int32_t high);

#endif
