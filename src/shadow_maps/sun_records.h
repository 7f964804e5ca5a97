/* The sun, where shaders/lights/cascades.glsl reads it. */
#ifndef AF_SHADOW_MAPS_SUN_RECORDS_H
#define AF_SHADOW_MAPS_SUN_RECORDS_H

#include "shadow_maps/cascades.h"

typedef struct SunRecords {
    Span cascades, floors;
} SunRecords;

/* False for want of memory. */
bool af_sun_records_write(SunRecords *own, Pool *records, Pool *words, const Sun *sun,
                          const Casters *casters, AfCoord anchor);

void af_sun_records_describe(const SunRecords *own, const Sun *sun, const Sighting *sighting,
                             ViewBlock *block);

#endif
