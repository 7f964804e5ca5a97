/* A face's shadow starts early, inside its solid. Where the solid ends at one of the face's edges,
 * that would stick out before the lit side, so shaders/shadow_maps/shadow.vsh is told of such
 * edges. */
#ifndef AF_OCCLUDERS_OPEN_EDGES_H
#define AF_OCCLUDERS_OPEN_EDGES_H

#include "occluders/mesher.h"

/* Of a face that looks along an axis: bit `side`, an AfFace, is set if nothing touches its edge on
 * that side. */
uint32_t af_open_edges(const Face *face, const Neighbourhood *around);

/* Puts them in the paint of an opaque face. */
void af_open_edges_pack(Face *face, uint32_t open_edges);

#endif
