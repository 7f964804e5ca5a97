// Finding faces, and reading what is kept of them. shared/faces.h has the layout.
#include "base/buffers.glsl"
#include "base/math.glsl"
#include "base/texel.glsl"
#include "base/view_block.glsl"
#include "shared/faces.h"

uniform usampler2D u_faces;

// Light is packed as RGBE: a byte for each channel and five bits of exponent. That leaves three
// bits for a tag.
const uint LOWEST_EXPONENT = 101u; // as a float stores it
const int TAG_SHIFT = 29;
const float LARGEST_TAG = 7.0;

vec3 unpack_light(uint word) {
    float unit = uintBitsToFloat((word >> 24 & 31u) + LOWEST_EXPONENT << 23);
    return vec3(ivec3(uvec3(word, word >> 8, word >> 16) & 0xFFu)) * unit;
}

uint pack_light(vec3 light, uint tag) {
    uint highest = floatBitsToUint(largest(light) * (1.0 / 127.75)) >> 23;
    uint exponent = clamp(highest, LOWEST_EXPONENT, LOWEST_EXPONENT + 31u);
    uvec3 bytes = uvec3(min(light / uintBitsToFloat(exponent << 23) + 0.5, 255.0));
    return bytes.r | bytes.g << 8 | bytes.b << 16 | exponent - LOWEST_EXPONENT << 24 |
           tag << TAG_SHIFT;
}

uint tag_of(uint word) {
    return word >> TAG_SHIFT;
}

// The columns are the sky's, the sun's and the lamps'.
mat3 unpack_shares(uvec4 texel) {
    return mat3(unpack_light(texel.x), unpack_light(texel.y), unpack_light(texel.z));
}

// The tag has six bits.
uvec4 pack_shares(mat3 shares, uint tag) {
    return uvec4(pack_light(shares[0], tag & 7u), pack_light(shares[1], tag >> 3),
                 pack_light(shares[2], 0u), 0u);
}

uint tag_of_shares(uvec4 texel) {
    return tag_of(texel.x) | tag_of(texel.y) << 3;
}

const float LARGEST_SHARES_TAG = 63.0;

uvec4 face_texel(uint slot, int plane) {
    int tile = int(slot) / FACE_TILE_SLOTS;
    ivec2 first = ivec2(tile % FACE_TILES_ACROSS, tile / FACE_TILES_ACROSS) * FACE_TILE_SIDE;
    ivec2 within = ivec2(slot, slot / uint(FACE_TILE_SIDE)) & (FACE_TILE_SIDE - 1);
    return words_at(u_faces, first + within + ivec2(plane * FACE_PLANE_SIDE, 0));
}

uvec4 face_record(uint slot) {
    return record_at(u_faces_address + int(slot));
}

const float PALEST_ALBEDO = 0.85; // light would build up for ever between white walls

// Linear.
vec3 face_albedo(uvec4 record) {
    uvec4 fields = record >> FACE_LINK_BITS;
    uint color = fields[FACE_COLOR] | fields[FACE_TRAITS] >> FACE_COLOR_SHIFT << 12;
    return min(squared(vec3(ivec3(uvec3(color) >> uvec3(0, 5, 10) & 31u)) * (1.0 / 31.0)),
               PALEST_ALBEDO);
}

// Returns 0 outside the pages, which is the address of zeros.
int world_page_address(ivec3 block) {
    ivec3 at = block - u_world_origin >> 4;
    uvec3 size = uvec3(WORLD_PAGES_ACROSS, u_world_layers, WORLD_PAGES_ACROSS);
    int index = (at.y * WORLD_PAGES_ACROSS + at.z) * WORLD_PAGES_ACROSS + at.x;
    return all(lessThan(uvec3(at), size)) ? u_world_pages_address + 2 * index : 0;
}

// Returns the slot, with its flags, of a block's face that looks in an AfFace's direction. With
// `or_below`, the highest one under it in the same section will do. `drop` is how far down that is.
uint find_face(ivec3 block, int direction, bool or_below, out int drop) {
    int index = int(word_at(world_page_address(block)));
    ivec3 within = block - u_world_origin & 15;
    uint column = word_at(index != 0 ? index + (direction * 16 + within.z) * 16 + within.x : 0);
    uint so_far = column & (2u << within.y) - 1u;
    bool is_found = (or_below ? so_far : so_far >> within.y) != 0u;
    int rank = int(column >> 16) + bitCount(so_far) - 1;
    drop = within.y - findMSB(so_far);
    return word_at(is_found ? index + FACE_INDEX_WORDS + rank : 0);
}

const int FACING_UP = 3;

int direction_of(bvec3 axis, vec3 normal) {
    return (axis.x ? 0 : axis.y ? 2 : 4) + int(on_axis(normal, axis) > 0.0);
}

// Reorders a vector to the face's axes: u, v, and then its own.
vec3 in_face_axes(vec3 v, int direction) {
    return direction < 2 ? v.yzx : direction < 4 ? v.zxy : v;
}

vec3 from_face_axes(vec3 v, int direction) {
    return direction < 2 ? v.zxy : direction < 4 ? v.yzx : v;
}

// Returns the slots of a face's neighbours toward one corner: along u, along v, and across. The
// last is reached by way of the others, so never through a wall or between two blocks' edges.
uvec3 neighbours_toward(uvec4 record, bvec2 is_high) {
    uvec2 beside =
        uvec2(is_high.x ? record.y : record.x, is_high.y ? record.w : record.z) & FACE_LINK_MASK;
    uvec4 onward = face_record(beside.x);
    uint across = (is_high.y ? onward.w : onward.z) & FACE_LINK_MASK;
    onward = face_record(beside.y);
    return uvec3(beside,
                 across != 0u ? across : (is_high.x ? onward.y : onward.x) & FACE_LINK_MASK);
}
