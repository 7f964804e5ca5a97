/* How shut in the air is. A barn is dustier and hazier than a field. */
#ifndef ALTFLUX_ENCLOSURE_H
#define ALTFLUX_ENCLOSURE_H

#include <altflux/base.h>

typedef struct AfEnclosureSettings {
    float easing_seconds; /* the time in which a light's air goes 63% of the way to a new value */
} AfEnclosureSettings;

/* From 0 in a field to 1 in a closed room; also good for reverb. Not eased. Like the other queries,
 * it reads the blocks it needs at once, and makes no GL call. */
AF_API float AfEnclosure_at(LightRenderer *renderer, AfPosition place);

#endif
