/* Greedy meshing of opaque cubes. */
#ifndef AF_OCCLUDERS_MESHER_GREEDY_H
#define AF_OCCLUDERS_MESHER_GREEDY_H

#include "blocks/neighbourhood.h"
#include "occluders/face.h"

/* Adds to `faces`. */
void af_mesh_cubes(Faces *faces, const Neighbourhood *around);

#endif
