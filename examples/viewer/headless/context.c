#include "headless/context.h"

#include "draw/gl_objects.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

enum { MOST_DEVICES = 16 };

static bool make_current(EGLDisplay display) {
    static const EGLint ATTRIBUTES[][2] = {
        {EGL_CONTEXT_MAJOR_VERSION, 4},
        {EGL_CONTEXT_MINOR_VERSION, 1},
        {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT},
        {EGL_NONE, EGL_NONE}};
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) {
        return false;
    }
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, (const EGLint *)ATTRIBUTES);
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

/* NVIDIA's driver has this platform, and may lack Mesa's surfaceless one. */
static bool make_current_on_a_device(void) {
    const PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (!query_devices || !query_devices(MOST_DEVICES, devices, &count)) {
        return false;
    }
    for (EGLint i = 0; i < count; i++) {
        if (make_current(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL))) {
            return true;
        }
    }
    return false;
}

bool context_open(Problem *problem) {
    if (!make_current(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)) &&
        !make_current_on_a_device()) {
        return FAIL(problem, "no driver offers OpenGL 4.1 over EGL with no window (error 0x%x)",
                    (unsigned)eglGetError());
    }
    return gl_load(context_load, problem);
}

/* The display stays open: closing it unloads the driver, whose caches then look like leaks. */
void context_close(void) {
    EGLDisplay display = eglGetCurrentDisplay();
    EGLContext context = eglGetCurrentContext();
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

AfGlFunction context_load(const char *name) {
    return eglGetProcAddress(name);
}
