/* Motes that drift in the world and show where a beam catches them. */
#ifndef ALTFLUX_DUST_H
#define ALTFLUX_DUST_H

#include <altflux/base.h>

typedef struct AfDustSettings {
    float amount;   /* 1 by default, at most 4; 0 is off */
    float distance; /* motes fade out at this many blocks from the camera, at most 32 */
} AfDustSettings;

#endif
