/* Numbers the fluids of the block types. Those that differ only in height are of one kind. */
#ifndef AF_FLUIDS_FLUID_KINDS_H
#define AF_FLUIDS_FLUID_KINDS_H

#include "blocks/neighbourhood.h"
#include "gpu_data/buffer_pool.h"

#include "shared/fluids.h"

/* As shaders/shared/fluids.h has it. */
typedef uint16_t FluidCell;

typedef struct FluidKinds {
    FluidCell *cells; /* by id: what it holds when nothing covers it */
    uint32_t types_version;
    Span records;
} FluidKinds;

void af_fluid_kinds_free(FluidKinds *kinds, Host *host);

/* False if memory runs out. */
bool af_fluid_kinds_update(FluidKinds *kinds, const BlockTypes *types, BufferPool *records);

/* `block` is from the centre's lowest. */
FluidCell af_fluid_cell_at(const FluidKinds *kinds, const Neighbourhood *around, AfCoord block);

static inline int32_t af_fluid_cell_height(FluidCell cell) {
    return cell >> FLUID_KIND_BITS;
}

/* The same kind, to this height in FLUID_HEIGHT_STEPS. */
static inline uint32_t af_fluid_cell_filled(FluidCell cell, int32_t height) {
    return height > 0 ? (cell & (uint32_t)FLUID_KIND_MASK) | (uint32_t)height << FLUID_KIND_BITS
                      : 0;
}

#endif
