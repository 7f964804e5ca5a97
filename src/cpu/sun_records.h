/* The sun, where shaders/sun.glsl reads it. */
#ifndef AF_SUN_RECORDS_H
#define AF_SUN_RECORDS_H

#include "cpu/sun.h"

typedef struct SunRecords {
    Span cascades, floors;
} SunRecords;

/* False for want of memory. */
bool af_sun_records_write(SunRecords *own, Pool *records, Pool *words, const Sun *sun,
                          const Casters *casters, AfCoord anchor);

void af_sun_records_describe(const SunRecords *own, const Sun *sun, const Sighting *sighting,
                             ViewBlock *block);

#endif
