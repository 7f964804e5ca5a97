/* Finds the tiles of the screen whose light may have gone through a fluid. */
#ifndef AF_FLUIDS_FLUID_TILES_H
#define AF_FLUIDS_FLUID_TILES_H

#include "fluids/fluid_map.h"
#include "tiles/classify.h"

/* Call it once the lights have been classified. It adds no tile that they do not reach. */
void af_fluid_tiles_classify(TileClassifier *classifier, const FluidMap *map,
                             const ViewContext *context);

#endif
