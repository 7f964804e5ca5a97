/* Turns a section's blocks into the faces that cast their shadows. */
#ifndef AF_OCCLUDERS_MESHER_H
#define AF_OCCLUDERS_MESHER_H

#include "blocks/neighbourhood.h"

enum { FACING_ANY = AF_FACE_COUNT, FACINGS };

typedef struct Face {
    vec3s corner, u, v; /* from the section's lowest corner; u x v points out of the solid */
    uint8_t facing;     /* an AfFace, or FACING_ANY */
    uint8_t material;   /* an AfBlockMaterial */
    /* Blocks that its shadow may be started early by, toward the lamp, without leaving
     * the solid. */
    float thickness;
    uint32_t payload[4]; /* for each corner: its open edges, two 16-bit atlas coordinates, or an
                          RGB8 tint */
} Face;

typedef struct Faces {
    Host *host;
    Face *faces;
    uint32_t count;
    bool is_incomplete; /* for want of memory */
} Faces;

/* Each of these adds to `faces`. */
void af_mesh_section(Faces *faces, const Neighbourhood *around);
/* A box of opaque faces that look inward, which stops light as it enters the section. */
void af_mesh_placeholder(Faces *faces);
/* `axes` go from the centre to the middle of three sides, and are right-handed. */
void af_mesh_entity_box(Faces *faces, vec3s center, const vec3s axes[3]);

/* Corners go anticlockwise from outside. */
vec3s af_face_corner(const Face *face, int corner);

/* For the mesher's two halves. */
void af_faces_add(Faces *faces, const Face *face);
Face af_face_of_box(AfFace facing, vec3s low, vec3s high);
void af_mesh_cubes(Faces *faces, const Neighbourhood *around);

#endif
