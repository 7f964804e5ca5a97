/* The sun and the moon, from the time of day. */
#ifndef AF_LIGHTMAP_SUN_PATH_H
#define AF_LIGHTMAP_SUN_PATH_H

#include <altflux/lightmap_state.h>

/* Whichever is above the horizon. `rain` is the present level. */
AfSun af_world_sun(const AfLightmapInputs *inputs, float partial_tick, float rain);

#endif
