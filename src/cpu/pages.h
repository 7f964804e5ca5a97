/* The table by which a pixel finds its section's light list, ids and baked light. It covers only
 * the box round the lights in sight, and shaders/pages.glsl reads it. */
#ifndef AF_PAGES_H
#define AF_PAGES_H

#include "cpu/light_bricks.h"
#include "cpu/light_lists.h"
#include "cpu/sighting.h"
#include "cpu/solids.h"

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
