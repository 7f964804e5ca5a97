/* The version of these headers, and that of the library which a program runs with. */
#ifndef ALTFLUX_VERSION_H
#define ALTFLUX_VERSION_H

#include <altflux/base.h>

#define AF_VERSION_MAJOR 0
#define AF_VERSION_MINOR 2
#define AF_VERSION_PATCH 0

typedef struct AfVersion {
    uint32_t major, minor, patch;
} AfVersion;

/* Until 1.0 the structs may change with each minor version, so a program that loads the library by
 * hand should compare `major` and `minor` with the macros. */
AF_API AfVersion AfVersion_linked(void);

#endif
