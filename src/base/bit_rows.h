/* A flood fill along one row of blocks: seeds spread through the runs of open bits that they lie
 * in. */
#ifndef AF_BASE_BIT_ROWS_H
#define AF_BASE_BIT_ROWS_H

#include <stdint.h>

/* Spreads toward the high bits, by the carry of an addition. */
static inline uint64_t af_bits_rising(uint64_t seeds, uint64_t open) {
    seeds &= open;
    return (((open + seeds) ^ open) & open) | seeds;
}

/* Spreads toward the low bits, by steps that double. */
static inline uint64_t af_bits_falling(uint64_t seeds, uint64_t open) {
    seeds &= open;
    for (uint32_t step = 1; step <= 32; step *= 2) {
        seeds |= open & seeds >> step;
        open &= open >> step;
    }
    return seeds;
}

#endif
