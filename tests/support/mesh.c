#include "support/mesh.h"

#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

typedef struct Face {
    Vector corners[4];
    Uv uvs[4];
    AfColor light;
} Face;

static const Uv SQUARE[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const AfBox WHOLE_BLOCK = {{0, 0, 0}, {1, 1, 1}};

static void grow(Mesh *mesh) {
    mesh->capacity = mesh->capacity * 2 + 1024;
    Vertex *vertices = must_allocate(mesh->capacity, sizeof *vertices);
    if (mesh->count > 0) {
        memcpy(vertices, mesh->vertices, mesh->count * sizeof *vertices);
    }
    free(mesh->vertices);
    mesh->vertices = vertices;
}

static void add_face(Mesh *mesh, const Face *face) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    const Vector *corners = face->corners;
    const Vector normal =
        normalized(cross(minus(corners[1], corners[0]), minus(corners[3], corners[0])));
    if (mesh->count + COUNT_OF(order) > mesh->capacity) {
        grow(mesh);
    }
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const Uv uv = face->uvs[order[i]];
        mesh->vertices[mesh->count++] = (Vertex){
            narrowed(corners[order[i]]), narrowed(normal), face->light, {(float)uv.u, (float)uv.v}};
    }
}

static Vector normal_of(AfFace face) {
    return along_axis((int)face / 2, face % 2 == 0 ? -1 : 1);
}

static Vector box_corner(AfBox box, AfFace face, int corner) {
    const int axis = (int)face / 2;
    const bool positive = face % 2 != 0;
    const Uv on_face = SQUARE[positive ? corner : 3 - corner];
    Vector share = along_axis(axis, positive ? 1 : 0);
    share = plus(share, along_axis((axis + 1) % 3, on_face.u));
    share = plus(share, along_axis((axis + 2) % 3, on_face.v));
    return plus(widened(box.min), product(share, minus(widened(box.max), widened(box.min))));
}

static void add_block_box(Mesh *mesh, const World *world, AfCoord block, AfBox box,
                          AfColor ambient) {
    const AfBlockType *type = World_type(world, block);
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        Face face;
        for (int i = 0; i < 4; i++) {
            const Vector within = box_corner(box, side, i);
            face.corners[i] = plus(corner_of(block), within);
            face.uvs[i] = Palette_faceUv(type, side, within);
        }
        const Vector center = scaled(plus(face.corners[0], face.corners[2]), 0.5);
        const AfCoord faced = block_of(advanced(center, normal_of(side), 0.01));
        const AfBlockType *neighbour = World_type(world, faced);
        if (neighbour->shape != AF_SHAPE_CUBE || neighbour->material != AF_MATERIAL_OPAQUE) {
            face.light = world->has_levels ? World_lightAt(world, faced) : ambient;
            add_face(mesh, &face);
        }
    }
}

static void add_quad(Mesh *mesh, AfCoord block, const AfQuad *quad, AfColor light) {
    const Vector corner = plus(corner_of(block), widened(quad->corner));
    for (int side = 0; side < 2; side++) {
        Face face = {.light = light};
        for (int i = 0; i < 4; i++) {
            const Uv share = SQUARE[side == 0 ? i : 3 - i];
            face.corners[i] = advanced(advanced(corner, widened(quad->along_u), share.u),
                                       widened(quad->along_v), share.v);
            face.uvs[i] = Palette_rectUv(quad->uv, share);
        }
        add_face(mesh, &face);
    }
}

static void add_block(Mesh *mesh, const World *world, AfCoord block, AfColor ambient) {
    const AfBlockType *type = World_type(world, block);
    if (type->shape == AF_SHAPE_AIR || type->material == AF_MATERIAL_TINT) {
        return;
    }
    if (type->shape == AF_SHAPE_CUBE) {
        add_block_box(mesh, world, block, WHOLE_BLOCK, ambient);
        return;
    }
    for (uint32_t part = 0; part < type->part_count; part++) {
        if (type->shape == AF_SHAPE_BOXES) {
            add_block_box(mesh, world, block, type->boxes[part], ambient);
        } else {
            add_quad(mesh, block, &type->quads[part],
                     world->has_levels ? World_lightAt(world, block) : ambient);
        }
    }
}

void Mesh_addWorld(Mesh *mesh, const World *world, AfColor ambient) {
    const size_t volume = Region_volume(world->built);
    for (size_t i = 0; i < volume; i++) {
        add_block(mesh, world, Region_block(world->built, i), ambient);
    }
}

void Mesh_addBox(Mesh *mesh, const AfEntityBox *box, AfColor light) {
    const AfBox unturned = {narrowed(scaled(widened(box->half_size), -1)), box->half_size};
    const Vector axis = xyz(box->rotation[0], box->rotation[1], box->rotation[2]);
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        Face face = {.light = light};
        for (int i = 0; i < 4; i++) {
            const Vector offset = rotated(box_corner(unturned, side, i), axis, box->rotation[3]);
            face.corners[i] = plus(box->center, offset);
            face.uvs[i] = Palette_rectUv(Palette_tile(TILE_PLASTER), SQUARE[i]);
        }
        add_face(mesh, &face);
    }
}

void Mesh_release(Mesh *mesh) {
    free(mesh->vertices);
    *mesh = (Mesh){0};
}
