// Where light meets the shape of a block or an entity. src/cpu/sight.c has the same rules.
// A segment runs from a lamp, and a hit is how far along it, 0..1.
#include "holes.glsl"
#include "numbers.glsl"
#include "pages.glsl"

const float MISSED = 1.0;

struct Hit {
    float at;
    uint tint; // RGB8 with an alpha of 255, or 0 if it stops the light
};

// Where the segment enters (x) and leaves (y), and for each axis where it leaves that slab.
vec2 cross_box(vec3 low, vec3 high, vec3 from, vec3 inverse_along, out vec3 exits) {
    vec3 at_low = (low - from) * inverse_along;
    vec3 at_high = (high - from) * inverse_along;
    exits = max(at_low, at_high);
    return vec2(largest(min(at_low, at_high)), smallest(exits));
}

vec2 across_face(bvec3 axis, bool is_positive, vec3 point) {
    float u = axis.x ? point.z : point.x;
    bool is_mirrored = !axis.y && axis.x == is_positive;
    float v = axis.y ? point.z : point.y;
    return vec2(is_mirrored ? 1.0 - u : u, axis.y && is_positive ? v : 1.0 - v);
}

// A hit on one part, and where on which of the shape's textures.
struct PartHit {
    float at;
    int face;
    vec2 across;
};

PartHit hit_box(uvec4 part, uint kind, vec3 from, vec3 along, vec3 inverse_along) {
    vec3 exits;
    vec2 inside = cross_box(short_vector(part.x), short_vector(part.y), from, inverse_along, exits);
    bvec3 axis = least_axis(exits);
    bool is_positive = dot(vec3(axis), along) > 0.0;
    // A part that holds the lamp tints it, but does not stop it.
    bool is_met = inside.x <= inside.y && ((kind & SHAPE_TINT) != 0u ? inside.y : inside.x) >= 0.0;
    float at = (kind & SHAPE_CUTOUT) != 0u ? inside.y : max(inside.x, 0.0);
    return PartHit(is_met ? at : MISSED,
                   (axis.x   ? 0
                    : axis.y ? 2
                             : 4) +
                       int(is_positive),
                   across_face(axis, is_positive, from + along * inside.y));
}

PartHit hit_quad(uvec4 part, vec3 from, vec3 along) {
    vec3 u = short_vector(part.y);
    vec3 v = short_vector(part.z);
    vec3 normal = cross(u, v);
    vec3 to_corner = short_vector(part.x) - from;
    vec3 swept = cross(to_corner, along);
    vec3 found =
        vec3(dot(swept, v), -dot(swept, u), dot(normal, to_corner)) / (dot(normal, along) + TINY);
    bool is_met = smallest(found) >= 0.0 && found.z > 0.0 && largest(found) <= 1.0;
    return PartHit(is_met ? found.z : MISSED, int(part.w), found.xy);
}

// The first of a shape's parts that the segment meets beyond `after`.
PartHit hit_parts(uvec4 shape, vec3 from, vec3 along, float after) {
    vec3 inverse_along = reciprocal(along);
    PartHit nearest = PartHit(MISSED, 0, vec2(0.0));
    int address = int(shape.x);
    int end = address + int(shape.y & 0xFFu);
    do {
        uvec4 part = record_at(address);
        PartHit hit = (shape.y & SHAPE_QUADS) != 0u
                          ? hit_quad(part, from, along)
                          : hit_box(part, shape.y, from, along, inverse_along);
        if (address < end && hit.at > after && hit.at < nearest.at) {
            nearest = hit;
        }
    } while (++address < end);
    return nearest;
}

Hit hit_block(ivec3 block, vec3 lamp, vec3 along) {
    Page page = page_of(block);
    int index = (page.block.y * 16 + page.block.z) * 16 + page.block.x;
    int id = min(half_word_at(page.ids != 0 ? 2 * page.ids + index : 0), u_addresses.w);
    uvec4 shape = record_at(u_addresses.z + id);
    int count = int(shape.y & 0xFFu);
    float at = -1.0;
    bool passes;
    do {
        PartHit hit = hit_parts(shape, lamp - vec3(block), along, at);
        vec4 rect = floats_at(int(shape.x) + count + hit.face);
        passes = (shape.y & SHAPE_CUTOUT) != 0u && hit.at < MISSED &&
                 is_hole(u_holes, mix(rect.xy, rect.zw, hit.across));
        at = hit.at;
    } while (passes && count > 1);
    return Hit(passes ? MISSED : at, shape.z);
}

// Stops at the first box whose sphere the segment meets, or at the end.
void find_near_entity(inout int address, int end, vec3 lamp, vec3 along) {
    vec3 share_of = along / (dot(along, along) + TINY);
    bool is_near;
    do {
        vec4 sphere = floats_at(address + 3);
        vec3 miss = sphere.xyz - lamp;
        miss -= along * saturate(dot(miss, share_of));
        is_near = dot(miss, miss) < sphere.w;
        address += is_near ? 0 : ENTITY_RECORDS;
    } while (!is_near && address < end);
}

// `entities` is the word of a point's record that says where its boxes are.
float hit_entities(uint entities, vec3 lamp, vec3 along) {
    int address = int(entities & ((1u << ENTITY_COUNT_SHIFT) - 1u));
    int end = address + ENTITY_RECORDS * int(entities >> ENTITY_COUNT_SHIFT);
    float nearest = MISSED;
    do {
        find_near_entity(address, end, lamp, along);
        mat3x4 to_box = mat3x4(floats_at(address), floats_at(address + 1), floats_at(address + 2));
        vec3 exits;
        vec2 inside = cross_box(vec3(-1.0), vec3(1.0), vec4(lamp, 1.0) * to_box,
                                reciprocal(vec4(along, 0.0) * to_box), exits);
        bool is_met = address < end && inside.x <= inside.y && inside.x >= 0.0;
        nearest = is_met ? min(nearest, inside.x) : nearest;
        address += ENTITY_RECORDS;
    } while (address < end);
    return nearest;
}

// Light is tinted once by each body. `body` is the tint of the block before, if it had one.
void pass_through(Hit hit, inout vec3 tint, inout uint body) {
    if (hit.at < MISSED && (hit.tint != body || hit.tint == 0u)) {
        tint *= unpackUnorm4x8(hit.tint).rgb;
    }
    body = hit.at < MISSED ? hit.tint : 0u;
}
