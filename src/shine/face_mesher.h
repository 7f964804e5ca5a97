/* Finds the faces of a section that shine: those of fluids, of glass, and of blocks that are not
 * matt. */
#ifndef AF_SHINE_FACE_MESHER_H
#define AF_SHINE_FACE_MESHER_H

#include "blocks/neighbourhood.h"
#include "shine/face_merge.h"

/* A parallelogram, whose front is toward the cross product of its sides. */
typedef struct ShinyFace {
    vec3s corner; /* from the section's lowest */
    vec3s along_u, along_v;
    Finish finish;
} ShinyFace;

typedef struct ShinyFaces {
    ShinyFace *faces;
    uint32_t count;
} ShinyFaces;

/* If memory runs out, faces are left out and the host records the failure. */
void af_mesh_shiny_faces(ShinyFaces *faces, Host *host, const Neighbourhood *around);

#endif
