/* Spreading seeds through the runs of open bits that they lie in, a whole row of blocks at once. */
#ifndef AF_BASE_BIT_ROWS_H
#define AF_BASE_BIT_ROWS_H

#include <stdint.h>

/* By a carry. */
static inline uint64_t af_bits_rising(uint64_t seeds, uint64_t open) {
    seeds &= open;
    return (((open + seeds) ^ open) & open) | seeds;
}

/* By doubling steps. */
static inline uint64_t af_bits_falling(uint64_t seeds, uint64_t open) {
    seeds &= open;
    for (uint32_t step = 1; step <= 32; step *= 2) {
        seeds |= open & seeds >> step;
        open &= open >> step;
    }
    return seeds;
}

#endif
