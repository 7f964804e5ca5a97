/* Plans the sprites of glows and of beams' lenses. Each gets one quad for its disc and glare,
 * and one for its bloom. */
#ifndef AF_BLOOM_BLOOM_H
#define AF_BLOOM_BLOOM_H

#include "tiles/classify.h"

typedef struct Bloom {
    Quads discs, halos;
} Bloom;

void af_bloom_free(Bloom *bloom, Host *host);
void af_bloom_plan(Bloom *bloom, const ViewContext *context, TileClassifier *classifier);

#endif
