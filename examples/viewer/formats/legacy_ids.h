/* The numeric block ids and data values of Java Edition 1.12 and before, as modern block states. */
#ifndef FORMATS_LEGACY_IDS_H
#define FORMATS_LEGACY_IDS_H

#include "formats/block_state.h"

/* A variant is a block's data value in its low four bits. The bits above hold what the old format
 * kept in another place, and are 0 where that is unknown:
 * - a door: bits 0 to 2 are its lower half's, bit 3 is its own, bits 4 and 5 are its upper half's
 *   bits 0 and 1; a tall plant likewise;
 * - a bed, a banner or a skull: 1 + the colour or type in its tile entity. */
enum { LEGACY_IDS = 256, LEGACY_DATA_VALUES = 16, LEGACY_VARIANTS = 32 * LEGACY_DATA_VALUES };

/* Writes a state, not always in canonical form. False for an id that the game never used. A data
 * value that means nothing gives the block's first kind. */
bool legacy_state_text(uint32_t id, uint32_t variant, char text[BLOCK_STATE_TEXT_BYTES]);

bool legacy_has_two_halves(uint32_t id);

/* The member of the block's tile entity that belongs in its variant, or NULL. */
const char *legacy_tile_entity_member(uint32_t id);

#endif
