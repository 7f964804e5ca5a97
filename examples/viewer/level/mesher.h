/* Turns one section into quads, with face shade, ambient occlusion and smooth light. */
#ifndef VIEWER_LEVEL_MESHER_H
#define VIEWER_LEVEL_MESHER_H

#include "level/level.h"

enum {
    MESH_LAYER_COUNT = LOOK_LAYER_BLENDED + 1,
    MESH_STEPS_PER_BLOCK = 1024,
    MESH_STEPS_PER_LEVEL = 16,
    MESH_FULL_COLOR = 160, /* the byte that multiplies by 1, which leaves room for more */
};

typedef struct MeshVertex {
    int16_t x, y, z; /* from the section's lowest corner */
    uint8_t block_light, sky_light;
    uint16_t u, v; /* 0..65535 across the atlas */
    uint8_t red, green, blue;
    uint8_t self_lit; /* 255 where the lightmap is left out, else 0 */
} MeshVertex;

/* Four MeshVertex a quad, anticlockwise, to be split from the first to the third. */
typedef struct Mesh {
    List layers[MESH_LAYER_COUNT];
} Mesh;

/* Replaces what the mesh holds, and keeps its memory. */
void mesh_build(Mesh *mesh, const Level *level, const Section *section);
void mesh_release(Mesh *mesh);

#endif
