/* Finds the cells of the world in which a beam or the sun may light motes. A vertex shader
 * places the motes. */
#ifndef AF_DUST_DUST_H
#define AF_DUST_DUST_H

#include "shadow_maps/cascades.h"
#include "tiles/classify.h"

#define MAX_DUST 4.0
#define FARTHEST_DUST 32.0 /* blocks */

typedef struct Dust {
    uint64_t seed;
    Quads in_beams, in_sun; /* each stands for DUST_BATCH motes of one cell */
} Dust;

void af_dust_free(Dust *dust, Host *host);
void af_dust_plan(Dust *dust, const ViewContext *context, const SunCascades *sun,
                  TileClassifier *classifier);

#endif
