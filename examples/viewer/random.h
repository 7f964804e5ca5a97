/* Seeded randomness, so that every run draws the same picture. */
#ifndef VIEWER_RANDOM_H
#define VIEWER_RANDOM_H

#include <stdint.h>

/* From 0 to just under 1, and advances the seed. A Weyl sequence, put through the last mixing step
 * of MurmurHash3. */
static inline double random_share(uint32_t *seed) {
    *seed += 0x9E3779B9U;
    uint32_t bits = *seed;
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U;
    return (bits ^ (bits >> 16)) / (UINT32_MAX + 1.0);
}

static inline double random_between(uint32_t *seed, double lowest, double highest) {
    return lowest + (highest - lowest) * random_share(seed);
}

static inline uint32_t random_below(uint32_t *seed, uint32_t count) {
    return (uint32_t)(random_share(seed) * count);
}

#endif
