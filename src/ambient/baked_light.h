/* The game's own light at the corners of a section's blocks, as smooth lighting has it: the mean
 * over the blocks around each corner that are not opaque. */
#ifndef AF_AMBIENT_BAKED_LIGHT_H
#define AF_AMBIENT_BAKED_LIGHT_H

#include "blocks/block_cache.h"

#include "shared/layouts.h"

enum { BAKED_BRICK_CORNERS = BAKED_BRICK_SIDE * BAKED_BRICK_SIDE * BAKED_BRICK_SIDE };

bool af_baked_light_exists(BlockCache *cache, const Section *section);

/* Corners go in the order y, z, x, and have four bytes: a colour and its sky, or else the block and
 * sky levels, scaled to 0..255, of the corner and of the one above. */
void af_baked_light_corners(BlockCache *cache, const Section *section, uint8_t *corners);

#endif
