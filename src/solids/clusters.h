/* Keeps each point's reach, and for each cell of the world the list of points that reach it.
 * A point is swept again only when it changes block, or its blocks change. */
#ifndef AF_SOLIDS_CLUSTERS_H
#define AF_SOLIDS_CLUSTERS_H

#include "base/section_map.h"
#include "solids/visibility_volume.h"

typedef struct LightLists {
    BlockCache *cache;
    Pool *words;
    Sweep *sweep;   /* scratch */
    Reach *reaches; /* by seat */
    uint32_t seat_count;
    uint32_t end;      /* no seat from here on has a reach */
    uint32_t *members; /* room for the seats of one section's list */
    PlaceMap lists;
    uint32_t newest_version;
    uint32_t points_swept, lists_built;
} LightLists;

bool af_light_lists_init(LightLists *lists, BlockCache *cache, Pool *words, uint32_t seat_count);
void af_light_lists_free(LightLists *lists, Host *host);
void af_light_lists_begin_frame(LightLists *lists);

/* For the points in sight. One that finds no memory is taken out of their number. */
void af_light_lists_update(LightLists *lists, Lights *lights);

/* The address of a section's list, which is built if need be. At 0 stands an empty list. */
uint32_t af_light_lists_address(LightLists *lists, AfCoord section);

#endif
