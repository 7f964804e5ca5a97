#include "world_light/patches.h"

#include "base/bit_rows.h"
#include "base/grid.h"

#define ROUNDING_SLACK 0.01f /* sixteenths */

enum { SIDE = PATCH_DEPTH_STEPS, SMALLEST_SIDE = 40 /* square sixteenths */ };

/* A box in sixteenths, rounded outward: along u, along v, and from the back of the block. */
typedef struct Extent {
    int32_t low[3], high[3];
} Extent;

static Extent extent_of(AfBox box, AfFace face) {
    Extent extent;
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t axis = (face / 2 + 1 + i) % 3;
        const float low = af_vec3(box.min).raw[axis] * SIDE;
        const float high = af_vec3(box.max).raw[axis] * SIDE;
        const bool is_flipped = i == 2 && face % 2 == 0;
        extent.low[i] =
            af_clamp((int32_t)floorf((is_flipped ? SIDE - high : low) + ROUNDING_SLACK), 0, SIDE);
        extent.high[i] =
            af_clamp((int32_t)ceilf((is_flipped ? SIDE - low : high) - ROUNDING_SLACK), 0, SIDE);
    }
    return extent;
}

static void add_extent(Area *area, Extent extent) {
    for (int32_t v = extent.low[1]; v < extent.high[1]; v++) {
        area->rows[v] |= (uint16_t)((1U << extent.high[0]) - (1U << extent.low[0]));
    }
}

/* The surfaces at one depth that no box lies on. Water and glass hide nothing. */
static Area surfaces_at(const AfBlockType *type, AfFace face, int32_t depth, bool has_back,
                        bool hides) {
    Area surfaces = {0};
    Area hidden = {0};
    if (depth == 0 && has_back) {
        add_extent(&surfaces, (Extent){.high = {SIDE, SIDE}});
    }
    for (uint32_t i = 0; type->boxes && i < type->part_count; i++) {
        const Extent extent = extent_of(type->boxes[i], face);
        if (extent.high[2] == depth) {
            add_extent(&surfaces, extent);
        } else if (hides && extent.low[2] <= depth && extent.high[2] > depth) {
            add_extent(&hidden, extent);
        }
    }
    for (int32_t v = 0; v < SIDE; v++) {
        surfaces.rows[v] &= (uint16_t)~hidden.rows[v];
    }
    return surfaces;
}

/* Moves the connected piece that starts in a row out of the area. */
static Area take_piece(Area *area, int32_t row) {
    Area piece = {0};
    piece.rows[row] = (uint16_t)(1U << af_lowest_bit(area->rows[row]));
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t v = 0; v < SIDE; v++) {
            const uint64_t seeds =
                piece.rows[af_max(v - 1, 0)] | piece.rows[v] | piece.rows[af_min(v + 1, SIDE - 1)];
            const uint16_t found = (uint16_t)(af_bits_rising(seeds, area->rows[v]) |
                                              af_bits_falling(seeds, area->rows[v]));
            piece.rows[v] |= found;
            area->rows[v] &= (uint16_t)~found;
            has_grown = has_grown || found != 0;
        }
    }
    return piece;
}

/* Rounds inward, so that a patch which stops at a thin door does not reach the edge of its block.
 */
static void set_span(Patch *patch, size_t axis, uint32_t sixteenths) {
    const int32_t last = (af_highest_bit(sixteenths) - 1) / 2;
    patch->first[axis] = (uint8_t)af_min((af_lowest_bit(sixteenths) + 1) / 2, PATCH_STEPS - 1);
    patch->last[axis] = (uint8_t)af_max(last, patch->first[axis]);
}

static int32_t size_outside(const Area *area, const Area *cover) {
    int32_t size = 0;
    for (int32_t v = 0; v < SIDE; v++) {
        size += af_bit_count(area->rows[v] & ~(uint32_t)cover->rows[v]);
    }
    return size;
}

static void bound_piece(const Area *piece, Patch *patch) {
    uint32_t along_u = 0;
    uint32_t along_v = 0;
    for (int32_t v = 0; v < SIDE; v++) {
        along_u |= piece->rows[v];
        along_v |= piece->rows[v] != 0 ? 1U << v : 0;
    }
    set_span(patch, 0, along_u);
    set_span(patch, 1, along_v);
}

static Patch largest_patch(const AfBlockType *type, AfFace face, bool has_back, bool hides) {
    Patch largest = {0};
    int32_t largest_size = 0;
    for (int32_t depth = 0; depth < SIDE; depth++) {
        Area area = surfaces_at(type, face, depth, has_back, hides);
        for (int32_t row = 0; row < SIDE; row++) {
            while (area.rows[row] != 0) {
                const Area piece = take_piece(&area, row);
                Patch patch = {.exists = true, .depth = (uint8_t)depth};
                const int32_t size = size_outside(&piece, &(Area){0});
                bound_piece(&piece, &patch);
                largest = size >= largest_size ? patch : largest;
                largest_size = af_max(size, largest_size);
            }
        }
    }
    return largest;
}

static TypePatches find_patches(const AfBlockType *type) {
    TypePatches found = {.is_found = true};
    int32_t touched = 0;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        found.sides[face] = surfaces_at(type, face, SIDE, false, false);
        touched += size_outside(&found.sides[face], &(Area){0});
    }
    found.is_whole = type->part_count == 1 && touched == AF_FACE_COUNT * SIDE * SIDE;
    const bool hides = type->material != AF_MATERIAL_TINT && !found.is_whole;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        found.patches[face][0] = largest_patch(type, face, false, hides);
        found.patches[face][1] = largest_patch(type, face, true, hides);
    }
    return found;
}

bool af_patches_follow_types(Patches *patches, const BlockTypes *types) {
    if (!AF_RESERVE(types->host, patches->by_id, types->count + 1)) {
        return false;
    }
    for (uint32_t id = 0; patches->types_version != types->version && id < types->count; id++) {
        if (types->surfaces[id].version > patches->types_version) {
            patches->by_id[id] = (TypePatches){0};
        }
    }
    patches->types_version = types->version;
    return true;
}

const TypePatches *af_patches_of(const Patches *patches, const BlockTypes *types, AfBlockId id) {
    return &patches->by_id[id < types->count ? id : types->count];
}

void af_patches_find(Patches *patches, const BlockTypes *types, AfBlockId id) {
    patches->by_id[id < types->count ? id : types->count] = find_patches(af_block_type(types, id));
}

/* There is no surface within a crown of leaves or a body of water, but a slab shows through both.
 */
bool af_patches_show_side(const TypePatches *shape, AfFace side, const TypePatches *next) {
    const bool is_covered = next && (shape->is_whole || !next->is_whole);
    return size_outside(&shape->sides[side], is_covered ? &next->sides[side ^ 1U] : &(Area){0}) >=
           SMALLEST_SIDE;
}
