/* The table by which a pixel finds its section's light list, ids and baked light. It covers only
 * the box round the lights in sight, and shaders/base/page_table.glsl reads it. */
#ifndef AF_SOLIDS_PAGE_TABLE_H
#define AF_SOLIDS_PAGE_TABLE_H

#include "ambient/baked_bricks.h"
#include "frame/view_context.h"
#include "solids/clusters.h"
#include "solids/id_bricks.h"

typedef struct Pages {
    LightLists *lists;
    Solids *solids;
    LightBricks *bricks;
    Bounds window; /* sections */
    Record *records;
    Bounds *lit_too; /* sections that want baked light for something other than a lamp */
    uint32_t lit_too_count;
    Span span;
} Pages;

void af_pages_free(Pages *pages, Host *host);

/* Holds for the next update only. */
void af_pages_want_light(Pages *pages, Bounds sections);

/* False for want of memory. */
bool af_pages_update(Pages *pages, Pool *records, const Sighting *sighting);

#endif
