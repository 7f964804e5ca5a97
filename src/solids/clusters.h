/* Keeps each point's reach, and for each cell of the world the list of points that reach it.
 * A point is swept again only when it changes block, or its blocks change. */
#ifndef AF_SOLIDS_CLUSTERS_H
#define AF_SOLIDS_CLUSTERS_H

#include "base/section_map.h"
#include "solids/visibility_volume.h"

typedef struct Clusters {
    BlockCache *cache;
    BufferPool *words;
    Sweep *sweep;              /* scratch */
    VisibilityVolume *volumes; /* by seat */
    uint32_t slot_count;
    uint32_t end;      /* no seat from here on has a reach */
    uint32_t *members; /* room for the seats of one section's list */
    SectionMap by_section;
    uint32_t newest_version;
    uint32_t points_swept, lists_built;
} Clusters;

bool af_clusters_init(Clusters *clusters, BlockCache *cache, BufferPool *words,
                      uint32_t slot_count);
void af_clusters_free(Clusters *clusters, Host *host);
void af_clusters_begin_frame(Clusters *clusters);

/* For the points in sight. One that finds no memory is taken out of their number. */
void af_clusters_update(Clusters *clusters, Lights *lights);

/* The address of a section's list, which is built if need be. At 0 stands an empty list. */
uint32_t af_clusters_address(Clusters *clusters, AfCoord section);

#endif
