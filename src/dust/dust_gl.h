/* Draws the motes. */
#ifndef AF_DUST_DUST_GL_H
#define AF_DUST_DUST_GL_H

#include "dust/dust.h"
#include "gl/device.h"

void af_dust_draw(const Dust *dust, Device *device, const DrawTarget *sprites);

#endif
