/* The page table, by which a pixel finds its section's light lists, ids and baked light. It
 * covers only the box around the visible lights. shaders/base/page_table.glsl reads it. */
#ifndef AF_SOLIDS_PAGE_TABLE_H
#define AF_SOLIDS_PAGE_TABLE_H

#include "ambient/baked_bricks.h"
#include "frame/view_context.h"
#include "solids/clusters.h"
#include "solids/id_bricks.h"

typedef struct PageTable {
    Clusters *clusters;
    IdBricks *id_bricks;
    BakedBricks *bricks;
    Bounds window; /* sections */
    Record *records;
    Bounds *extra_baked; /* sections that want baked light for something other than a lamp */
    uint32_t extra_baked_count;
    Span span;
} PageTable;

void af_page_table_free(PageTable *pages, Host *host);

/* Holds for the next update only. */
void af_page_table_want_light(PageTable *pages, Bounds sections);

/* False if memory runs out. */
bool af_page_table_update(PageTable *pages, BufferPool *records, const ViewContext *context);

#endif
