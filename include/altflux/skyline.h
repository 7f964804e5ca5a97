/* Where the open sky begins. */
#ifndef ALTFLUX_SKYLINE_H
#define ALTFLUX_SKYLINE_H

#include <altflux/base.h>

/* One more than the y of the column's highest block that keeps daylight out, or the source's min_y
 * if it has none. Leaves and glass let daylight in. */
AF_API int32_t AfSkyline_height(LightRenderer *renderer, int32_t x, int32_t z);

#endif
