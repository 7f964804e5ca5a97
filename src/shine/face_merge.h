/* Joins the shiny faces of boxes, so that a sea or a wall of panes takes a few quads. */
#ifndef AF_SHINE_FACE_MERGE_H
#define AF_SHINE_FACE_MERGE_H

#include "base/grid.h"

/* The fields of shared/shine.h that say how a face shines. */
typedef struct Finish {
    uint32_t kind, gloss, color;
} Finish;

typedef struct BoxFace {
    vec3s low, high; /* They are equal along the axis that it faces. */
    AfFace side;
    Finish finish;
} BoxFace;

/* Drops each pair of like faces that lie back to back, and joins those that share a whole edge.
 * Returns how many are left. */
uint32_t af_merge_box_faces(BoxFace *faces, uint32_t count);

#endif
