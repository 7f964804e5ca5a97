/* Writes the visible beams to the record pool, for shaders/lights/beam_data.glsl. */
#ifndef AF_SHADOW_MAPS_BEAM_RECORDS_H
#define AF_SHADOW_MAPS_BEAM_RECORDS_H

#include "frame/cookies.h"
#include "frame/view_context.h"
#include "gpu_data/features.h"
#include "occluders/draw_lists.h"
#include "shadow_maps/atlas.h"

typedef struct BeamRecords {
    Span span;
    Features features[MAX_BEAM_SLOTS]; /* that each needs of a shader */
} BeamRecords;

/* False if memory runs out. */
bool af_beam_records_write(BeamRecords *beams, BufferPool *records, const ViewContext *context,
                           const Atlas *atlas, const ShadowDrawLists *draw_lists,
                           const Cookies *cookies);

#endif
