#include "blocks/block_types.h"

#include "base/check.h"

#include <altflux/frame.h>

#include <string.h>

#define PART_SLACK 0.001 /* blocks: a model's rounding may pass the block's sides by this */

static const AfBox whole_block = {{0.0f, 0.0f, 0.0f}, {1.0f, 1.0f, 1.0f}};
static const AfBlockType plain_cube = {.shape = AF_SHAPE_BOXES,
                                       .boxes = &whole_block,
                                       .part_count = 1,
                                       .color = {0.55f, 0.55f, 0.55f}};

AfBlockType AfBlockType_defaults(void) {
    AfBlockType type = {
        .shape = AF_SHAPE_CUBE,
        .tint = {1.0f, 1.0f, 1.0f},
        .color = plain_cube.color,
        .emission = {.range = 12.0f,
                     .color = {1.0f, 0.8f, 0.55f},
                     .offset = {0.5f, 0.5f, 0.5f},
                     .baked = true},
    };
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        type.faces[face] = (AfUvRect){0.0f, 0.0f, 1.0f, 1.0f};
    }
    return type;
}

AfBlockType AfBlockType_fromTiles(uint32_t columns, uint32_t rows, uint32_t top, uint32_t side,
                                  uint32_t bottom) {
    AfBlockType type = AfBlockType_defaults();
    type.material = AF_MATERIAL_CUTOUT;
    const uint32_t tiles[AF_FACE_COUNT] = {side, side, bottom, top, side, side};
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        /* No columns or no rows give NaN, which AfBlocks_define reports. */
        const uint32_t row = columns > 0 ? tiles[face] / columns : 0;
        const uint32_t column = tiles[face] - row * columns;
        type.faces[face] =
            (AfUvRect){(float)column / (float)columns, (float)row / (float)rows,
                       (float)(column + 1) / (float)columns, (float)(row + 1) / (float)rows};
    }
    return type;
}

AfAtlas AfAtlas_defaults(void) {
    return (AfAtlas){.alpha_threshold = 128, .color_key = 0xFF00FF};
}

static void check_uv(Check *check, const char *field, AfUvRect rect) {
    af_check_vec3(check, field, (AfVec3){rect.u0, rect.v0, rect.u1}, 0.0, 1.0);
    af_check_range(check, field, rect.v1, 0.0, 1.0);
}

static void check_box(Check *check, AfBox box) {
    af_check_vec3(check, "boxes.min", box.min, -PART_SLACK, 1.0 + PART_SLACK);
    af_check_vec3(check, "boxes.max", box.max, -PART_SLACK, 1.0 + PART_SLACK);
    af_check(check, box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z,
             "boxes.min", "must not be above boxes.max");
}

static void check_quad(Check *check, const AfQuad *quad) {
    af_check_vec3(check, "quads.corner", quad->corner, -PART_SLACK, 1.0 + PART_SLACK);
    af_check_vec3(check, "quads.along_u", quad->along_u, -1.0 - PART_SLACK, 1.0 + PART_SLACK);
    af_check_vec3(check, "quads.along_v", quad->along_v, -1.0 - PART_SLACK, 1.0 + PART_SLACK);
    check_uv(check, "quads.uv", quad->uv);
}

static void check_parts(Check *check, const AfBlockType *type) {
    const bool has_boxes = type->shape == AF_SHAPE_BOXES;
    if (!has_boxes && type->shape != AF_SHAPE_QUADS) {
        return;
    }
    af_check_range(check, "part_count", type->part_count, 1, AF_MAX_BLOCK_PARTS);
    if (has_boxes ? !type->boxes : !type->quads) {
        af_check_fail(check, has_boxes ? "boxes" : "quads", "is NULL");
        return;
    }
    for (uint32_t i = 0; check->result == AF_OK && i < type->part_count; i++) {
        if (has_boxes) {
            check_box(check, type->boxes[i]);
        } else {
            check_quad(check, &type->quads[i]);
        }
    }
}

static AfResult check_type(Host *host, AfBlockType *type) {
    Check check = {host, "AfBlockType", AF_OK};
    af_check_range(&check, "shape", type->shape, AF_SHAPE_AIR, AF_SHAPE_QUADS);
    af_check_range(&check, "material", type->material, AF_MATERIAL_OPAQUE, AF_MATERIAL_TINT);
    check_parts(&check, type);
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        check_uv(&check, "faces", type->faces[face]);
    }
    af_check_color(&check, "tint", type->tint, 1.0);
    af_check_color(&check, "color", type->color, 1.0);
    af_check_amount(&check, "emission.intensity", type->emission.intensity);
    af_check_amount(&check, "emission.range", type->emission.range);
    af_check_color(&check, "emission.color", type->emission.color, LARGEST_FACTOR);
    af_check_vec3(&check, "emission.offset", type->emission.offset, 0.0, 1.0);
    af_check_range(&check, "emission.flicker", type->emission.flicker, 0.0, 1.0);
    af_check_clamp(&check, "emission.range", &type->emission.range, AF_MAX_POINT_RANGE);
    return check.result;
}

