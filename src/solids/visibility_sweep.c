#include "solids/visibility_sweep.h"

#include "base/bit_rows.h"

#include <string.h>

typedef struct Passed {
    uint64_t visible, full;
} Passed;

typedef struct Source {
    uint32_t bit;
    AfCoord at; /* in the sweep's cube */
} Source;

/* One quarter of the sweep around a source. It leaves blocks by these faces. */
typedef struct Quadrant {
    Source source;
    AfFace face_y, face_z;
} Quadrant;

/* Where one of the sweep's rows lies in the sections. */
typedef struct RowLocation {
    const Section *const *sections;
    int32_t index;  /* of the row, in each of them */
    int32_t offset; /* of its first block, in the first of them */
} RowLocation;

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

static RowLocation locate_row(const Sweep *sweep, int32_t y, int32_t z) {
    const int32_t radius = sweep->desc.radius;
    const AfCoord first =
        af_coord_add(sweep->desc.block, (AfCoord){-radius, y - radius, z - radius});
    return (RowLocation){sweep->grid + af_bounds_index(sweep->sections, af_section_of(first)),
                         af_index_in_section(first) >> SECTION_SHIFT, first.x & SECTION_MASK};
}

static void read_row(const Sweep *sweep, int32_t y, int32_t z, SweepRow *row) {
    const int32_t radius = sweep->desc.radius;
    row->open = row_in_range(radius, y, z);
    if (sweep->desc.rule == SWEEP_UNSHADOWED) {
        return;
    }
    RowLocation location = locate_row(sweep, y, z);
    const int32_t index = location.index;
    for (int32_t offset = location.offset; offset > -sweep->side; offset -= AF_SECTION_SIDE) {
        const Section *section = *location.sections++;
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

/* The source's own block has none, since the lamp may be inside one of its parts. */
static void read_walls(const Sweep *sweep, Source source, int32_t y, int32_t z,
                       uint64_t walls[AF_FACE_COUNT]) {
    const uint64_t own = y == source.at.y && z == source.at.z ? (uint64_t)1 << source.at.x : 0;
    RowLocation location = locate_row(sweep, y, z);
    for (int32_t offset = location.offset; offset > -sweep->side; offset -= AF_SECTION_SIDE) {
        const Section *section = *location.sections++;
        if (section && section->walls && section->shaped[location.index] != 0) {
            for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
                walls[face] |= shifted(section->walls[location.index][face], offset) & ~own;
            }
        }
    }
}

/* Away from bit x. A wall lies between each of its bits and the next. */
static uint64_t spread(uint64_t seeds, uint64_t open, uint64_t walls, int32_t x) {
    const uint64_t upper = UINT64_MAX << x;
    seeds &= open;
    return seeds | af_bits_rising((seeds & upper) << 1U, open & ~(walls << 1U)) |
           af_bits_falling((seeds & ~(upper << 1U)) >> 1U, open & ~walls);
}

/* `below` and `before` hold what the two rows toward the source hand on, and then what this one
 * does. */
static void sweep_row(Sweep *sweep, const Quadrant *quadrant, int32_t y, int32_t z, Passed *below,
                      Passed *before) {
    const Source source = quadrant->source;
    SweepRow *row = &sweep->rows[y * sweep->side + z];
    if (row->sources == 0) {
        read_row(sweep, y, z, row);
    }
    uint64_t walls[AF_FACE_COUNT] = {0};
    if ((row->shaped & row->open) != 0) {
        read_walls(sweep, source, y, z, walls);
    }
    const uint64_t seeds = (below->visible & ~walls[quadrant->face_y ^ 1U]) |
                           (before->visible & ~walls[quadrant->face_z ^ 1U]);
    const uint64_t visible = spread(
        seeds, row->open, walls[AF_FACE_POSITIVE_X] | walls[AF_FACE_NEGATIVE_X] >> 1U, source.at.x);
    const uint64_t unbroken = below->full & before->full & row->open & ~row->shaped;
    const uint64_t full =
        unbroken != 0 ? spread((uint64_t)1 << source.at.x, unbroken, 0, source.at.x) : 0;
    row->sources |= source.bit;
    row->visible |= visible;
    row->partial |= ~full;
    *below = (Passed){visible & ~walls[quadrant->face_y], full};
    *before = (Passed){visible & ~walls[quadrant->face_z], full};
}

static void sweep_quadrant(Sweep *sweep, Quadrant quadrant) {
    const AfCoord start = quadrant.source.at;
    const int32_t step_y = af_face_step(quadrant.face_y).y;
    const int32_t step_z = af_face_step(quadrant.face_z).z;
    Passed below[MAX_SWEEP_SIDE];
    for (int32_t z = 0; z < sweep->side; z++) {
        below[z] = (Passed){z == start.z ? (uint64_t)1 << start.x : 0, UINT64_MAX};
    }
    uint64_t layer_visible = 1;
    for (int32_t y = start.y; y >= 0 && y < sweep->side && layer_visible != 0; y += step_y) {
        Passed before = {0, UINT64_MAX};
        layer_visible = 0;
        for (int32_t z = start.z; z >= 0 && z < sweep->side; z += step_z) {
            if ((below[z].visible | before.visible) != 0) {
                sweep_row(sweep, &quadrant, y, z, &below[z], &before);
            } else {
                below[z] = before = (Passed){0};
            }
            layer_visible |= below[z].visible;
        }
    }
}

/* A virtual light is wide, so nothing as thin as a pillar shadows it. */
static void dilate(Sweep *sweep) {
    const int32_t side = sweep->side;
    for (int32_t i = 0; i < side * side; i++) {
        sweep->rows[i].partial =
            sweep->rows[i].visible; /* as it was; a bounce has no other use for these */
    }
    for (int32_t y = 1; y < side - 1; y++) {
        for (int32_t z = 1; z < side - 1; z++) {
            SweepRow *row = &sweep->rows[y * side + z];
            const uint64_t beside = row->visible << 1U | row->visible >> 1U | row[-1].partial |
                                    row[1].partial | row[-side].partial | row[side].partial;
            if (beside != 0 && row->sources == 0) {
                read_row(sweep, y, z, row);
                row->sources = OWN_SOURCE;
            }
            row->visible |= beside & row->open;
        }
    }
}

/* Returns whether the row has grown. */
static bool flood_row(Sweep *sweep, int32_t y, int32_t z) {
    const int32_t side = sweep->side;
    SweepRow *row = &sweep->rows[y * side + z];
    const uint64_t seeds = row->visible | (z > 0 ? row[-1].flooded : 0) |
                           (z < side - 1 ? row[1].flooded : 0) | (y > 0 ? row[-side].flooded : 0) |
                           (y < side - 1 ? row[side].flooded : 0);
    if (seeds != 0 && row->sources == 0) {
        read_row(sweep, y, z, row);
        row->sources = OWN_SOURCE;
    }
    if ((seeds & row->open & ~row->flooded) == 0) {
        return false;
    }
    row->flooded |= af_bits_rising(seeds, row->open) | af_bits_falling(seeds, row->open);
    return true;
}

/* It has no limit but the range, so that it ends only at walls and where the light is 0. Passes go
 * forth and back, since each carries the flood all the way in its own direction. */
static void flood(Sweep *sweep) {
    const int32_t last = sweep->side - 1;
    bool has_grown = true;
    for (int32_t pass = 0; has_grown; pass++) {
        has_grown = false;
        for (int32_t y = 0; y <= last; y++) {
            for (int32_t z = 0; z <= last; z++) {
                has_grown |=
                    pass % 2 == 0 ? flood_row(sweep, y, z) : flood_row(sweep, last - y, last - z);
            }
        }
    }
}

static void find_sections(Sweep *sweep, BlockCache *cache) {
    const Bounds sections = sweep->sections;
    size_t i = 0;
    AF_EACH_IN(at, sections) {
        sweep->grid[i++] = af_block_cache_find(cache, at);
    }
}

void af_sweep(Sweep *sweep, BlockCache *cache, SweepDesc desc) {
    sweep->desc = desc;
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
            sweep_quadrant(sweep,
                           (Quadrant){source,
                                      quadrant % 2 == 0 ? AF_FACE_POSITIVE_Y : AF_FACE_NEGATIVE_Y,
                                      quadrant < 2 ? AF_FACE_POSITIVE_Z : AF_FACE_NEGATIVE_Z});
        }
    }
    if (desc.rule == SWEEP_BOUNCE) {
        dilate(sweep);
    }
    if (desc.floods) {
        flood(sweep);
    }
}

Bounds af_sweep_lit_bounds(const Sweep *sweep) {
    const Bounds cube = af_bounds_around(sweep->desc.block, sweep->desc.radius);
    Bounds lit = af_bounds_around(sweep->desc.block, 0);
    uint64_t any_visible = (uint64_t)1 << sweep->desc.radius;
    const SweepRow *row = sweep->rows;
    for (AfCoord at = cube.min; at.y <= cube.max.y; at.y++) {
        for (at.z = cube.min.z; at.z <= cube.max.z; at.z++, row++) {
            if ((row->visible | row->flooded) != 0) {
                lit = af_bounds_union(lit, (Bounds){at, at});
                any_visible |= row->visible | row->flooded;
            }
        }
    }
    lit.min.x = cube.min.x + af_lowest_bit(any_visible);
    lit.max.x = cube.min.x + af_highest_bit(any_visible);
    return lit;
}
