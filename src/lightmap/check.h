/* Checks of what a game hands the lightmap. Each tells the log of the first field at fault. */
#ifndef AF_LIGHTMAP_CHECK_H
#define AF_LIGHTMAP_CHECK_H

#include "base/host.h"

#include <altflux/lightmap_state.h>
#include <altflux/lightmap_texture.h>

AfResult af_lightmap_check_info(Host *host, const AfLightmapInfo *info);
AfResult af_lightmap_check_inputs(Host *host, const AfLightmapInputs *inputs);
AfResult af_lightmap_check_draw(Host *host, const AfLightmapDraw *draw, AfLightmapFormat format);

#endif
