/* A quad for each patch in sight, as shaders/bounce/accumulate.fsh reads it. */
#ifndef AF_BOUNCE_INSTANCES_H
#define AF_BOUNCE_INSTANCES_H

#include "bounce/bounce.h"
#include "tiles/classify.h"

void af_bounce_instances(Quads *of_beams, Quads *of_points, const BouncePlan *bounce,
                         const ViewContext *context, TileClassifier *classifier);

#endif
