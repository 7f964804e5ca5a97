#include "headless/context.h"

#include "draw/gl_objects.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

bool context_open(Problem *problem) {
    static const EGLint ATTRIBUTES[][2] = {
        {EGL_CONTEXT_MAJOR_VERSION, 4},
        {EGL_CONTEXT_MINOR_VERSION, 1},
        {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT},
        {EGL_NONE, EGL_NONE}};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) {
        return FAIL(problem, "no driver offers OpenGL over surfaceless EGL (error 0x%x)",
                    (unsigned)eglGetError());
    }
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, (const EGLint *)ATTRIBUTES);
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        return FAIL(problem, "the driver does not offer OpenGL 4.1 (EGL error 0x%x)",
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
