/* Finds the blocks and entities in each beam, and meshes a margin around it ahead of need. */
#ifndef AF_OCCLUDERS_OCCLUDERS_H
#define AF_OCCLUDERS_OCCLUDERS_H

#include "frame/cull.h"
#include "occluders/draw_lists.h"

#include <altflux/settings.h>

/* Fills the draw lists of the visible beams, and tells by slot how complete each one is. */
void af_occluders_update(ShadowDrawLists *draw_lists, const Lights *lights, const AfFrame *frame,
                         const AfSettings *settings, Readiness readiness[MAX_BEAM_SLOTS]);

/* Spends spare budget on the margins of all beams. The draw lists are invalid afterwards. */
void af_occluders_look_ahead(ShadowDrawLists *draw_lists, const Lights *lights,
                             const AfOccluderSettings *settings);

#endif
