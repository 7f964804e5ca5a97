#include "occluders/mesher.h"

#include "blocks/face_uv.h"
#include "gpu_data/packing.h"
#include "occluders/mesher_greedy.h"
#include "occluders/open_edges.h"

#include <cglm/struct.h>

#define PANE_SKIRT 0.25f    /* blocks */
#define THICKEST_SHAPE 0.5f /* blocks */

static Face turned_over(Face face) {
    const Face front = face;
    face.u = front.v;
    face.v = front.u;
    face.payload[1] = front.payload[3];
    face.payload[3] = front.payload[1];
    face.facing = front.facing == FACING_ANY ? FACING_ANY : front.facing ^ 1U;
    return face;
}

static uint32_t payload_of(const AfBlockType *type, AfUvRect rect, vec2s across) {
    if (type->material == AF_MATERIAL_TINT) {
        return af_pack_color(af_color(type->tint));
    }
    return af_pack_pair(glm_lerp(rect.u0, rect.u1, across.x), glm_lerp(rect.v0, rect.v1, across.y));
}

/* Whether a box fills the space just outside a face. Both are in the space of the face's block. */
static bool box_covers(vec3s low, vec3s high, const Face *face) {
    const vec3s outward = af_coord_to_vec3(af_face_step(face->facing));
    const vec3s first = glms_vec3_muladds(outward, 0.001f, face->corner);
    const vec3s last = glms_vec3_add(first, glms_vec3_add(face->u, face->v));
    return glms_vec3_min(glms_vec3_sub(first, low)) >= 0.0f &&
           glms_vec3_min(glms_vec3_sub(high, last)) >= 0.0f;
}

static bool shape_covers(const AfBlockType *type, vec3s offset, const Face *face) {
    for (uint32_t i = 0; type->boxes && i < type->part_count; i++) {
        if (box_covers(glms_vec3_add(af_vec3(type->boxes[i].min), offset),
                       glms_vec3_add(af_vec3(type->boxes[i].max), offset), face)) {
            return true;
        }
    }
    return false;
}

/* Returns false for a face inside a solid or inside one tint, which has no effect on light. */
static bool fit_to_neighbours(Face *face, const Neighbourhood *around, AfCoord block,
                              const AfBlockType *type) {
    const AfCoord step = af_face_step(face->facing);
    const AfCoord next = af_coord_add(block, step);
    const bool is_on_side = face->facing % 2 == 1 ? face->corner.raw[face->facing / 2] >= 1.0f
                                                  : face->corner.raw[face->facing / 2] <= 0.0f;
    if (type->material != AF_MATERIAL_CUTOUT && shape_covers(type, glms_vec3_zero(), face)) {
        return false;
    }
    if (!is_on_side) {
        return true;
    }
    /* A face against an opaque block keeps the shape closed, so that no light slips under it. */
    if (af_neighbourhood_opaque(around, next)) {
        face->thickness = 0.0f;
        return type->material != AF_MATERIAL_TINT;
    }
    const AfBlockType *neighbour = af_neighbourhood_type(around, next);
    if (type->material == AF_MATERIAL_OPAQUE && neighbour->material == AF_MATERIAL_OPAQUE) {
        return !shape_covers(neighbour, af_coord_to_vec3(step), face);
    }
    return !af_block_types_tint_alike(type, neighbour);
}

/* The tint has fewer texels than the depth, so a pane must reach into its frame to tint its rim. */
static void sink_into_frame(vec3s *low, vec3s *high, const Neighbourhood *around, AfCoord block,
                            AfFace facing) {
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        float *end = side % 2 == 0 ? &low->raw[side / 2] : &high->raw[side / 2];
        if (side / 2 != facing / 2 && *end == (float)(side % 2) &&
            af_neighbourhood_opaque(around, af_coord_add(block, af_face_step(side)))) {
            *end += side % 2 == 0 ? -PANE_SKIRT : PANE_SKIRT;
        }
    }
}

static Face sunk_pane(Face face, const Neighbourhood *around, AfCoord block) {
    vec3s low = face.corner;
    vec3s high = af_face_corner(&face, 2);
    sink_into_frame(&low, &high, around, block, face.facing);
    const Face sunk = af_face_of_box(face.facing, low, high);
    face.corner = sunk.corner;
    face.u = sunk.u;
    face.v = sunk.v;
    return face;
}

