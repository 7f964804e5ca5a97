/* The library's own meshes of the blocks, which beams draw into their shadow maps. */
#ifndef ALTFLUX_OCCLUDERS_H
#define ALTFLUX_OCCLUDERS_H

#include <altflux/blocks.h>

typedef struct AfOccluderSettings {
    /* Meshing stops for the frame once it has made this many quads. A section counts as
     * 200 more. */
    uint32_t quads_per_frame;
    float margin;       /* blocks round a beam that are meshed ahead of need */
    float lead_seconds; /* the margin also covers where the holder will be after this long */
} AfOccluderSettings;

typedef struct AfOccluderQuad {
    AfVec3 corners[4]; /* anticlockwise from outside, relative to the lowest corner of the box */
    AfBlockMaterial material;
} AfOccluderQuad;

/* The mesh of the blocks from `min` to `max`, both included, at most 256 a side, as if air lay all
 * round them. Writes up to `capacity` quads, and sets `count` to how many there are. Faces reach a
 * little way into the solid blocks that they meet. */
AF_API AfResult AfOccluders_mesh(LightRenderer *renderer, AfCoord min, AfCoord max,
                                 AfOccluderQuad *quads, size_t capacity, size_t *count);

#endif