static bool covers_the_block_from_above(const AfBlockType *type) {
    for (uint32_t i = 0; type->boxes && i < type->part_count; i++) {
        const AfBox box = type->boxes[i];
        if (box.min.x <= 0.0f && box.min.z <= 0.0f && box.max.x >= 1.0f && box.max.z >= 1.0f) {
            return true;
        }
    }
    return false;
}

/* Whether its parts, seen along some axis, add up to a whole face. */
static bool closes_the_block(const AfBlockType *type) {
    vec3s areas = glms_vec3_zero();
    for (uint32_t i = 0; i < type->part_count; i++) {
        if (type->boxes) {
            const vec3s size =
                glms_vec3_sub(af_vec3(type->boxes[i].max), af_vec3(type->boxes[i].min));
            areas =
                glms_vec3_add(areas, (vec3s){{size.y * size.z, size.x * size.z, size.x * size.y}});
        } else {
            const AfQuad *quad = &type->quads[i];
            areas = glms_vec3_add(areas, glms_vec3_abs(glms_vec3_cross(af_vec3(quad->along_u),
                                                                       af_vec3(quad->along_v))));
        }
    }
    return glms_vec3_max(areas) > 1.0 - 4.0 * PART_SLACK;
}

/* Judged in sixteenths of a block, each of which some one box must cover. */
static bool walls_off(const AfBlockType *type, AfFace face) {
    enum { CELLS = 16 };
    const int axis = (int)face / 2;
    uint32_t rows[CELLS] = {0};
    for (uint32_t i = 0; type->boxes && i < type->part_count; i++) {
        const vec3s low = glms_vec3_scale(af_vec3(type->boxes[i].min), CELLS);
        const vec3s high = glms_vec3_scale(af_vec3(type->boxes[i].max), CELLS);
        const bool touches = face % 2 == 0 ? low.raw[axis] <= 0.0f : high.raw[axis] >= CELLS;
        const uint32_t before_end = (1U << (int)high.raw[(axis + 1) % 3]) - 1;
        const uint32_t before_start = (1U << (int)ceilf(low.raw[(axis + 1) % 3])) - 1;
        for (int row = (int)ceilf(low.raw[(axis + 2) % 3]);
             touches && row < (int)high.raw[(axis + 2) % 3]; row++) {
            rows[row] |= before_end & ~before_start;
        }
    }
    uint32_t in_all = UINT32_MAX;
    for (int row = 0; row < CELLS; row++) {
        in_all &= rows[row];
    }
    return in_all == (1U << CELLS) - 1;
}

static uint16_t traits_of(const AfBlockType *type) {
    const bool emits = type->emission.intensity > 0.0f && type->emission.range > 0.0f;
    const bool is_solid = type->material == AF_MATERIAL_OPAQUE;
    uint32_t traits = emits ? TRAIT_EMITS : 0;
    if (type->part_count > 0) {
        traits |= is_solid && type->boxes == &whole_block ? TRAIT_OPAQUE : TRAIT_SHAPED;
        traits |= is_solid && covers_the_block_from_above(type) ? TRAIT_ROOF : 0;
        traits |= closes_the_block(type) ? TRAIT_CLOSES : 0;
    }
    for (AfFace face = 0; is_solid && (traits & TRAIT_SHAPED) && face < AF_FACE_COUNT; face++) {
        traits |= walls_off(type, face) ? (uint32_t)TRAIT_FIRST_WALL << face : 0;
    }
    return (uint16_t)traits;
}

static void release_parts(Host *host, const AfBlockType *type) {
    af_release(host, type->boxes == &whole_block ? NULL : (void *)type->boxes);
    af_release(host, (void *)type->quads);
}

/* Points the type at parts of our own. */
static bool adopt_parts(Host *host, AfBlockType *type) {
    const AfBlockType desc = *type;
    type->boxes = NULL;
    type->quads = NULL;
    if (desc.shape == AF_SHAPE_AIR) {
        type->part_count = 0;
        return true;
    }
    if (desc.shape == AF_SHAPE_CUBE) {
        type->shape = AF_SHAPE_BOXES;
        type->boxes = &whole_block;
        type->part_count = 1;
        return true;
    }
    const bool has_boxes = desc.shape == AF_SHAPE_BOXES;
    const size_t bytes = desc.part_count * (has_boxes ? sizeof(AfBox) : sizeof(AfQuad));
    void *parts = af_allocate(host, bytes);
    if (parts && has_boxes) {
        type->boxes = memcpy(parts, desc.boxes, bytes);
    } else if (parts) {
        type->quads = memcpy(parts, desc.quads, bytes);
    }
    return parts != NULL;
}

bool af_block_types_init(BlockTypes *types, Host *host) {
    *types = (BlockTypes){.host = host, .version = 1};
    if (!AF_RESERVE(host, types->traits, BLOCK_IDS) || !AF_RESERVE(host, types->types, 1)) {
        return false;
    }
    const uint16_t plain = traits_of(&plain_cube);
    for (size_t id = 1; id < BLOCK_IDS; id++) {
        types->traits[id] = plain;
    }
    types->types[types->count++] = (AfBlockType){.shape = AF_SHAPE_AIR};
    return true;
}

