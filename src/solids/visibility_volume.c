#include "solids/visibility_volume.h"

#include <string.h>

#define EDGE_SLACK 0.002f /* blocks; the GPU's floats may put a sample this far over a face */

enum { WORD_BLOCKS = 16 };

/* The blocks that any part of a soft point or a piece of a line lies in. */
static uint32_t sources_of(const Point *point) {
    const vec3s center = af_relative(point->given->position, point->block);
    const vec3s half_size = af_lamp_is_line(point->lamp) ? glms_vec3_abs(point->lamp->stretch)
                                                         : glms_vec3_broadcast(point->extent);
    const vec3s reach = glms_vec3_adds(half_size, EDGE_SLACK);
    const Bounds round = af_bounds_round((AfCoord){0}, 1);
    const Bounds touched =
        af_bounds_overlap(round, (Bounds){af_floor(glms_vec3_sub(center, reach)),
                                          af_floor(glms_vec3_add(center, reach))});
    uint32_t sources = OWN_SOURCE;
    AF_EACH_IN(at, touched) {
        sources |= 1U << af_bounds_index(round, at);
    }
    return sources;
}

SweepDesc af_reach_desc(const Point *point) {
    SweepDesc desc = {point->block, point->radius, OWN_SOURCE, SWEEP_UNSHADOWED};
    if (point->given->shadowed) {
        desc.rule = af_lamp_is_line(point->lamp) ? SWEEP_LINE : SWEEP_POINT;
        desc.sources = point->extent > 0.0f ? sources_of(point) : OWN_SOURCE;
    }
    return desc;
}

static void write_row(uint32_t *words, int32_t count, uint64_t low, uint64_t high) {
    for (int32_t i = 0; i < count; i++) {
        words[i] = (uint16_t)(low >> (i * WORD_BLOCKS)) | (uint32_t)(high >> (i * WORD_BLOCKS))
                                                              << WORD_BLOCKS;
    }
}

/* Sixteen blocks to eight cells. */
static uint64_t cells_of(uint64_t blocks) {
    uint64_t bits = (blocks | blocks >> 1U) & 0x5555U;
    bits = (bits | bits >> 1U) & 0x3333U;
    bits = (bits | bits >> 2U) & 0x0F0FU;
    return (bits | bits >> 4U) & 0xFFU;
}

/* `first` is the block of the row's bit 0. */
static void mask_row(Reach *reach, AfCoord first, uint64_t bits) {
    CellMask *mask = reach->masks + af_bounds_index(reach->sections, af_section_of(first));
    const int32_t layer = (first.y & SECTION_MASK) / 2;
    const int32_t shift = 8 * ((first.z & SECTION_MASK) / 2);
    for (int32_t x = first.x & SECTION_MASK; bits != 0; mask++, x = 0) {
        mask->layers[layer] |= cells_of(bits << x) << shift;
        bits >>= AF_SECTION_SIDE - x;
    }
}

bool af_reach_keep(Reach *reach, const Sweep *sweep, Pool *words) {
    const int32_t row_words = (sweep->side + WORD_BLOCKS - 1) / WORD_BLOCKS;
    const size_t word_count = (size_t)row_words * (size_t)sweep->side * (size_t)sweep->side;
    reach->sections = sweep->sections;
    const size_t mask_count = af_bounds_volume(reach->sections);
    if (!AF_RESERVE(words->host, reach->masks, mask_count) ||
        !af_pool_fit(words, &reach->span, word_count)) {
        return false;
    }
    memset(reach->masks, 0, mask_count * sizeof *reach->masks);
    uint32_t *written = af_pool_edit(words, reach->span.address, word_count);
    const Bounds cube = af_bounds_round(sweep->desc.block, sweep->desc.radius);
    const SweepRow *row = sweep->rows;
    uint64_t any_reach = (uint64_t)1 << sweep->desc.radius;
    uint64_t any_shapes = 0;
    reach->lit = af_bounds_round(sweep->desc.block, 0);
    for (AfCoord first = cube.min; first.y <= cube.max.y; first.y++) {
        for (first.z = cube.min.z; first.z <= cube.max.z; first.z++, row++, written += row_words) {
            const uint64_t clear = af_sweep_clear(sweep, row);
            write_row(written, row_words, row->reach & ~clear, clear | (row->reach & row->shaped));
            if (row->reach != 0) {
                mask_row(reach, first, row->reach);
                reach->lit = af_bounds_union(reach->lit, (Bounds){first, first});
                any_reach |= row->reach;
                any_shapes |= row->reach & row->shaped;
            }
        }
    }
    reach->lit.min.x = cube.min.x + af_lowest_bit(any_reach);
    reach->lit.max.x = cube.min.x + af_highest_bit(any_reach);
    reach->has_shapes = any_shapes != 0;
    return true;
}
