/* One view of the frame: what most of its steps read. */
#ifndef AF_SIGHTING_H
#define AF_SIGHTING_H

#include "cpu/lights.h"

#include <altflux/settings.h>

typedef struct Sighting {
    const AfView *view;
    const Camera *camera;
    const AfFrame *frame;
    const Lights *lights;
    const AfSettings *settings;
    BlockCache *cache;
} Sighting;

#endif
