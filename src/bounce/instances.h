/* Makes a quad for each virtual light that is in view. */
#ifndef AF_BOUNCE_INSTANCES_H
#define AF_BOUNCE_INSTANCES_H

#include "bounce/bounce.h"
#include "tiles/classify.h"

void af_bounce_instances(BouncePlan *bounce, const ViewContext *context,
                         TileClassifier *classifier);

#endif
