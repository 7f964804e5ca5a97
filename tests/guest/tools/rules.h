/* Rules of OpenGL 4.1 that Mesa does not enforce and other drivers do. */
#ifndef GUEST_RULES_H
#define GUEST_RULES_H

#include <stdarg.h>

/* A SpyWatcher. It prints each breach. */
void Rules_watch(const char *function, va_list arguments);

/* How many there have been since the last call. */
int Rules_takeBreaches(void);

#endif
