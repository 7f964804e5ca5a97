#include "cpu/sweep.h"

#include "cpu/sight.h"

#include <string.h>

enum {
    MAX_SIDE = MAX_SWEEP_RADIUS + 1,          /* blocks along an octant */
    MAX_SECTIONS = 5 * 5 * 5,
    MAX_CELLS_ACROSS = MAX_SWEEP_RADIUS + 2,
    WORD_BLOCKS = 16
};

/* Bit 0 is the light's own x, and bits count outward. */
typedef struct Row {
    uint64_t reach, clear;
} Row;

typedef struct Sweep {
    SweepDesc desc;
    Bounds sections;
    const Section *grid[MAX_SECTIONS];
    bool own_block_casts;
    uint64_t in_range[MAX_SIDE][MAX_SIDE];
    uint64_t shapes;
    /* Reach gathered by rows of cells, counted from `first_cell`, for each of the two ways along x. */
    AfCoord first_cell;
    uint64_t cell_rows[2][MAX_CELLS_ACROSS][MAX_CELLS_ACROSS];
} Sweep;

static size_t row_words(int32_t radius) {
    return (size_t)radius / WORD_BLOCKS + 1;
}

size_t af_sweep_words(int32_t radius) {
    const size_t side = (size_t)radius + 1;
    return 8 * side * side * row_words(radius);
}

static uint64_t reversed(uint64_t bits) {
    bits = (bits >> 1U & 0x5555555555555555U) | (bits & 0x5555555555555555U) << 1U;
    bits = (bits >> 2U & 0x3333333333333333U) | (bits & 0x3333333333333333U) << 2U;
    bits = (bits >> 4U & 0x0F0F0F0F0F0F0F0FU) | (bits & 0x0F0F0F0F0F0F0F0FU) << 4U;
    bits = (bits >> 8U & 0x00FF00FF00FF00FFU) | (bits & 0x00FF00FF00FF00FFU) << 8U;
    bits = (bits >> 16U & 0x0000FFFF0000FFFFU) | (bits & 0x0000FFFF0000FFFFU) << 16U;
    return bits >> 32U | bits << 32U;
}

/* A block is in range if its nearest point is, from the nearest point of the light's block. */
static void find_range(Sweep *sweep) {
    const int32_t radius = sweep->desc.radius;
    for (int32_t y = 0; y <= radius; y++) {
        int32_t length = radius + 1;
        for (int32_t z = 0; z <= radius; z++) {
            const int32_t left = radius * radius - af_max(y - 1, 0) * af_max(y - 1, 0) -
                                 af_max(z - 1, 0) * af_max(z - 1, 0);
            while (length > 0 && af_max(length - 2, 0) * af_max(length - 2, 0) >= left) {
                length--;
            }
            sweep->in_range[y][z] = ((uint64_t)1 << length) - 1;
        }
    }
}

static void read_row(const Sweep *sweep, bool goes_back, int32_t y, int32_t z, uint64_t *opaque,
                     uint64_t *shaped) {
    const AfCoord block = {sweep->desc.block.x, y, z};
    const AfCoord at = af_section_of(block);
    const Section *const *own = sweep->grid + af_bounds_index(sweep->sections, at);
    const int32_t row = af_index_in_section(block) >> SECTION_SHIFT;
    const int32_t count = 1 + (goes_back ? at.x - sweep->sections.min.x : sweep->sections.max.x - at.x);
    for (int32_t i = 0; i < count; i++) {
        const Section *section = own[goes_back ? -i : i];
        const int32_t shift = AF_SECTION_SIDE * (goes_back ? 3 - i : i);
        *opaque |= (uint64_t)(section ? section->opaque[row] : UINT16_MAX) << shift;
        *shaped |= (uint64_t)(section ? section->shaped[row] : 0) << shift;
    }
    const int32_t x = block.x & SECTION_MASK;
    *opaque = goes_back ? reversed(*opaque) >> (SECTION_MASK - x) : *opaque >> x;
    *shaped = goes_back && *shaped != 0 ? reversed(*shaped) >> (SECTION_MASK - x) : *shaped >> x;
}

static void write_row(uint32_t *words, size_t count, Row row, uint64_t shaped) {
    const uint64_t low = row.reach & ~row.clear;
    const uint64_t high = row.reach & (row.clear | shaped);
    for (size_t i = 0; i < count; i++) {
        words[i] = (uint16_t)(low >> (i * WORD_BLOCKS)) |
                   (uint32_t)(high >> (i * WORD_BLOCKS)) << WORD_BLOCKS;
    }
}

/* `inner` is what the two rows toward the light hand on. */
static Row sweep_row(Sweep *sweep, uint32_t octant, int32_t y, int32_t z, Row inner,
                     uint32_t *words) {
    const bool goes_back = (octant & 1U) != 0;
    const int32_t world_y = sweep->desc.block.y + (octant & 2U ? -y : y);
    const int32_t world_z = sweep->desc.block.z + (octant & 4U ? -z : z);
    uint64_t opaque = 0;
    uint64_t shaped = 0;
    if (sweep->desc.shadowed) {
        read_row(sweep, goes_back, world_y, world_z, &opaque, &shaped);
    }
    if (y == 0 && z == 0) {
        opaque &= ~(uint64_t)1;
        shaped &= sweep->own_block_casts ? UINT64_MAX : ~(uint64_t)1;
    }
    const uint64_t open = ~opaque & sweep->in_range[y][z];
    const uint64_t seeds = inner.reach & open;
    const uint64_t unbroken = inner.clear & open & ~shaped;
    const Row row = {(((open + seeds) ^ open) & open) | seeds, unbroken & ~(unbroken + 1)};

    write_row(words, row_words(sweep->desc.radius), row, shaped);
    sweep->shapes |= row.reach & shaped;
    sweep->cell_rows[goes_back][(world_y >> 1) - sweep->first_cell.y]
                    [(world_z >> 1) - sweep->first_cell.z] |= row.reach;
    return row;
}