void af_block_types_free(BlockTypes *types) {
    for (uint32_t id = 0; id < types->count; id++) {
        release_parts(types->host, &types->types[id]);
    }
    af_release(types->host, types->types);
    af_release(types->host, types->traits);
    af_release(types->host, types->alpha_mask.bits);
}

AfResult af_block_types_define(BlockTypes *types, AfBlockId id, const AfBlockType *type) {
    if (!type) {
        return af_report(types->host, AF_INVALID_ARGUMENT, "AfBlocks_define: type is NULL");
    }
    AfBlockType copy = *type;
    const AfResult result = check_type(types->host, &copy);
    if (result != AF_OK) {
        return result;
    }
    if (!AF_RESERVE(types->host, types->types, id + 1) || !adopt_parts(types->host, &copy)) {
        return AF_OUT_OF_MEMORY;
    }
    while (types->count <= id) {
        types->types[types->count++] = plain_cube;
    }
    release_parts(types->host, &types->types[id]);
    types->types[id] = copy;
    types->emitting_count -= types->traits[id] & TRAIT_EMITS ? 1 : 0;
    types->traits[id] = traits_of(&copy);
    types->emitting_count += types->traits[id] & TRAIT_EMITS ? 1 : 0;
    types->version++;
    return AF_OK;
}

const AfBlockType *af_block_type(const BlockTypes *types, AfBlockId id) {
    return id < types->count ? &types->types[id] : &plain_cube;
}

bool af_block_types_tint_alike(const AfBlockType *a, const AfBlockType *b) {
    return a->material == AF_MATERIAL_TINT && b->material == AF_MATERIAL_TINT &&
           a->part_count > 0 && b->part_count > 0 && a->tint.r == b->tint.r &&
           a->tint.g == b->tint.g && a->tint.b == b->tint.b;
}

static bool is_transparent(const AfAtlas *atlas, const uint8_t pixel[4]) {
    const uint32_t red = pixel[atlas->order == AF_PIXELS_RGBA ? 0 : 2];
    const uint32_t blue = pixel[atlas->order == AF_PIXELS_RGBA ? 2 : 0];
    const uint32_t color = red << 16U | (uint32_t)pixel[1] << 8U | blue;
    return pixel[3] < atlas->alpha_threshold || (atlas->has_color_key && color == atlas->color_key);
}

static void find_alpha_mask(AlphaMask *alpha_mask, const AfAtlas *atlas) {
    const size_t row_words = (size_t)af_alpha_mask_row_words(alpha_mask);
    for (size_t y = 0; y < atlas->height; y++) {
        const size_t source_row = atlas->bottom_row_first ? atlas->height - 1 - y : y;
        const uint8_t *pixels = atlas->pixels + source_row * atlas->width * 4;
        for (size_t x = 0; x < atlas->width; x++) {
            alpha_mask->bits[y * row_words + x / 32] |=
                (uint32_t)is_transparent(atlas, pixels + 4 * x) << x % 32;
        }
    }
}

AfResult af_block_types_set_atlas(BlockTypes *types, const AfAtlas *atlas) {
    AlphaMask alpha_mask = {.version = types->alpha_mask.version + 1};
    if (atlas && atlas->pixels) {
        Check check = {types->host, "AfAtlas", AF_OK};
        af_check_range(&check, "width", atlas->width, 1, AF_MAX_ATLAS_SIDE);
        af_check_range(&check, "height", atlas->height, 1, AF_MAX_ATLAS_SIDE);
        af_check_range(&check, "order", atlas->order, AF_PIXELS_RGBA, AF_PIXELS_BGRA);
        if (check.result != AF_OK) {
            return check.result;
        }
        alpha_mask.width = (int32_t)atlas->width;
        alpha_mask.height = (int32_t)atlas->height;
        if (!AF_RESERVE(types->host, alpha_mask.bits,
                        af_alpha_mask_row_words(&alpha_mask) * alpha_mask.height)) {
            return AF_OUT_OF_MEMORY;
        }
        find_alpha_mask(&alpha_mask, atlas);
    }
    af_release(types->host, types->alpha_mask.bits);
    types->alpha_mask = alpha_mask;
    return AF_OK;
}

bool af_alpha_mask_is_transparent(const AlphaMask *alpha_mask, AfUvRect rect, vec2s across) {
    if (!alpha_mask->bits) {
        return false;
    }
    const float u = glm_lerp(rect.u0, rect.u1, across.x) * (float)alpha_mask->width;
    const float v = glm_lerp(rect.v0, rect.v1, across.y) * (float)alpha_mask->height;
    const int32_t x = af_clamp((int32_t)u, 0, alpha_mask->width - 1);
    const int32_t y = af_clamp((int32_t)v, 0, alpha_mask->height - 1);
    return (alpha_mask->bits[y * af_alpha_mask_row_words(alpha_mask) + x / 32] >> (x % 32) & 1U) !=
           0;
}
