/* Voxel shadows of points: all that a shader needs to find the points that reach a pixel, and to
 * trace a ray to each. */
#ifndef AF_SOLIDS_SOLIDS_H
#define AF_SOLIDS_SOLIDS_H

#include "solids/page_table.h"
#include "solids/point_records.h"
#include "solids/shape_records.h"

typedef struct Solids {
    Pools *pools;
    Clusters clusters;
    IdBricks id_bricks;
    ShapeRecords shapes;
    PointRecords points;
    PageTable pages;
} Solids;

bool af_solids_init(Solids *solids, BlockCache *cache, Pools *pools, BakedBricks *baked_bricks,
                    uint32_t point_slots);
void af_solids_free(Solids *solids, Host *host);
void af_solids_begin_frame(Solids *solids);

/* Writes the shapes, the visible points and the page table to the pools. False for want of memory.
 */
bool af_solids_write(Solids *solids, const ViewContext *context);

#endif