static void sweep_octant(Sweep *sweep, uint32_t octant, uint32_t *words) {
    const int32_t side = sweep->desc.radius + 1;
    const Row outside = {0, UINT64_MAX};
    Row below[MAX_SIDE];
    for (int32_t z = 0; z < side; z++) {
        below[z] = (Row){z == 0 ? 1 : 0, UINT64_MAX};
    }
    for (int32_t y = 0; y < side; y++) {
        Row before = outside;
        for (int32_t z = 0; z < side; z++, words += row_words(sweep->desc.radius)) {
            const Row inner = {below[z].reach | before.reach, below[z].clear & before.clear};
            const bool is_dark = (inner.reach & sweep->in_range[y][z]) == 0;
            before = is_dark ? (Row){0} : sweep_row(sweep, octant, y, z, inner, words);
            below[z] = before;
        }
    }
}

/* Sixteen blocks to eight cells. */
static uint64_t cells_of(uint64_t blocks) {
    uint64_t bits = (blocks | blocks >> 1U) & 0x5555U;
    bits = (bits | bits >> 1U) & 0x3333U;
    bits = (bits | bits >> 2U) & 0x0F0FU;
    return (bits | bits >> 4U) & 0xFFU;
}

static void mask_cell_row(const Sweep *sweep, AfCoord cell, uint64_t forward, uint64_t back,
                          CellMask *masks) {
    const int32_t x = sweep->desc.block.x & SECTION_MASK;
    const AfCoord at = af_section_of((AfCoord){sweep->desc.block.x, cell.y * 2, cell.z * 2});
    CellMask *own = masks + af_bounds_index(sweep->sections, at);
    const int32_t shift = 8 * (cell.z & 7);
    forward <<= x;
    for (CellMask *mask = own; forward != 0; mask++, forward >>= AF_SECTION_SIDE) {
        mask->layers[cell.y & 7] |= cells_of(forward) << shift;
    }
    back = reversed(back << (SECTION_MASK - x));
    for (int32_t i = 0; back != 0; i++, back <<= AF_SECTION_SIDE) {
        own[-i].layers[cell.y & 7] |= cells_of(back >> (3 * AF_SECTION_SIDE)) << shift;
    }
}

static Bounds mask_cells(const Sweep *sweep, CellMask *masks) {
    const AfCoord block = sweep->desc.block;
    Bounds lit = {block, block};
    uint64_t all[2] = {1, 1};
    for (int32_t y = 0; y <= sweep->desc.radius; y++) {
        for (int32_t z = 0; z <= sweep->desc.radius; z++) {
            const uint64_t forward = sweep->cell_rows[0][y][z];
            const uint64_t back = sweep->cell_rows[1][y][z];
            if ((forward | back) != 0) {
                const AfCoord cell = af_coord_add(sweep->first_cell, (AfCoord){0, y, z});
                mask_cell_row(sweep, cell, forward, back, masks);
                lit = af_bounds_union(lit, (Bounds){{block.x, cell.y * 2, cell.z * 2},
                                                    {block.x, cell.y * 2 + 1, cell.z * 2 + 1}});
                all[0] |= forward;
                all[1] |= back;
            }
        }
    }
    lit.max.x += 63 - af_lowest_bit(reversed(all[0]));
    lit.min.x -= 63 - af_lowest_bit(reversed(all[1]));
    return af_bounds_overlap(lit, af_bounds_round(block, sweep->desc.radius));
}

static void find_sections(Sweep *sweep, BlockCache *cache) {
    const Bounds sections = sweep->sections;
    size_t i = 0;
    AF_EACH_IN(at, sections) {
        sweep->grid[i++] = af_block_cache_section(cache, at, READ_NEVER);
    }
    const AfCoord block = sweep->desc.block;
    const Section *own = sweep->grid[af_bounds_index(sections, af_section_of(block))];
    sweep->own_block_casts =
        own && af_sight_own_block_casts(cache->types, af_section_id(own, af_index_in_section(block)));
}

SweepResult af_sweep(BlockCache *cache, SweepDesc desc, uint32_t *words, CellMask *masks) {
    Sweep sweep = {
        .desc = desc,
        .sections = af_sweep_sections(desc),
        .first_cell = {0, (desc.block.y - desc.radius) >> 1, (desc.block.z - desc.radius) >> 1}};
    if (desc.shadowed) {
        find_sections(&sweep, cache);
    }
    find_range(&sweep);
    const size_t word_count = af_sweep_words(desc.radius);
    memset(words, 0, word_count * sizeof *words);
    memset(masks, 0, af_bounds_volume(sweep.sections) * sizeof *masks);
    for (uint32_t octant = 0; octant < 8; octant++) {
        sweep_octant(&sweep, octant, words + octant * (word_count / 8));
    }
    return (SweepResult){mask_cells(&sweep, masks), sweep.shapes != 0};
}
