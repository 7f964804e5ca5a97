/* Works out which blocks a point may light, and which it surely does, for any place in its block.
 *
 * A ray from the light only ever moves outward along each axis. So a block has *reach* if it is not
 * opaque and some neighbour toward the light has reach, and it is *clear* if it is empty and all of
 * those neighbours are clear. Both follow for a whole row at once from a carry running through it. */
#ifndef AF_SWEEP_H
#define AF_SWEEP_H

#include "cpu/block_cache.h"

enum { MAX_SWEEP_RADIUS = 32 };

/* Which of a section's 2x2x2 cells have reach: bit z * 8 + x of layer y. */
typedef struct CellMask {
    uint64_t layers[8];
} CellMask;

typedef struct SweepDesc {
    AfCoord block;
    int32_t radius;
    bool shadowed;
} SweepDesc;

typedef struct SweepResult {
    Bounds lit;      /* round the blocks that have reach */
    bool has_shapes; /* among them */
} SweepResult;

static inline Bounds af_sweep_sections(SweepDesc desc) {
    return af_sections_of(af_bounds_round(desc.block, desc.radius));
}

size_t af_sweep_words(int32_t radius);

/* Fills `words` as shaders/layouts.h says, and a mask for each of the sweep's sections. A section
 * that is not known counts as opaque. */
SweepResult af_sweep(BlockCache *cache, SweepDesc desc, uint32_t *words, CellMask *masks);

#endif
