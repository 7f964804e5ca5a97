/* Positions, blocks and sections.
 *
 * Inside the library every AfPosition is in grid space, which is the game's world less its grid
 * offset. Floats hold only offsets from something near. */
#ifndef AF_BASE_GRID_H
#define AF_BASE_GRID_H

#include "base/hash.h"

#include <altflux/blocks.h>

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
#include <math.h>

enum { SECTION_SHIFT = 4, SECTION_MASK = AF_SECTION_SIDE - 1, SECTION_ROWS = 256 };

#define SECTION_RADIUS 13.86f /* blocks, from the centre to a corner */

/* Blocks or sections, both ends included. */
typedef struct Bounds {
    AfCoord min, max;
} Bounds;

static inline int32_t af_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t af_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t af_clamp(int32_t value, int32_t low, int32_t high) {
    return af_min(af_max(value, low), high);
}

/* The index of the lowest set bit, of which there must be one. */
static inline int32_t af_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return ilogb((double)(bits & (~bits + 1)));
#endif
}

static inline int32_t af_highest_bit(uint64_t bits) {
    int32_t index = 0;
    for (int32_t step = 32; step > 0; step /= 2) {
        index += bits >> (index + step) != 0 ? step : 0;
    }
    return index;
}

static inline int32_t af_bit_count(uint32_t bits) {
    const uint32_t pairs = bits - (bits >> 1U & 0x55555555U);
    const uint32_t fours = (pairs & 0x33333333U) + (pairs >> 2U & 0x33333333U);
    return (int32_t)(((fours + (fours >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U);
}

static inline vec3s af_color(AfColor color) {
    return (vec3s){{color.r, color.g, color.b}};
}

/* From a display colour. */
static inline vec3s af_linear(vec3s color) {
    return glms_vec3_mul(color, color);
}

static inline vec3s af_vec3(AfVec3 v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static inline vec3s af_coord_to_vec3(AfCoord at) {
    return (vec3s){{(float)at.x, (float)at.y, (float)at.z}};
}

static inline AfCoord af_floor(vec3s v) {
    return (AfCoord){(int32_t)floorf(v.x), (int32_t)floorf(v.y), (int32_t)floorf(v.z)};
}

static inline AfCoord af_coord_add(AfCoord a, AfCoord b) {
    return (AfCoord){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline AfCoord af_coord_sub(AfCoord a, AfCoord b) {
    return (AfCoord){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bool af_coord_equal(AfCoord a, AfCoord b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline uint64_t af_coord_hash(AfCoord at) {
    const uint64_t column = (uint64_t)(uint32_t)at.x << 32U | (uint32_t)at.z;
    return af_hash_mix(af_hash_mix(0, column), (uint32_t)at.y);
}

/* One step out of a face. */
static inline AfCoord af_face_step(AfFace face) {
    const int32_t sign = face % 2 == 0 ? -1 : 1;
    return (AfCoord){face / 2 == 0 ? sign : 0, face / 2 == 1 ? sign : 0, face / 2 == 2 ? sign : 0};
}

static inline AfCoord af_block_of(AfPosition position) {
    return (AfCoord){(int32_t)floor(position.x), (int32_t)floor(position.y),
                     (int32_t)floor(position.z)};
}

static inline AfPosition af_corner_of(AfCoord block) {
    return (AfPosition){block.x, block.y, block.z};
}

static inline AfCoord af_section_of(AfCoord block) {
    return (AfCoord){block.x >> SECTION_SHIFT, block.y >> SECTION_SHIFT, block.z >> SECTION_SHIFT};
}

static inline AfCoord af_first_block(AfCoord section) {
    return (AfCoord){section.x * AF_SECTION_SIDE, section.y * AF_SECTION_SIDE,
                     section.z * AF_SECTION_SIDE};
}

/* Of a block anywhere, within its own section. */
static inline int32_t af_index_in_section(AfCoord block) {
    return AF_SECTION_INDEX(block.x & SECTION_MASK, block.y & SECTION_MASK, block.z & SECTION_MASK);
}

static inline AfCoord af_block_at_index(int32_t index) {
    return (AfCoord){index & SECTION_MASK, index >> (2 * SECTION_SHIFT),
                     (index >> SECTION_SHIFT) & SECTION_MASK};
}

static inline AfPosition af_moved(AfPosition position, vec3s by) {
    return (AfPosition){position.x + by.x, position.y + by.y, position.z + by.z};
}

static inline vec3s af_between(AfPosition from, AfPosition to) {
    return (vec3s){{(float)(to.x - from.x), (float)(to.y - from.y), (float)(to.z - from.z)}};
}

static inline vec3s af_relative(AfPosition position, AfCoord block) {
    return af_between(af_corner_of(block), position);
}

static inline AfPosition af_section_center(AfCoord section) {
    return af_moved(af_corner_of(af_first_block(section)),
                    glms_vec3_broadcast(0.5f * AF_SECTION_SIDE));
}

static inline Bounds af_no_bounds(void) {
    return (Bounds){{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
}

static inline bool af_bounds_empty(Bounds b) {
    return b.min.x > b.max.x || b.min.y > b.max.y || b.min.z > b.max.z;
}

static inline Bounds af_bounds_grown(Bounds b, int32_t by) {
    const AfCoord step = {by, by, by};
    return (Bounds){af_coord_sub(b.min, step), af_coord_add(b.max, step)};
}

static inline Bounds af_bounds_around(AfCoord center, int32_t radius) {
    return af_bounds_grown((Bounds){center, center}, radius);
}

static inline Bounds af_bounds_union(Bounds a, Bounds b) {
    return (Bounds){{af_min(a.min.x, b.min.x), af_min(a.min.y, b.min.y), af_min(a.min.z, b.min.z)},
                    {af_max(a.max.x, b.max.x), af_max(a.max.y, b.max.y), af_max(a.max.z, b.max.z)}};
}

static inline Bounds af_bounds_overlap(Bounds a, Bounds b) {
    return (Bounds){{af_max(a.min.x, b.min.x), af_max(a.min.y, b.min.y), af_max(a.min.z, b.min.z)},
                    {af_min(a.max.x, b.max.x), af_min(a.max.y, b.max.y), af_min(a.max.z, b.max.z)}};
}

static inline bool af_bounds_hold(Bounds b, AfCoord at) {
    return at.x >= b.min.x && at.x <= b.max.x && at.y >= b.min.y && at.y <= b.max.y &&
           at.z >= b.min.z && at.z <= b.max.z;
}

static inline AfCoord af_bounds_size(Bounds b) {
    return (AfCoord){b.max.x - b.min.x + 1, b.max.y - b.min.y + 1, b.max.z - b.min.z + 1};
}

static inline size_t af_bounds_volume(Bounds b) {
    if (af_bounds_empty(b)) {
        return 0;
    }
    const AfCoord size = af_bounds_size(b);
    return (size_t)size.x * (size_t)size.y * (size_t)size.z;
}

/* In the order of AF_EACH_IN. */
static inline size_t af_bounds_index(Bounds b, AfCoord at) {
    const AfCoord size = af_bounds_size(b);
    const int32_t index = ((at.z - b.min.z) * size.y + at.y - b.min.y) * size.x + at.x - b.min.x;
    return (size_t)index;
}

static inline Bounds af_sections_of(Bounds blocks) {
    return (Bounds){af_section_of(blocks.min), af_section_of(blocks.max)};
}

static inline Bounds af_blocks_of(AfCoord section) {
    const AfCoord first = af_first_block(section);
    return (Bounds){first,
                    af_coord_add(first, (AfCoord){SECTION_MASK, SECTION_MASK, SECTION_MASK})};
}

static inline AfCoord af_bounds_next(Bounds b, AfCoord at) {
    if (at.x < b.max.x) {
        return (AfCoord){at.x + 1, at.y, at.z};
    }
    return at.y < b.max.y ? (AfCoord){b.min.x, at.y + 1, at.z}
                          : (AfCoord){b.min.x, b.min.y, at.z + 1};
}

/* Loops a new AfCoord over the bounds: x fastest, then y, then z. */
#define AF_EACH_IN(at, bounds)                                                                     \
    for (AfCoord at = (bounds).min; af_bounds_hold(bounds, at); (at) = af_bounds_next(bounds, at))

#endif
