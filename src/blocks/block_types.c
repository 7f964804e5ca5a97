#include "blocks/block_types.h"

#include "blocks/block_type_desc.h"

#include <string.h>

/* Of a colour channel. An animated texture's mean moves less, and so leaves the caches alone. */
#define NOTICEABLE_CHANGE 0.02f

enum { CROSS_QUADS = 2 };

static const AfBox whole_block = {{0.0f, 0.0f, 0.0f}, {1.0f, 1.0f, 1.0f}};
static const AfBlockType plain_cube = {.shape = AF_SHAPE_BOXES,
                                       .boxes = &whole_block,
                                       .part_count = 1,
                                       .color = DEFAULT_BLOCK_COLOR,
                                       .roughness = 1.0f};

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
        } else if (type->quads) {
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
    const bool is_plant = type->foliage && type->quads;
    uint32_t traits = (emits ? TRAIT_EMITS : 0U) | (type->foliage ? TRAIT_FOLIAGE : 0U);
    if (type->part_count > 0) {
        traits |= is_solid && type->boxes == &whole_block ? TRAIT_OPAQUE : TRAIT_SHAPED;
        traits |= is_solid && covers_the_block_from_above(type) ? TRAIT_ROOF : 0;
        traits |= !is_plant && closes_the_block(type) ? TRAIT_CLOSES : 0;
        traits |= type->material == AF_MATERIAL_TINT ? TRAIT_TINTS
                  : type->roughness < 1.0f           ? TRAIT_POLISHED
                                                     : 0U;
    }
    for (AfFace face = 0; is_solid && (traits & TRAIT_SHAPED) && face < AF_FACE_COUNT; face++) {
        traits |= walls_off(type, face) ? (uint32_t)TRAIT_FIRST_WALL << face : 0;
    }
    traits |= type->fluid.height > 0.0f && !(traits & TRAIT_OPAQUE) ? TRAIT_FLUID : 0U;
    return (uint16_t)traits;
}

static void release_parts(Host *host, const AfBlockType *type) {
    af_release(host, type->boxes == &whole_block ? NULL : (void *)type->boxes);
    af_release(host, (void *)type->quads);
}

/* Rewrites a cross as the quads that it stands for. */
static void expand_cross(AfBlockType *type, AfQuad quads[CROSS_QUADS]) {
    const AfUvRect uv = type->faces[AF_FACE_POSITIVE_Z];
    const AfVec3 down = {0.0f, -1.0f, 0.0f};
    quads[0] = (AfQuad){{0.0f, 1.0f, 0.0f}, {1.0f, 0.0f, 1.0f}, down, uv};
    quads[1] = (AfQuad){{0.0f, 1.0f, 1.0f}, {1.0f, 0.0f, -1.0f}, down, uv};
    type->shape = AF_SHAPE_QUADS;
    type->quads = quads;
    type->part_count = CROSS_QUADS;
    type->foliage = true;
}

/* Points the type at parts of our own. */
static bool adopt_parts(Host *host, AfBlockType *type) {
    AfQuad cross[CROSS_QUADS];
    if (type->shape == AF_SHAPE_CROSS) {
        expand_cross(type, cross);
    }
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

static uint32_t rect_count(const AfBlockType *type) {
    return type->quads ? type->part_count : AF_FACE_COUNT;
}

static AfUvRect rect_at(const AfBlockType *type, uint32_t i) {
    return type->quads ? type->quads[i].uv : type->faces[i];
}

/* Foliage stays cut out even with no holes, so that it is never taken for a roof. */
static AfBlockMaterial material_of(const AfBlockType *type, AfBlockMaterial given,
                                   const AlphaMask *mask) {
    bool is_solid = given == AF_MATERIAL_CUTOUT && mask->bits && !type->foliage;
    for (uint32_t i = 0; is_solid && i < rect_count(type); i++) {
        is_solid = !af_alpha_mask_has_holes(mask, rect_at(type, i));
    }
    return is_solid ? AF_MATERIAL_OPAQUE : given;
}

static AfColor color_or(vec4s premultiplied, AfColor otherwise) {
    if (premultiplied.w <= 0.0f) {
        return otherwise;
    }
    const vec4s color = glms_vec4_clamp(glms_vec4_divs(premultiplied, premultiplied.w), 0.0f, 1.0f);
    return (AfColor){color.x, color.y, color.z};
}

/* Returns whether the type has a colour of its own. */
static bool find_colors(AfBlockType *type, BlockSurface *surface, const AtlasColors *atlas) {
    vec4s means[AF_MAX_BLOCK_PARTS] = {0};
    vec4s sum = glms_vec4_zero();
    for (uint32_t i = 0; !surface->has_given_color && i < rect_count(type); i++) {
        if (af_uv_rect_names_a_tile(rect_at(type, i))) {
            means[i] = af_atlas_premultiplied_mean(atlas, rect_at(type, i));
            sum = glms_vec4_add(sum, means[i]);
        }
    }
    type->color = color_or(sum, surface->has_given_color ? type->color : plain_cube.color);
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        surface->face_colors[face] = type->quads ? type->color : color_or(means[face], type->color);
    }
    return surface->has_given_color || sum.w > 0.0f;
}

