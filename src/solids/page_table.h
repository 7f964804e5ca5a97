/* The page table, by which a pixel finds its section's light lists, ids and baked light. It
 * covers only the box around what the lights reach. shaders/base/page_table.glsl reads it. */
#ifndef AF_SOLIDS_PAGE_TABLE_H
#define AF_SOLIDS_PAGE_TABLE_H

#include "ambient/baked_bricks.h"
#include "frame/view_context.h"
#include "solids/clusters.h"
#include "solids/id_bricks.h"

/* What the pages of some sections have to offer. */
typedef enum Want {
    WANT_CLUSTERS = 1,
    WANT_BAKED_LIGHT = 2,
    WANT_SHAPES = 4, /* ids, if the section has blocks that rays must be tested against */
    WANT_FLAGS = 8,  /* the same for glowing blocks and foliage */
    WANT_COLORS = 16 /* and for blocks whose colours are known */
} Want;

typedef struct PageRequest {
    Bounds sections;
    uint32_t wants;
} PageRequest;

typedef struct PageTable {
    Clusters *clusters;
    IdBricks *id_bricks;
    BakedBricks *bricks;
    Bounds window; /* sections */
    Record *records;
    PageRequest *requests; /* for the next update, besides the lamps' own */
    uint32_t request_count;
    Span span;
} PageTable;

void af_page_table_free(PageTable *pages, Host *host);

void af_page_table_request(PageTable *pages, Bounds sections, uint32_t wants);

/* False if memory runs out. */
bool af_page_table_update(PageTable *pages, BufferPool *records, const ViewContext *context);

#endif
