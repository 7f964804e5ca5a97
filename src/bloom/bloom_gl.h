/* Draws the sprites of glows and lenses. */
#ifndef AF_BLOOM_BLOOM_GL_H
#define AF_BLOOM_BLOOM_GL_H

#include "bloom/bloom.h"
#include "gl/device.h"

/* Discs and glare go into the sprite layer, and halos into the air. */
void af_bloom_draw_discs(const Bloom *bloom, Device *device, const DrawTarget *sprites);
void af_bloom_draw_halos(const Bloom *bloom, Device *device, const DrawTarget *air);

#endif