static void mesh_box(Faces *faces, const Neighbourhood *around, AfCoord block,
                     const AfBlockType *type, AfBox box) {
    const vec3s size = glms_vec3_sub(af_vec3(box.max), af_vec3(box.min));
    for (AfFace facing = 0; facing < AF_FACE_COUNT; facing++) {
        Face face = af_face_of_box(facing, af_vec3(box.min), af_vec3(box.max));
        face.material = (uint8_t)type->material;
        face.thickness = glm_min(glms_vec3_min(size), THICKEST_SHAPE);
        if (!fit_to_neighbours(&face, around, block, type)) {
            continue;
        }
        for (int i = 0; type->material != AF_MATERIAL_OPAQUE && i < 4; i++) {
            const vec2s across = af_face_uv(facing, af_face_corner(&face, i));
            face.payload[i] = payload_of(type, type->faces[facing], across);
        }
        face = type->material == AF_MATERIAL_TINT ? sunk_pane(face, around, block) : face;
        face.corner = glms_vec3_add(face.corner, af_coord_to_vec3(block));
        if (type->material == AF_MATERIAL_OPAQUE && face.thickness > 0.0f) {
            af_open_edges_pack(&face, af_open_edges(&face, around));
        }
        af_faces_add(faces, &face);
    }
}

static void mesh_quad(Faces *faces, AfCoord block, const AfBlockType *type, const AfQuad *quad) {
    static const vec2s corners[4] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
    Face face = {.corner = glms_vec3_add(af_vec3(quad->corner), af_coord_to_vec3(block)),
                 .u = af_vec3(quad->along_u),
                 .v = af_vec3(quad->along_v),
                 .facing = FACING_ANY,
                 .material = (uint8_t)type->material};
    for (int i = 0; type->material != AF_MATERIAL_OPAQUE && i < 4; i++) {
        face.payload[i] = payload_of(type, quad->uv, corners[i]);
    }
    const Face back = turned_over(face);
    af_faces_add(faces, &face);
    af_faces_add(faces, &back);
}

static void mesh_shape(Faces *faces, const Neighbourhood *around, AfCoord block) {
    const AfBlockType *type = af_neighbourhood_type(around, block);
    for (uint32_t i = 0; i < type->part_count; i++) {
        if (type->boxes) {
            mesh_box(faces, around, block, type, type->boxes[i]);
        } else {
            mesh_quad(faces, block, type, &type->quads[i]);
        }
    }
}

void af_mesh_section(Faces *faces, const Neighbourhood *around) {
    const Section *section = af_neighbourhood_section(around, (AfCoord){0});
    if (section && (section->traits & TRAIT_OPAQUE)) {
        af_mesh_cubes(faces, around);
    }
    for (int32_t row = 0; section && row < SECTION_ROWS; row++) {
        for (uint32_t bits = section->shaped[row]; bits != 0; bits &= bits - 1) {
            mesh_shape(faces, around,
                       af_block_at_index(row * AF_SECTION_SIDE + af_lowest_bit(bits)));
        }
    }
}

void af_mesh_placeholder(Faces *faces) {
    for (AfFace facing = 0; facing < AF_FACE_COUNT; facing++) {
        const Face face = turned_over(
            af_face_of_box(facing, glms_vec3_zero(), glms_vec3_broadcast(AF_SECTION_SIDE)));
        af_faces_add(faces, &face);
    }
}

void af_mesh_entity_box(Faces *faces, vec3s center, const vec3s axes[3]) {
    const mat3s basis = {.col = {axes[0], axes[1], axes[2]}};
    const float thinnest =
        glm_min(glms_vec3_norm(axes[0]), glm_min(glms_vec3_norm(axes[1]), glms_vec3_norm(axes[2])));
    for (AfFace facing = 0; facing < AF_FACE_COUNT; facing++) {
        Face face = af_face_of_box(facing, glms_vec3_broadcast(-1.0f), glms_vec3_one());
        face.corner = glms_vec3_add(center, glms_mat3_mulv(basis, face.corner));
        face.u = glms_mat3_mulv(basis, face.u);
        face.v = glms_mat3_mulv(basis, face.v);
        face.facing = FACING_ANY;
        /* Its underside may lie on the floor, whose light a depth bias would eat into. */
        const bool is_underside = glms_vec3_normalize(glms_vec3_cross(face.u, face.v)).y < -0.9f;
        face.thickness = is_underside ? 0.0f : glm_min(2.0f * thinnest, THICKEST_SHAPE);
        af_faces_add(faces, &face);
    }
}
