/* The beams in sight, where shaders/beam.glsl reads them. */
#ifndef AF_BEAM_RECORDS_H
#define AF_BEAM_RECORDS_H

#include "cpu/atlas.h"
#include "cpu/casters.h"
#include "cpu/cookies.h"
#include "cpu/features.h"
#include "cpu/sighting.h"

typedef struct BeamRecords {
    Span span;
    Features features[MAX_BEAM_SEATS]; /* that each needs of a shader */
} BeamRecords;

/* False for want of memory. */
bool af_beam_records_write(BeamRecords *beams, Pool *records, const Sighting *sighting,
                           const Atlas *atlas, const Casters *casters, const Cookies *cookies);

#endif
