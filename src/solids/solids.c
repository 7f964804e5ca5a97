#include "solids/solids.h"

bool af_solids_init(Solids *solids, BlockCache *cache, Pools *pools, BakedBricks *baked_bricks,
                    uint32_t point_slots) {
    *solids = (Solids){.pools = pools,
                       .pages = {.clusters = &solids->clusters,
                                 .id_bricks = &solids->id_bricks,
                                 .bricks = baked_bricks}};
    af_id_bricks_init(&solids->id_bricks, cache, &pools->words);
    return af_clusters_init(&solids->clusters, cache, &pools->words, point_slots);
}

void af_solids_free(Solids *solids, Host *host) {
    af_page_table_free(&solids->pages, host);
    af_point_records_free(&solids->points, host);
    af_id_bricks_free(&solids->id_bricks, host);
    af_clusters_free(&solids->clusters, host);
}

void af_solids_begin_frame(Solids *solids) {
    af_clusters_begin_frame(&solids->clusters);
    af_id_bricks_begin_frame(&solids->id_bricks);
}

bool af_solids_write(Solids *solids, const ViewContext *context) {
    BufferPool *records = &solids->pools->records;
    return af_shape_records_update(&solids->shapes, context->cache->types, records,
                                   &solids->pools->words) &&
           af_point_records_write(&solids->points, records, context, &solids->clusters) &&
           af_page_table_update(&solids->pages, records, context);
}
