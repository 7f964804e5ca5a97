#include "headless/gl_meter.h"

#include "clock.h"
#include "headless/context.h"
#include "heap.h"

#include <glad/gl.h>
#include <string.h>

/* glad's callbacks carry no pointer of ours. */
static GlUsage usage;
static bool is_running;

static void before_call(const char *name, GLADapiproc function, int argument_count, ...) {
    (void)name;
    (void)function;
    (void)argument_count;
    if (is_running) {
        usage.calls++;
        usage.driver_ms -= clock_ms();
    }
}

static void after_call(void *result, const char *name, GLADapiproc function, int argument_count,
                       ...) {
    (void)result;
    (void)name;
    (void)function;
    (void)argument_count;
    if (is_running) {
        usage.driver_ms += clock_ms();
    }
}

/* While glad's debugging is installed, each of its pointers leads to a wrapper that runs the two
 * callbacks. */
static AfGlFunction find_wrapper(const char *name) {
    static const struct {
        const char *name;
        const void *pointer;
    } FUNCTIONS[] = {
#define GL_FUNCTION(function) {#function, &glad_debug_##function},
#include "gl_functions.inc"
    };
    AfGlFunction wrapper = NULL;
    gladInstallGLDebug();
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        if (strcmp(FUNCTIONS[i].name, name) == 0) {
            memcpy(&wrapper, FUNCTIONS[i].pointer, sizeof wrapper);
        }
    }
    gladUninstallGLDebug();
    return wrapper;
}

AfGlFunction gl_meter_load(const char *name) {
    gladSetGLPreCallback(before_call);
    gladSetGLPostCallback(after_call);
    const AfGlFunction wrapper = find_wrapper(name);
    return wrapper ? wrapper : context_load(name);
}

void gl_meter_start(void) {
    usage = (GlUsage){0};
    is_running = true;
}

GlUsage gl_meter_stop(void) {
    is_running = false;
    return usage;
}
