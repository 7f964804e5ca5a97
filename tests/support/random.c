#include "support/random.h"

#include <math.h>

/* A linear congruential generator with Knuth's MMIX constants. The high bits are the good ones. */
double Random_between(Random *random, double low, double high) {
    for (int round = 0; round < 2; round++) {
        random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    }
    return low + (high - low) * ldexp((double)(random->state >> 11), -53);
}

int32_t Random_integer(Random *random, int32_t low, int32_t high) {
    return (int32_t)floor(Random_between(random, low, high));
}
