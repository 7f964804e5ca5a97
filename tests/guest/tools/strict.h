/* A driver that gives no more than the specification promises, and refuses what Mesa forgives. It
 * also has some switches that Mesa's software drivers lack. SPY_STRICT is laid over it. */
#ifndef GUEST_STRICT_H
#define GUEST_STRICT_H

#include "support/gl_context.h"

typedef struct StrictQuirks {
    bool hides_stencil; /* as a window may, whose depth has stencil bits that nobody asked for */
    bool refuses_depth_blits;
    bool hides_its_name; /* so that the library does for it what it does for a GPU */
} StrictQuirks;

AfGlFunction Strict_load(const char *name);
void Strict_setQuirks(StrictQuirks quirks);

/* Whether the specification allows a blit between the framebuffers that are bound. */
bool Strict_allowsBlit(const GLint from[4], const GLint to[4], GLbitfield mask);

/* Depth bounds and both kinds of conservative rasterisation. They change no pixel. */
void Strict_setExtraSwitches(bool on);
int Strict_countExtraSwitchesOn(void);
enum { STRICT_EXTRA_SWITCHES = 3 };

#endif
