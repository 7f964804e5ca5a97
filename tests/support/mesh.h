/* The triangles that the test game draws. What tints is left out, as it would be drawn later. */
#ifndef SUPPORT_MESH_H
#define SUPPORT_MESH_H

#include "support/scene.h"

typedef struct Vertex {
    AfVec3 position; /* local */
    AfVec3 normal;
    AfColor light;
    float uv[2];
} Vertex;

/* Starts zeroed. Triangles are anticlockwise from outside. */
typedef struct Mesh {
    Vertex *vertices;
    size_t count, capacity;
} Mesh;

/* `ambient` lights a world that has no light levels. */
void Mesh_addWorld(Mesh *mesh, const World *world, AfColor ambient);
void Mesh_addBox(Mesh *mesh, const AfEntityBox *box, AfColor light);
void Mesh_release(Mesh *mesh);

#endif
