/* A record for each id: its first part's address, its count of parts and SHAPE_ flags, its tint.
 * A record for each part: a box's two corners; or a quad's corner, two sides and own index.
 * After a cut-out's parts, a record for each face or quad: its rectangle of the atlas. */
#include "cpu/shape_records.h"

#define OPAQUE_ALPHA 0xFF000000U

static uint32_t rect_count(const AfBlockType *type) {
    if (type->material != AF_MATERIAL_CUTOUT) {
        return 0;
    }
    return type->boxes ? AF_FACE_COUNT : type->part_count;
}

static Record header_of(const AfBlockType *type, uint32_t address) {
    Record header = {address, type->part_count | (type->boxes ? 0 : SHAPE_QUADS), 0, 0};
    if (type->material == AF_MATERIAL_CUTOUT) {
        header.y |= SHAPE_CUTOUT;
    } else if (type->material == AF_MATERIAL_TINT) {
        header.y |= SHAPE_TINT;
        header.z = af_pack_color(af_color(type->tint)) | OPAQUE_ALPHA;
    }
    return header;
}

static Record part_of(const AfBlockType *type, uint32_t index) {
    if (type->boxes) {
        const AfBox *box = &type->boxes[index];
        return (Record){af_pack_short_vector(af_vec3(box->min)),
                        af_pack_short_vector(af_vec3(box->max)), 0, 0};
    }
    const AfQuad *quad = &type->quads[index];
    return (Record){af_pack_short_vector(af_vec3(quad->corner)),
                    af_pack_short_vector(af_vec3(quad->along_u)),
                    af_pack_short_vector(af_vec3(quad->along_v)), index};
}

static bool is_shaped(const BlockTypes *types, uint32_t id) {
    return (types->traits[id] & TRAIT_SHAPED) != 0;
}

static bool write_shapes(ShapeRecords *shapes, const BlockTypes *types, Pool *records) {
    uint32_t count = types->count;
    for (uint32_t id = 0; id < types->count; id++) {
        const AfBlockType *type = &types->types[id];
        count += is_shaped(types, id) ? type->part_count + rect_count(type) : 0;
    }
    if (!af_pool_fit_records(records, &shapes->shapes, count)) {
        return false;
    }
    Record *written = (Record *)af_pool_edit(records, shapes->shapes.address, count * RECORD_WORDS);
    uint32_t next = types->count;
    for (uint32_t id = 0; id < types->count; id++) {
        const AfBlockType *type = &types->types[id];
        if (!is_shaped(types, id)) {
            written[id] = (Record){0};
            continue;
        }
        written[id] = header_of(type, af_record_address(shapes->shapes) + next);
        for (uint32_t i = 0; i < type->part_count; i++) {
            written[next++] = part_of(type, i);
        }
        for (uint32_t i = 0; i < rect_count(type); i++) {
            const AfUvRect rect = type->boxes ? type->faces[i] : type->quads[i].uv;
            written[next++] = af_record_of(rect.u0, rect.v0, rect.u1, rect.v1);
        }
    }
    shapes->last_id = (int32_t)types->count - 1;
    shapes->types_version = types->version;
    return true;
}

static bool write_holes(ShapeRecords *shapes, const Holes *holes, Pool *words) {
    const int32_t row_words = af_holes_row_words(holes);
    const size_t count = (size_t)row_words * (size_t)holes->height;
    if (count == 0) {
        af_pool_release(words, &shapes->holes);
        shapes->holes_uniform = (Int4){0, 0, 1, 1};
        return true;
    }
    if (shapes->holes_version == holes->version) {
        return true;
    }
    if (!af_pool_fit(words, &shapes->holes, count)) {
        return false;
    }
    af_pool_write(words, shapes->holes.address, holes->bits, count);
    shapes->holes_uniform =
        (Int4){(int32_t)shapes->holes.address, row_words, holes->width, holes->height};
    shapes->holes_version = holes->version;
    return true;
}

bool af_shape_records_update(ShapeRecords *shapes, const BlockTypes *types, Pool *records,
                             Pool *words) {
    return (shapes->types_version == types->version || write_shapes(shapes, types, records)) &&
           write_holes(shapes, &types->holes, words);
}
