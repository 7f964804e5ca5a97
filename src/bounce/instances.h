/* A quad for each patch in sight, as shaders/bounce/accumulate.fsh reads it. */
#ifndef AF_BOUNCE_INSTANCES_H
#define AF_BOUNCE_INSTANCES_H

#include "bounce/bounce.h"
#include "tiles/classify.h"

void af_bounce_quads(Quads *of_beams, Quads *of_points, const Bounce *bounce,
                     const Sighting *sighting, Coverage *coverage);

#endif
