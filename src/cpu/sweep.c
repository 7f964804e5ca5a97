#include "cpu/sweep.h"

#include "cpu/bit_rows.h"

#include <string.h>

typedef struct Passed {
    uint64_t reach, clear;
} Passed;

typedef struct Source {
    uint32_t bit;
    AfCoord at; /* in the sweep's cube */
} Source;

/* A block is in range if its nearest point is, from the nearest point of the lamp's block. */
static uint64_t row_in_range(int32_t radius, int32_t y, int32_t z) {
    const int32_t gap_y = af_max(af_max(y - radius, radius - y) - 1, 0);
    const int32_t gap_z = af_max(af_max(z - radius, radius - z) - 1, 0);
    const int32_t left = radius * radius - gap_y * gap_y - gap_z * gap_z;
    if (left <= 0) {
        return 0;
    }
    const int32_t half = (int32_t)sqrtf((float)left - 0.5f) + 1;
    return (((uint64_t)1 << (2 * half + 1)) - 1) << (radius - half);
}

/* Moves a section's row of bits to where a row that starts at `offset` in it has them. */
static uint64_t shifted(uint64_t bits, int32_t offset) {
    return offset >= 0 ? bits >> offset : bits << -offset;
}

static void read_row(const Sweep *sweep, int32_t y, int32_t z, SweepRow *row) {
    const int32_t radius = sweep->desc.radius;
    row->open = row_in_range(radius, y, z);
    if (sweep->desc.rule == SWEEP_UNSHADOWED) {
        return;
    }
    const AfCoord first =
        af_coord_add(sweep->desc.block, (AfCoord){-radius, y - radius, z - radius});
    const Section *const *sections =
        sweep->grid + af_bounds_index(sweep->sections, af_section_of(first));
    const int32_t index = af_index_in_section(first) >> SECTION_SHIFT;
    for (int32_t offset = first.x & SECTION_MASK; offset > -sweep->side;
         offset -= AF_SECTION_SIDE) {
        const Section *section = *sections++;
        if (!section) {
            row->open &= ~shifted(UINT16_MAX, offset);
        } else if (sweep->desc.rule == SWEEP_BOUNCE) {
            row->open &= ~shifted(section->closing[index], offset);
        } else {
            row->open &= ~shifted(section->opaque[index], offset);
            row->shaped |= shifted(section->shaped[index], offset);
        }
    }
    if (y == radius && z == radius && sweep->desc.rule == SWEEP_POINT) {
        row->open |= (uint64_t)1 << radius;
    }
}

/* Away from bit x. */
static uint64_t spread(uint64_t seeds, uint64_t open, int32_t x) {
    const uint64_t upper = UINT64_MAX << x;
    return af_bits_rising(seeds & upper, open) | af_bits_falling(seeds & ~(upper << 1U), open);
}

/* `inner` is what the two rows toward the source hand on. */
static Passed sweep_row(Sweep *sweep, Source source, int32_t y, int32_t z, Passed inner) {
    SweepRow *row = &sweep->rows[y * sweep->side + z];
    if (row->sources == 0) {
        read_row(sweep, y, z, row);
    }
    const uint64_t unbroken = inner.clear & row->open & ~row->shaped;
    const Passed passed = {spread(inner.reach, row->open, source.at.x),
                           unbroken != 0 ? spread((uint64_t)1 << source.at.x, unbroken, source.at.x)
                                         : 0};
    row->sources |= source.bit;
    row->reach |= passed.reach;
    row->unclear |= ~passed.clear;
    return passed;
}

static void sweep_quadrant(Sweep *sweep, Source source, int32_t step_y, int32_t step_z) {
    Passed below[MAX_SWEEP_SIDE];
    for (int32_t z = 0; z < sweep->side; z++) {
        below[z] = (Passed){z == source.at.z ? (uint64_t)1 << source.at.x : 0, UINT64_MAX};
    }
    uint64_t layer_reach = 1;
    for (int32_t y = source.at.y; y >= 0 && y < sweep->side && layer_reach != 0; y += step_y) {
        Passed before = {0, UINT64_MAX};
        layer_reach = 0;
        for (int32_t z = source.at.z; z >= 0 && z < sweep->side; z += step_z) {
            const Passed inner = {below[z].reach | before.reach, below[z].clear & before.clear};
            before = inner.reach != 0 ? sweep_row(sweep, source, y, z, inner) : (Passed){0};
            below[z] = before;
            layer_reach |= before.reach;
        }
    }
}

/* A patch is wide, so nothing as thin as a pillar shadows it. */
static void widen_reach(Sweep *sweep) {
    const int32_t side = sweep->side;
    for (int32_t i = 0; i < side * side; i++) {
        sweep->rows[i].unclear =
            sweep->rows[i].reach; /* as it was; a bounce has no other use for these */
    }
    for (int32_t y = 1; y < side - 1; y++) {
        for (int32_t z = 1; z < side - 1; z++) {
            SweepRow *row = &sweep->rows[y * side + z];
            const uint64_t beside = row->reach << 1U | row->reach >> 1U | row[-1].unclear |
                                    row[1].unclear | row[-side].unclear | row[side].unclear;
            if (beside != 0 && row->sources == 0) {
                read_row(sweep, y, z, row);
                row->sources = OWN_SOURCE;
            }
            row->reach |= beside & row->open;
        }
    }
}

static void find_sections(Sweep *sweep, BlockCache *cache) {
    const Bounds sections = sweep->sections;
    size_t i = 0;
    AF_EACH_IN(at, sections) {
        const Section *section = af_block_cache_section(cache, at, READ_NEVER);
        sweep->grid[i++] = section;
        sweep->traits |= section ? section->traits : 0U;
    }
}

void af_sweep(Sweep *sweep, BlockCache *cache, SweepDesc desc) {
    sweep->desc = desc;
    sweep->traits = 0;
    sweep->side = 2 * desc.radius + 1;
    sweep->sections = af_sweep_sections(desc);
    memset(sweep->rows, 0, (size_t)sweep->side * (size_t)sweep->side * sizeof(SweepRow));
    if (desc.rule != SWEEP_UNSHADOWED) {
        find_sections(sweep, cache);
    }
    for (uint32_t sources = desc.sources; sources != 0; sources &= sources - 1) {
        const int32_t index = af_lowest_bit(sources);
        const int32_t low = desc.radius - 1;
        const Source source = {1U << index,
                               {low + index % 3, low + index / 3 % 3, low + index / 9}};
        for (int32_t quadrant = 0; quadrant < 4; quadrant++) {
            sweep_quadrant(sweep, source, quadrant % 2 == 0 ? 1 : -1, quadrant < 2 ? 1 : -1);
        }
    }
    if (desc.rule == SWEEP_BOUNCE) {
        widen_reach(sweep);
    }
}
