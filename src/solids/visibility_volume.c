#include "solids/visibility_volume.h"

#include <string.h>

#define EDGE_SLACK 0.002f /* blocks; the GPU's floats may put a sample this far over a face */

enum { WORD_BLOCKS = 16 };

/* The blocks that any part of a soft point or a piece of a line lies in. */
static uint32_t sources_of(const Point *point) {
    const vec3s center = af_relative(point->desc->position, point->block);
    const vec3s half_size = af_lamp_is_line(point->lamp) ? glms_vec3_abs(point->lamp->half_segment)
                                                         : glms_vec3_broadcast(point->extent);
    const vec3s extent = glms_vec3_adds(half_size, EDGE_SLACK);
    const Bounds around = af_bounds_around((AfCoord){0}, 1);
    const Bounds touched =
        af_bounds_overlap(around, (Bounds){af_floor(glms_vec3_sub(center, extent)),
                                           af_floor(glms_vec3_add(center, extent))});
    uint32_t sources = OWN_SOURCE;
    AF_EACH_IN(at, touched) {
        sources |= 1U << af_bounds_index(around, at);
    }
    return sources;
}

SweepDesc af_visibility_volume_desc(const Point *point) {
    SweepDesc desc = {point->block, point->radius, OWN_SOURCE, SWEEP_UNSHADOWED,
                      point->desc->baked && point->desc->shadowed};
    if (point->desc->shadowed) {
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

/* Reduces sixteen blocks to eight clusters. */
static uint64_t cells_of(uint64_t blocks) {
    uint64_t bits = (blocks | blocks >> 1U) & 0x5555U;
    bits = (bits | bits >> 1U) & 0x3333U;
    bits = (bits | bits >> 2U) & 0x0F0FU;
    return (bits | bits >> 4U) & 0xFFU;
}

/* `first` is the block of the row's bit 0. */
static void mask_row(VisibilityVolume *volume, int32_t list, AfCoord first, uint64_t bits) {
    ClusterMask *mask = volume->masks + af_bounds_index(volume->sections, af_section_of(first));
    const int32_t layer = list * SECTION_LAYERS + (first.y & SECTION_MASK) / 2;
    const int32_t shift = 8 * ((first.z & SECTION_MASK) / 2);
    for (int32_t x = first.x & SECTION_MASK; bits != 0; mask++, x = 0) {
        mask->layers[layer] |= cells_of(bits << x) << shift;
        bits >>= AF_SECTION_SIDE - x;
    }
}

bool af_visibility_volume_store(VisibilityVolume *volume, const Sweep *sweep, BufferPool *words) {
    const int32_t row_words = (sweep->side + WORD_BLOCKS - 1) / WORD_BLOCKS;
    const size_t word_count = (size_t)row_words * (size_t)sweep->side * (size_t)sweep->side;
    volume->sections = sweep->sections;
    const size_t mask_count = af_bounds_volume(volume->sections);
    if (!AF_RESERVE(words->host, volume->masks, mask_count) ||
        !af_pool_fit(words, &volume->span, word_count)) {
        return false;
    }
    memset(volume->masks, 0, mask_count * sizeof *volume->masks);
    uint32_t *written = af_pool_edit(words, volume->span.address, word_count);
    const Bounds cube = af_bounds_around(sweep->desc.block, sweep->desc.radius);
    const SweepRow *row = sweep->rows;
    uint64_t any_shapes = 0;

    for (AfCoord first = cube.min; first.y <= cube.max.y; first.y++) {
        for (first.z = cube.min.z; first.z <= cube.max.z; first.z++, row++, written += row_words) {
            const uint64_t full = af_sweep_full(sweep, row);
            write_row(written, row_words, row->visible & ~full,
                      full | (row->visible & row->shaped));
            if ((row->visible | row->flooded) != 0) {
                mask_row(volume, SHINE_LIST, first, row->visible);
                mask_row(volume, FLOOD_LIST, first, row->flooded);
                any_shapes |= row->visible & row->shaped;
            }
        }
    }
    volume->lit = af_sweep_lit_bounds(sweep);
    volume->has_shapes = any_shapes != 0;
    return true;
}
