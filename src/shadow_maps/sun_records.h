/* The sun, where shaders/lights/cascades.glsl reads it. */
#ifndef AF_SHADOW_MAPS_SUN_RECORDS_H
#define AF_SHADOW_MAPS_SUN_RECORDS_H

#include "shadow_maps/cascades.h"

typedef struct SunRecords {
    Span cascades, floors;
} SunRecords;

/* False for want of memory. */
bool af_sun_records_write(SunRecords *own, BufferPool *records, BufferPool *words,
                          const SunCascades *sun, const ShadowDrawLists *draw_lists,
                          AfCoord camera_block);

void af_sun_records_describe(const SunRecords *own, const SunCascades *sun,
                             const ViewContext *context, ViewBlock *block);

#endif
