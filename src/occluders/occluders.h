/* Finds the blocks and entities in each beam, and has those in its margin meshed ahead of need. */
#ifndef AF_OCCLUDERS_OCCLUDERS_H
#define AF_OCCLUDERS_OCCLUDERS_H

#include "occluders/draw_lists.h"

#include <altflux/settings.h>

/* For the beams in sight. One whose blocks are not ready is taken out of their number. */
void af_occluders_update(ShadowDrawLists *draw_lists, Lights *lights, const AfFrame *frame,
                         const AfSettings *settings);

/* Spends spare budget on the margins of all beams. The casters' draws are no good afterwards. */
void af_occluders_look_ahead(ShadowDrawLists *draw_lists, const Lights *lights,
                             const AfOccluderSettings *settings);

#endif
