/* What is kept of a point's sweep: its bits for the GPU, and the cells whose lists it goes on. */
#ifndef AF_SOLIDS_VISIBILITY_VOLUME_H
#define AF_SOLIDS_VISIBILITY_VOLUME_H

#include "frame/lights.h"
#include "gpu_data/buffer_pool.h"
#include "solids/visibility_sweep.h"

/* Which of a section's 2x2x2 cells have reach: bit z * 8 + x of layer y. */
typedef struct CellMask {
    uint64_t layers[8];
} CellMask;

typedef struct Reach {
    uint32_t serial; /* the point's; 0 with no sweep */
    SweepDesc desc;
    uint64_t blocks_stamp;
    uint32_t revision; /* the block cache's, when the stamp was taken */
    uint32_t version;  /* differs for every sweep */
    uint32_t seen_frame;
    bool is_listed;

    Bounds lit;      /* round the blocks that have reach */
    bool has_shapes; /* among them */
    Bounds sections;
    CellMask *masks; /* one for each of those */
    Span span;       /* laid out as shaders/shared/layouts.h says */
} Reach;

SweepDesc af_reach_desc(const Point *point);

/* False for want of memory. */
bool af_reach_keep(Reach *reach, const Sweep *sweep, Pool *words);

#endif
