/* What is kept of a point's sweep: two bits a block for the GPU, and the clusters whose lists it
 * goes on. */
#ifndef AF_SOLIDS_VISIBILITY_VOLUME_H
#define AF_SOLIDS_VISIBILITY_VOLUME_H

#include "frame/lights.h"
#include "gpu_data/buffer_pool.h"
#include "solids/visibility_sweep.h"

enum { SECTION_LAYERS = 8 };

/* Which of a section's clusters have a visible block, and then which have a flooded one: bit
 * z * 8 + x of layer y. */
typedef struct ClusterMask {
    uint64_t layers[CLUSTER_LISTS * SECTION_LAYERS];
} ClusterMask;

typedef struct VisibilityVolume {
    uint32_t generation; /* the point's; 0 with no sweep */
    SweepDesc desc;
    bool is_edgeless; /* Its point is that soft. */
    uint64_t blocks_hash;
    uint32_t checked_version; /* the block cache's, when the hash was taken */
    bool is_stale;            /* its blocks have changed since it was swept */
    uint32_t stale_frame;
    uint32_t version;                       /* differs for every sweep */
    uint32_t newest_generation, born_frame; /* of the last point to have the slot, swept or not */
    uint32_t seen_frame;
    bool is_listed;

    Bounds lit;      /* around the visible and the flooded blocks */
    bool has_shapes; /* among the visible ones */
    Bounds sections;
    ClusterMask *masks; /* one for each of those */
    Span span;          /* laid out as shaders/shared/layouts.h says */
} VisibilityVolume;

SweepDesc af_visibility_volume_desc(const Point *point);

/* False if memory runs out. */
bool af_visibility_volume_store(VisibilityVolume *volume, const Sweep *sweep, BufferPool *words);

#endif
