/* Clustered shading in world space. It keeps each point's visibility volume, and for each
 * cluster of 2x2x2 blocks the list of points that may light it. A point is swept again only when
 * it moves to another block, or its blocks change. */
#ifndef AF_SOLIDS_CLUSTERS_H
#define AF_SOLIDS_CLUSTERS_H

#include "base/section_map.h"
#include "solids/visibility_volume.h"

typedef struct SectionClusters {
    SectionKey key;
    bool is_built;
    Span span;
    Bounds crowded; /* round the clusters that a crowd of points may shine on */
} SectionClusters;

typedef struct Clusters {
    BlockCache *cache;
    BufferPool *words;
    Sweep *sweeps; /* scratch, for one batch */
    uint32_t *due; /* the slots of the points that are about to be swept */
    uint32_t due_count;
    VisibilityVolume *volumes; /* by slot */
    bool *is_ready;            /* by slot; false for a point that has to wait, or found no memory */
    Candidate *candidates;     /* scratch, for the points that compete for a budget */
    uint32_t slot_count;
    uint32_t end;      /* no slot from here on has a volume */
    uint32_t *members; /* scratch, for the slots of one section's points */
    SectionMap by_section;
    uint32_t newest_version;
    uint32_t points_swept, lists_built;
    uint32_t late_sweeps_left, repeat_sweeps_left; /* of this frame's budgets */
    uint32_t sweeps_pending;
} Clusters;

bool af_clusters_init(Clusters *clusters, BlockCache *cache, BufferPool *words,
                      uint32_t slot_count);
void af_clusters_free(Clusters *clusters, Host *host);
void af_clusters_begin_frame(Clusters *clusters);

/* Sweeps the visible points that need it, and sets `is_ready` for them. One that is new or has
 * moved is swept at once. The others go under budgets, those nearest to the eye first. */
void af_clusters_update(Clusters *clusters, const Lights *lights, AfPosition eye);

/* Returns the address of a section's light lists, and builds them if need be. The lists at
 * address 0 are empty. */
uint32_t af_clusters_address(Clusters *clusters, AfCoord section);

#endif
