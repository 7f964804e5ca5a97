/* Turns a section's blocks into the faces that cast their shadows. */
#ifndef AF_OCCLUDERS_MESHER_H
#define AF_OCCLUDERS_MESHER_H

#include "blocks/neighbourhood.h"
#include "occluders/face.h"

/* Each of these adds to `faces`. */
void af_mesh_section(Faces *faces, const Neighbourhood *around);
/* A box of opaque faces that look inward, which stops light as it enters the section. */
void af_mesh_placeholder(Faces *faces);
/* `axes` go from the centre to the middle of three sides, and are right-handed. */
void af_mesh_entity_box(Faces *faces, vec3s center, const vec3s axes[3]);

#endif
