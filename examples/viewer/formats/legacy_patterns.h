/* How each numeric block id spells its modern state.
 *
 * A pattern is text with choices in braces. Each starts with a hexadecimal mask, which picks bits
 * of the variant (legacy_ids.h) as a number. "{c}" writes that number. "{c:a|b|c}" writes the word
 * with that number, or the first word where that one is empty or missing. */
#ifndef FORMATS_LEGACY_PATTERNS_H
#define FORMATS_LEGACY_PATTERNS_H

#include <stdint.h>

/* NULL for an id that the game never used. */
const char *legacy_pattern(uint32_t id);

#endif