static void count_traits(BlockTypes *types, uint32_t traits, int32_t step) {
    types->emitting_count += traits & TRAIT_EMITS ? (uint32_t)step : 0;
    types->fluid_count += traits & TRAIT_FLUID ? (uint32_t)step : 0;
    types->polished_count += traits & TRAIT_POLISHED ? (uint32_t)step : 0;
    types->tint_count += traits & TRAIT_TINTS ? (uint32_t)step : 0;
}

/* Brings a type up to date with the atlas. Returns whether it has changed noticeably. */
static bool resolve(BlockTypes *types, uint32_t id) {
    AfBlockType *type = &types->types[id];
    BlockSurface *surface = &types->surfaces[id];
    const AfBlockMaterial old_material = type->material;
    const vec3s old_color = af_color(type->color);
    const uint16_t old_traits = types->traits[id];
    count_traits(types, old_traits, -1);
    type->material = material_of(type, surface->given_material, &types->alpha_mask);
    const bool has_color = find_colors(type, surface, &types->atlas_colors);
    const uint16_t traits = traits_of(type);
    types->traits[id] = (uint16_t)(traits | (traits != 0 && has_color ? TRAIT_HAS_COLOR : 0U));
    count_traits(types, traits, 1);
    const vec3s change = glms_vec3_abs(glms_vec3_sub(af_color(type->color), old_color));
    return type->material != old_material || types->traits[id] != old_traits ||
           glms_vec3_max(change) > NOTICEABLE_CHANGE;
}

/* There must be room for the id. The type's parts become the table's. */
static void store(BlockTypes *types, uint32_t id, const AfBlockType *type) {
    types->types[id] = *type;
    types->surfaces[id] = (BlockSurface){.given_material = type->material,
                                         .has_given_color = af_block_type_gives_color(type)};
    (void)resolve(types, id);
}

static bool reserve_ids(BlockTypes *types, uint32_t count) {
    return AF_RESERVE(types->host, types->types, count) &&
           AF_RESERVE(types->host, types->surfaces, count);
}

bool af_block_types_init(BlockTypes *types, Host *host) {
    *types = (BlockTypes){.host = host, .version = 1};
    if (!AF_RESERVE(host, types->traits, BLOCK_IDS) || !reserve_ids(types, 1)) {
        return false;
    }
    const uint16_t plain = traits_of(&plain_cube);
    for (size_t id = 1; id < BLOCK_IDS; id++) {
        types->traits[id] = plain;
    }
    store(types, types->count++, &(AfBlockType){.shape = AF_SHAPE_AIR});
    return true;
}

void af_block_types_free(BlockTypes *types) {
    for (uint32_t id = 0; id < types->count; id++) {
        release_parts(types->host, &types->types[id]);
    }
    af_release(types->host, types->types);
    af_release(types->host, types->surfaces);
    af_release(types->host, types->traits);
    af_block_atlas_free(&types->alpha_mask, &types->atlas_colors, types->host);
}

AfResult af_block_types_define(BlockTypes *types, AfBlockId id, const AfBlockType *type) {
    if (!type) {
        return af_report(types->host, AF_INVALID_ARGUMENT, "AfBlocks_define: type is NULL");
    }
    AfBlockType copy = *type;
    const AfResult result = af_block_type_check(types->host, &copy);
    if (result != AF_OK) {
        return result;
    }
    if (!reserve_ids(types, id + 1U) || !adopt_parts(types->host, &copy)) {
        return AF_OUT_OF_MEMORY;
    }
    while (types->count <= id) {
        store(types, types->count++, &plain_cube);
    }
    release_parts(types->host, &types->types[id]);
    store(types, id, &copy);
    types->surfaces[id].version = ++types->version;
    return AF_OK;
}

AfResult af_block_types_set_atlas(BlockTypes *types, const AfAtlas *atlas) {
    const AfResult result =
        af_block_atlas_read(&types->alpha_mask, &types->atlas_colors, types->host, atlas);
    const uint32_t version = types->version + 1;
    for (uint32_t id = 0; result == AF_OK && id < types->count; id++) {
        if (resolve(types, id)) {
            types->surfaces[id].version = types->version = version;
        }
    }
    return result;
}

AfColor af_block_face_color(const BlockTypes *types, AfBlockId id, AfFace face) {
    return id < types->count ? types->surfaces[id].face_colors[face] : plain_cube.color;
}

const AfBlockType *af_block_type(const BlockTypes *types, AfBlockId id) {
    return id < types->count ? &types->types[id] : &plain_cube;
}

bool af_block_types_tint_alike(const AfBlockType *a, const AfBlockType *b) {
    return a->material == AF_MATERIAL_TINT && b->material == AF_MATERIAL_TINT &&
           a->part_count > 0 && b->part_count > 0 && a->tint.r == b->tint.r &&
           a->tint.g == b->tint.g && a->tint.b == b->tint.b;
}
