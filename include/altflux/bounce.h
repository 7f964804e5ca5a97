/* One coloured bounce of beams, points and lines, off each block type's `color`.
 *
 * It goes round corners, but never through a block whose shape closes it off. It reaches
 * AF_BOUNCE_RANGE from the surfaces that a lamp lights. */
#ifndef ALTFLUX_BOUNCE_H
#define ALTFLUX_BOUNCE_H

#include <altflux/base.h>

#define AF_BOUNCE_RANGE 15.0f /* blocks */
#define AF_MAX_BOUNCING_LIGHTS 64

typedef struct AfBounceSettings {
    float strength; /* 1, the default, is what diffuse surfaces give; 0 is off, and costs nothing */
    uint32_t lights; /* that bounce at once: those that matter most to the view. 24 by default */
} AfBounceSettings;

#endif
