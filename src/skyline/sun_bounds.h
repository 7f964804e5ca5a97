/* The part of the world around the eye that the sun can get to. Each column of sections has a
 * floor: the lowest skyline in it and in the eight around it. What lies below is in shade, and
 * is never read, meshed or drawn. */
#ifndef AF_SKYLINE_SUN_BOUNDS_H
#define AF_SKYLINE_SUN_BOUNDS_H

#include "skyline/skyline.h"

#include "shared/layouts.h"

typedef struct SunBounds {
    Skyline *skyline;
    AfCoord center; /* a section */
    float wanted;   /* blocks around the eye */
    float known;    /* as far as all of it has been read */
    uint32_t revision, scanned_frame;
    int32_t floors[SUN_COLUMNS * SUN_COLUMNS]; /* in blocks, by z and then x */
    AfCoord *sections; /* those above the floors that cast shadows; the nearest first */
    uint32_t section_count;
} SunBounds;

void af_sun_bounds_free(SunBounds *bounds, Host *host);
void af_sun_bounds_update(SunBounds *bounds, AfCoord eye, float distance);

static inline int32_t af_sun_bounds_eye_floor(const SunBounds *bounds) {
    return bounds->floors[SUN_COLUMNS * SUN_COLUMNS / 2];
}

#endif
