/* Finds the tiles in which so many points overlap that most of them can be merged.
 * shaders/crowds/cell.glsl says how that is done. */
#ifndef AF_CROWDS_CROWDS_H
#define AF_CROWDS_CROWDS_H

#include "tiles/classify.h"

/* Call it once the points have been classified. */
void af_crowds_classify(TileClassifier *classifier, const Clusters *clusters);

#endif
