/* The record at each id is the first part of its shape, and links to the rest. */
#include "solids/shape_records.h"

#define TINT_ID_MARK 0xFF000000U /* so that even a black tint is not 0 */

static uint32_t material_record_count(const AfBlockType *type) {
    if (type->material == AF_MATERIAL_CUTOUT) {
        return type->boxes ? AF_FACE_COUNT : 1;
    }
    return type->material == AF_MATERIAL_TINT ? 1 : 0;
}

static Record material_record(const AfBlockType *type, uint32_t part, uint32_t face) {
    if (type->material == AF_MATERIAL_TINT) {
        return af_record(af_color(type->tint), af_pack_color(af_color(type->tint)) | TINT_ID_MARK);
    }
    const AfUvRect rect = type->boxes ? type->faces[face] : type->quads[part].uv;
    return af_record_of(rect.u0, rect.v0, rect.u1, rect.v1);
}

static Record part_of(const AfBlockType *type, uint32_t index, uint32_t rest_address) {
    const uint32_t link = rest_address << PART_ADDRESS_SHIFT |
                          (type->material == AF_MATERIAL_CUTOUT ? PART_IS_CUTOUT : 0) |
                          (type->material == AF_MATERIAL_TINT ? PART_TINTS : 0) |
                          (index + 1 < type->part_count ? PART_HAS_NEXT : 0);
    if (type->boxes) {
        const AfBox *box = &type->boxes[index];
        return (Record){{[PART_CORNER] = af_pack_short_vector(af_vec3(box->min)),
                         [PART_BOX_MAX] = af_pack_short_vector(af_vec3(box->max)),
                         [PART_LINK] = link}};
    }
    const AfQuad *quad = &type->quads[index];
    return (Record){{[PART_CORNER] = af_pack_short_vector(af_vec3(quad->corner)),
                     [PART_ALONG_U] = af_pack_short_vector(af_vec3(quad->along_u)),
                     [PART_ALONG_V] = af_pack_short_vector(af_vec3(quad->along_v)),
                     [PART_LINK] = link | PART_IS_QUAD}};
}

static bool is_shaped(const BlockTypes *types, uint32_t id) {
    return (types->traits[id] & TRAIT_SHAPED) != 0;
}

static bool write_shapes(ShapeRecords *shapes, const BlockTypes *types, BufferPool *records) {
    uint32_t count = types->count;
    for (uint32_t id = 0; id < types->count; id++) {
        const AfBlockType *type = &types->types[id];
        count += is_shaped(types, id) ? type->part_count * (1 + material_record_count(type)) : 0;
    }
    if (!af_pool_fit_records(records, &shapes->shapes, count)) {
        return false;
    }
    Record *written = (Record *)af_pool_edit(records, shapes->shapes.address, count * RECORD_WORDS);
    uint32_t next = types->count;
    for (uint32_t id = 0; id < types->count; id++) {
        const AfBlockType *type = &types->types[id];
        Record *part = &written[id];
        *part = (Record){0};
        for (uint32_t i = 0; is_shaped(types, id) && i < type->part_count; i++) {
            *part = part_of(type, i, af_record_address(shapes->shapes) + next);
            part = &written[next++];
            for (uint32_t face = 0; face < material_record_count(type); face++) {
                written[next++] = material_record(type, i, face);
            }
        }
    }
    shapes->last_id = (int32_t)types->count - 1;
    shapes->types_version = types->version;
    return true;
}

static uint32_t look_of(const BlockTypes *types, uint32_t id) {
    const uint32_t traits = types->traits[id];
    return af_pack_color(af_color(af_block_type(types, (AfBlockId)id)->color)) |
           (traits & TRAIT_HAS_COLOR ? LOOK_HAS_COLOR : 0) |
           (traits & TRAIT_EMITS ? LOOK_GLOWS : 0) | (traits & TRAIT_FOLIAGE ? LOOK_IS_FOLIAGE : 0);
}

/* One more word serves all higher ids. */
static bool write_looks(ShapeRecords *shapes, const BlockTypes *types, BufferPool *words) {
    if (!af_pool_fit(words, &shapes->looks, types->count + 1)) {
        return false;
    }
    uint32_t *looks = af_pool_edit(words, shapes->looks.address, types->count + 1);
    for (uint32_t id = 0; id < types->count; id++) {
        looks[id] = look_of(types, id);
    }
    looks[types->count] = 0;
    return true;
}

static bool write_alpha_mask(ShapeRecords *shapes, const AlphaMask *alpha_mask, BufferPool *words) {
    const int32_t row_words = af_alpha_mask_row_words(alpha_mask);
    const size_t count = (size_t)row_words * (size_t)alpha_mask->height;
    if (count == 0) {
        af_pool_release(words, &shapes->alpha_mask);
        shapes->alpha_mask_size = (Int2){1, 1};
        shapes->alpha_mask_row_words = 0;
        return true;
    }
    if (shapes->alpha_mask_version == alpha_mask->version) {
        return true;
    }
    if (!af_pool_fit(words, &shapes->alpha_mask, count)) {
        return false;
    }
    af_pool_write(words, shapes->alpha_mask.address, alpha_mask->bits, count);
    shapes->alpha_mask_size = (Int2){alpha_mask->width, alpha_mask->height};
    shapes->alpha_mask_row_words = row_words;
    shapes->alpha_mask_version = alpha_mask->version;
    return true;
}

bool af_shape_records_update(ShapeRecords *shapes, const BlockTypes *types, BufferPool *records,
                             BufferPool *words) {
    return (shapes->types_version == types->version ||
            (write_looks(shapes, types, words) && write_shapes(shapes, types, records))) &&
           write_alpha_mask(shapes, &types->alpha_mask, words);
}
