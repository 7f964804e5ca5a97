/* Light that takes many rays for each surface, and so is traced at one pixel in `stride` each way.
 * The other pixels are NaN. The pictures belong to the game's album. */
#ifndef REFERENCE_SURFACES_H
#define REFERENCE_SURFACES_H

#include "reference/lighting.h"

/* As Reference_light. */
Traced Surfaces_light(Game *game, int stride);

/* What AF_SHOW_BOUNCE should show at a strength of 1: one diffuse bounce off blocks,
 * path traced. */
const Picture *Surfaces_bounce(Game *game, int stride);

/* What AF_SHOW_SUN should show within the sun's reach. */
Traced Surfaces_sun(Game *game, int stride);
/* For each pixel, how many blocks of the view ray are in the sun, times its tint. */
const Picture *Surfaces_sunlitAir(Game *game, int stride);

/* The sum of absolute errors over the sum of the reference, where that is not NaN. */
double summed_error(const Picture *reference, const Picture *picture);

#endif
