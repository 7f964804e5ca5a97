/* A conservative visibility sweep. It finds which blocks a lamp may light, and which it surely
 * lights, for any position in its block.
 *
 * A ray from the lamp only ever moves outward along each axis. So a block is *visible* if it is
 * not opaque and some neighbour toward the lamp is visible, with no wall such as a slab's
 * underside between them. It is *fully* visible if it is empty and all of those neighbours are
 * fully visible. Both are computed for a whole row at once, as runs of bits. */
#ifndef AF_SOLIDS_VISIBILITY_SWEEP_H
#define AF_SOLIDS_VISIBILITY_SWEEP_H

#include "blocks/block_cache.h"

enum {
    MAX_SWEEP_RADIUS = 31,
    MAX_SWEEP_SIDE = 2 * MAX_SWEEP_RADIUS + 1,
    MAX_SWEEP_SECTIONS = 5 * 5 * 5,
    OWN_SOURCE = 1U << 13U
};

typedef enum SweepRule {
    SWEEP_UNSHADOWED,
    SWEEP_POINT, /* it shines out of an opaque cube */
    SWEEP_LINE,
    SWEEP_BOUNCE /* every block that closes counts as opaque */
} SweepRule;

typedef struct SweepDesc {
    AfCoord block;
    int32_t radius;
    /* A bit for each of the 27 blocks around it that light starts from, in the order of
     * AF_EACH_IN. */
    uint32_t sources;
    SweepRule rule;
    bool floods; /* it also finds the blocks that a game's flood fill could get to */
} SweepDesc;

/* Bit `radius` is the lamp's own x. */
typedef struct SweepRow {
    uint64_t open, shaped;
    uint64_t visible, partial;
    uint64_t flooded; /* joined to the visible blocks by open ones within range */
    uint32_t sources; /* whose sweeps have come to it */
} SweepRow;

typedef struct Sweep {
    SweepDesc desc;
    int32_t side;
    Bounds sections;
    const Section *grid[MAX_SWEEP_SECTIONS];
    SweepRow rows[MAX_SWEEP_SIDE * MAX_SWEEP_SIDE]; /* by y * side + z */
} Sweep;

static inline Bounds af_sweep_sections(SweepDesc desc) {
    return af_sections_of(af_bounds_around(desc.block, desc.radius));
}

static inline bool af_sweep_desc_equal(SweepDesc a, SweepDesc b) {
    return af_coord_equal(a.block, b.block) && a.radius == b.radius && a.sources == b.sources &&
           a.rule == b.rule && a.floods == b.floods;
}

/* A section that is not known counts as opaque. */
void af_sweep(Sweep *sweep, BlockCache *cache, SweepDesc desc);

/* The bounds of the visible and the flooded blocks, and of the lamp's own. */
Bounds af_sweep_lit_bounds(const Sweep *sweep);

static inline uint64_t af_sweep_full(const Sweep *sweep, const SweepRow *row) {
    return row->sources == sweep->desc.sources ? row->visible & ~row->partial : 0;
}

#endif
