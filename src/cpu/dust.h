/* Finds the cells of the world in which a beam may light motes. The GPU places the motes. */
#ifndef AF_DUST_H
#define AF_DUST_H

#include "cpu/coverage.h"

#define MOST_DUST 4.0
#define FARTHEST_DUST 32.0 /* blocks */

typedef struct Dust {
    uint64_t seed;
    Quads cells;
    uint32_t motes; /* in the fullest of them */
} Dust;

void af_dust_free(Dust *dust, Host *host);
void af_dust_place(Dust *dust, const Sighting *sighting, Coverage *coverage);

#endif
