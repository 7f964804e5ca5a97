/* The sections' meshes, by place, in one pool of vertices that all beams share. */
#ifndef AF_OCCLUDERS_MESH_CACHE_H
#define AF_OCCLUDERS_MESH_CACHE_H

#include "base/section_map.h"
#include "gpu_data/buffer_pool.h"
#include "occluders/mesher.h"

enum { MATERIALS = AF_MATERIAL_TINT + 1, FACE_GROUPS = MATERIALS * FACINGS, FACE_VERTICES = 4 };

/* As shaders/shadow_maps/shadow.vsh reads it. */
typedef struct Vertex {
    uint32_t position[2]; /* x and y in the low bits of each, and z split over their high bits */
    uint32_t shape;       /* the normal and the thickness, as signed bytes */
    uint32_t paint;
} Vertex;

enum { VERTEX_WORDS = sizeof(Vertex) / sizeof(uint32_t) };

typedef struct Mesh {
    Placed placed;
    uint32_t serial;  /* differs for every mesh ever built */
    uint32_t version; /* the section's border_version that it shows; 0 for a stand-in */
    Span span;
    /* Faces are sorted by material, then by facing. Group g runs from starts[g] to starts[g
     * + 1]. */
    uint32_t starts[FACE_GROUPS + 1];
} Mesh;

typedef struct Meshes {
    BlockCache *cache;
    Pool vertices;
    PlaceMap map;
    Faces faces;
    uint32_t newest_serial;
    uint32_t budget, spent; /* in faces */
    uint32_t sections_built, faces_built;
} Meshes;

bool af_meshes_init(Meshes *meshes, BlockCache *cache);
void af_meshes_free(Meshes *meshes);
void af_meshes_begin_frame(Meshes *meshes, uint32_t budget);

/* The best mesh that the budget allows: a new one, the old one, or a stand-in that stops all light.
 * NULL only for want of memory. Good until the next call. */
const Mesh *af_meshes_need(Meshes *meshes, AfCoord at);

/* The same with no stand-in, and no more than the budget: NULL until there is a mesh. */
const Mesh *af_meshes_want(Meshes *meshes, AfCoord at);

/* Builds it ahead of need, if there is budget to spare. */
void af_meshes_expect(Meshes *meshes, AfCoord at);

/* `origin` is the block that the face's corner is measured from. */
void af_meshes_write_face(const Face *face, AfCoord origin, Vertex vertices[FACE_VERTICES]);

#endif
