/* Sparks are what blooms: glows, and the lenses of beams. Each gets a quad for its disc and glare,
 * and one for its bloom. */
#ifndef AF_BLOOM_BLOOM_H
#define AF_BLOOM_BLOOM_H

#include "tiles/classify.h"

typedef struct Sparks {
    Quads discs, blooms;
} Sparks;

void af_sparks_free(Sparks *sparks, Host *host);
void af_sparks_place(Sparks *sparks, const Sighting *sighting, Coverage *coverage);

#endif
