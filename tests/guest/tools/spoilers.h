/* Awkward GL state that a game may have left, one item at a time. */
#ifndef GUEST_SPOILERS_H
#define GUEST_SPOILERS_H

#include <stdbool.h>
#include <stddef.h>

/* Makes the GL objects that spoilers bind. Returns how many spoilers suit the current context. */
size_t Spoilers_prepare(void);

/* Spoils one item, or mends it to GL's initial value. Returns its name. The framebuffer bound for
 * drawing is left, since it says what to light. */
const char *Spoilers_set(size_t which, bool spoiled);
void Spoilers_setAll(bool spoiled);

#endif
