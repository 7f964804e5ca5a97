/* The depth bias moves a face's shadow into its solid. Where the solid ends at one of the face's
 * edges, the shadow would stick out in front of the lit side. So such open edges are marked in
 * the vertices, and shaders/shadow_maps/shadow.vsh limits the bias there. */
#ifndef AF_OCCLUDERS_OPEN_EDGES_H
#define AF_OCCLUDERS_OPEN_EDGES_H

#include "blocks/neighbourhood.h"
#include "occluders/face.h"

/* Of a face that looks along an axis: bit `side`, an AfFace, is set if nothing touches its edge on
 * that side. */
uint32_t af_open_edges(const Face *face, const Neighbourhood *around);

/* Packs the open edges into the payload of an opaque face. */
void af_open_edges_pack(Face *face, uint32_t open_edges);

#endif
