/* A quad for each patch in sight, as shaders/bounce_patch.fsh reads it. */
#ifndef AF_BOUNCE_QUADS_H
#define AF_BOUNCE_QUADS_H

#include "cpu/bounce.h"
#include "cpu/coverage.h"

void af_bounce_quads(Quads *of_beams, Quads *of_points, const Bounce *bounce,
                     const Sighting *sighting, Coverage *coverage);

#endif
