#include "occluders/open_edges.h"

#include "shared/layouts.h"

#define TOUCHING 0.01f /* blocks */

static bool is_overlapping(const AfBox *box, vec3s low, vec3s high) {
    return box->min.x < high.x && box->min.y < high.y && box->min.z < high.z &&
           box->max.x > low.x && box->max.y > low.y && box->max.z > low.z;
}

/* The space is from the block's lowest corner. */
static bool has_part_in(const AfBlockType *type, vec3s low, vec3s high) {
    for (uint32_t i = 0; i < type->part_count; i++) {
        if (!type->boxes || is_overlapping(&type->boxes[i], low, high)) {
            return true;
        }
    }
    return false;
}

static bool is_empty(const Neighbourhood *around, vec3s low, vec3s high) {
    const Bounds blocks = {af_floor(low), af_floor(high)};
    AF_EACH_IN(block, blocks) {
        const Section *section = af_neighbourhood_section(around, block);
        const int32_t index = af_index_in_section(block);
        if (section && af_rows_hold(section->opaque, index)) {
            return false;
        }
        const vec3s corner = af_coord_to_vec3(block);
        if (section && af_rows_hold(section->shaped, index) &&
            has_part_in(af_block_type(around->types, af_section_id(section, index)),
                        glms_vec3_sub(low, corner), glms_vec3_sub(high, corner))) {
            return false;
        }
    }
    return true;
}

uint32_t af_open_edges(const Face *face, const Neighbourhood *around) {
    const uint32_t axis = face->facing / 2U;
    const vec3s last = af_face_corner(face, 2);
    vec3s low = glms_vec3_adds(face->corner, TOUCHING);
    vec3s high = glms_vec3_subs(last, TOUCHING);
    low.raw[axis] -= 2.0f * TOUCHING;
    high.raw[axis] += 2.0f * TOUCHING;
    uint32_t open = 0;
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        vec3s ends[2] = {low, high};
        const uint32_t across = side / 2;
        ends[0].raw[across] = ends[1].raw[across] =
            side % 2 == 0 ? face->corner.raw[across] - TOUCHING : last.raw[across] + TOUCHING;
        open |= across != axis && is_empty(around, ends[0], ends[1]) ? 1U << side : 0;
    }
    return open;
}

/* For a corner at the face's low or high end of one axis. */
static uint32_t pack_edges(const Face *face, uint32_t open_edges, uint32_t axis, bool is_high) {
    const float length = face->u.raw[axis] + face->v.raw[axis];
    return (uint32_t)(length * EDGE_STEPS + 0.5f) | (is_high ? EDGE_AT_HIGH_END : 0) |
           (open_edges >> (2 * axis) & 3U) * EDGE_LOW_IS_OPEN;
}

void af_open_edges_pack(Face *face, uint32_t open_edges) {
    const uint32_t first = (face->facing / 2U + 1) % 3;
    const uint32_t second = (first + 1) % 3;
    for (int i = 0; open_edges != 0 && i < 4; i++) {
        const vec3s along = glms_vec3_sub(af_face_corner(face, i), face->corner);
        face->payload[i] = pack_edges(face, open_edges, first, along.raw[first] > 0.0f) |
                           pack_edges(face, open_edges, second, along.raw[second] > 0.0f) << 16U;
    }
}
