/* A loader whose functions count the calls made to them, and can time them. What is left of the
 * library's time is then its own. */
#ifndef VIEWER_HEADLESS_GL_METER_H
#define VIEWER_HEADLESS_GL_METER_H

#include <altflux/base.h>

typedef struct GlUsage {
    uint64_t calls;
    double driver_ms;
} GlUsage;

AfGlFunction gl_meter_load(const char *name);

/* Between these two, calls are counted and timed. */
void gl_meter_start(void);
GlUsage gl_meter_stop(void);

#endif
