#include "shine/face_mesher.h"

#include "blocks/fluid_path.h"
#include "gpu_data/packing.h"
#include "occluders/face.h"

#include "shared/shine.h"

/* The roughness of a fluid, and of glass that has been left matt. */
#define POLISHED 0.07f
#define GLAZED_ROUGHNESS 0.1f /* up to which the holes of a cut-out are glass */

typedef struct Meshing {
    ShinyFaces *faces;
    Host *host;
    const Neighbourhood *around;
    BoxFace *unmerged;
    uint32_t unmerged_count;
} Meshing;

static Finish finish_of(const AfBlockType *type) {
    if (type->material == AF_MATERIAL_TINT) {
        const float roughness = type->roughness == 1.0f ? POLISHED : type->roughness;
        return (Finish){SHINY_GLASS, af_pack_pair(roughness, 0.0f),
                        af_pack_color(af_color(type->tint))};
    }
    const uint32_t gloss = af_pack_pair(type->roughness, 0.0f);
    if (type->metal) {
        return (Finish){SHINY_METAL, gloss, af_pack_color(af_color(type->color))};
    }
    const bool is_glazed =
        type->material == AF_MATERIAL_CUTOUT && type->roughness <= GLAZED_ROUGHNESS;
    return (Finish){is_glazed ? SHINY_GLAZED : SHINY_SOLID, gloss, 0};
}

static void add_face(const Meshing *meshing, ShinyFace face) {
    ShinyFaces *faces = meshing->faces;
    if (AF_RESERVE(meshing->host, faces->faces, faces->count + 1)) {
        faces->faces[faces->count++] = face;
    }
}

static void add_whole(const Meshing *meshing, const BoxFace *side) {
    const Face face = af_face_of_box(side->side, side->low, side->high);
    add_face(meshing, (ShinyFace){face.corner, face.u, face.v, side->finish});
}

/* The two sides of a box with no thickness lie back to back, and merging would drop them. */
static void add_side(Meshing *meshing, AfCoord block, AfBox box, AfFace side, Finish finish) {
    const uint32_t axis = side / 2;
    BoxFace face = {glms_vec3_add(af_coord_to_vec3(block), af_vec3(box.min)),
                    glms_vec3_add(af_coord_to_vec3(block), af_vec3(box.max)), side, finish};
    if (face.low.raw[axis] == face.high.raw[axis]) {
        add_whole(meshing, &face);
    } else if (AF_RESERVE(meshing->host, meshing->unmerged, meshing->unmerged_count + 1)) {
        face.low.raw[axis] = face.high.raw[axis] = (side % 2 != 0 ? face.high : face.low).raw[axis];
        meshing->unmerged[meshing->unmerged_count++] = face;
    }
}

static bool is_whole_block(const AfBlockType *type) {
    return type->boxes && type->part_count == 1 &&
           glms_vec3_eq(glms_vec3_sub(af_vec3(type->boxes->max), af_vec3(type->boxes->min)), 1.0f);
}

/* Glass has no face toward more of itself. */
static bool is_hidden(const Neighbourhood *around, AfCoord block, AfFace side, AfBlockId id) {
    const AfCoord beyond = af_coord_add(block, af_face_step(side));
    const AfBlockType *type = af_block_type(around->types, id);
    const AfBlockId other = af_id_around(around, beyond);
    return (around->types->traits[other] & TRAIT_OPAQUE) || (is_whole_block(type) && other == id) ||
           af_block_types_tint_alike(type, af_block_type(around->types, other));
}

/* The sea has no side where the known world ends, but the sky over it may have no section. */
static bool is_fluid_hidden(const Neighbourhood *around, AfCoord block, AfFace side) {
    const AfCoord beyond = af_coord_add(block, af_face_step(side));
    const AfBlockId other = af_id_around(around, beyond);
    const uint32_t traits = around->types->traits[other];
    const bool is_glass =
        (traits & TRAIT_SHINY) && is_whole_block(af_block_type(around->types, other));
    return af_traits_cover_fluid(traits) ||
           (side != AF_FACE_POSITIVE_Y && (is_glass || !af_neighbourhood_section(around, beyond)));
}

static void mesh_fluid(Meshing *meshing, AfCoord block, const AfBlockType *type) {
    const bool is_full = is_fluid_hidden(meshing->around, block, AF_FACE_POSITIVE_Y);
    const AfBox box = {.max = {1.0f, is_full ? 1.0f : type->fluid.height, 1.0f}};
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        if (!is_fluid_hidden(meshing->around, block, side)) {
            add_side(meshing, block, box, side,
                     (Finish){SHINY_FLUID, af_pack_pair(POLISHED, type->fluid.ripples), 0});
        }
    }
}

static void mesh_box(Meshing *meshing, AfCoord block, AfBlockId id, AfBox box, Finish finish) {
    const vec3s low = af_vec3(box.min);
    const vec3s high = af_vec3(box.max);
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        const bool touches = side % 2 != 0 ? high.raw[side / 2] >= 1.0f : low.raw[side / 2] <= 0.0f;
        if (!touches || !is_hidden(meshing->around, block, side, id)) {
            add_side(meshing, block, box, side, finish);
        }
    }
}

static void mesh_shape(Meshing *meshing, AfCoord block, AfBlockId id) {
    const AfBlockType *type = af_block_type(meshing->around->types, id);
    const Finish finish = finish_of(type);
    for (uint32_t i = 0; i < type->part_count; i++) {
        if (type->boxes) {
            mesh_box(meshing, block, id, type->boxes[i], finish);
        } else {
            const AfQuad *quad = &type->quads[i];
            const vec3s corner = glms_vec3_add(af_coord_to_vec3(block), af_vec3(quad->corner));
            const vec3s along_u = af_vec3(quad->along_u);
            const vec3s along_v = af_vec3(quad->along_v);
            add_face(meshing, (ShinyFace){corner, along_u, along_v, finish});
            add_face(meshing, (ShinyFace){corner, along_v, along_u, finish});
        }
    }
}

void af_mesh_shiny_faces(ShinyFaces *faces, Host *host, const Neighbourhood *around) {
    Meshing meshing = {faces, host, around, NULL, 0};
    faces->count = 0;
    for (int32_t i = 0; i < AF_SECTION_BLOCKS; i++) {
        const AfCoord block = af_block_at_index(i);
        const AfBlockId id = af_id_around(around, block);
        const uint32_t traits = around->types->traits[id];
        const AfBlockType *type = af_block_type(around->types, id);
        if (traits & TRAIT_SHINY) {
            mesh_shape(&meshing, block, id);
        }
        if ((traits & TRAIT_FLUID) && !((traits & TRAIT_SHINY) && is_whole_block(type))) {
            mesh_fluid(&meshing, block, type);
        }
    }
    const uint32_t count = af_merge_box_faces(meshing.unmerged, meshing.unmerged_count);
    for (uint32_t i = 0; i < count; i++) {
        add_whole(&meshing, &meshing.unmerged[i]);
    }
    af_release(host, meshing.unmerged);
}
