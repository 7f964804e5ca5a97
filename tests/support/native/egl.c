#include "support/native/native.h"

#include "support/expect.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>
#include <string.h>

struct NativeContext {
    EGLDisplay display;
    EGLContext handle;
};

static void require(bool succeeded, const char *step) {
    if (!succeeded) {
        print_error("These tests need OpenGL over surfaceless EGL: %s failed (0x%x)\n", step,
                    (unsigned)eglGetError());
        exit(EXIT_FAILURE);
    }
}

static EGLContext create_desktop(EGLDisplay display, GlProfile profile) {
    const EGLint mask = profile == PROFILE_CORE ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                                : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    const EGLint attributes[][2] = {{EGL_CONTEXT_MAJOR_VERSION, 3},
                                    {EGL_CONTEXT_MINOR_VERSION, 3},
                                    {EGL_CONTEXT_OPENGL_PROFILE_MASK, mask},
                                    {EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR},
                                    {EGL_NONE, EGL_NONE}};
    require(eglBindAPI(EGL_OPENGL_API), "eglBindAPI");
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, (const EGLint *)attributes);
}

static EGLContext create_es(EGLDisplay display) {
    const EGLint attributes[][2] = {{EGL_CONTEXT_MAJOR_VERSION, 3},
                                    {EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR},
                                    {EGL_NONE, EGL_NONE}};
    require(eglBindAPI(EGL_OPENGL_ES_API), "eglBindAPI");
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, (const EGLint *)attributes);
}

NativeContext *NativeContext_create(GlProfile profile) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    require(eglInitialize(display, NULL, NULL), "eglInitialize");
    const char *version = getenv(GL_VERSION_VARIABLE);
    const bool wants_es = version && strncmp(version, GL_ES_PREFIX, strlen(GL_ES_PREFIX)) == 0;
    EGLContext handle = wants_es ? create_es(display) : create_desktop(display, profile);
    require(handle != EGL_NO_CONTEXT, "eglCreateContext");
    require(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, handle), "eglMakeCurrent");

    NativeContext *context = must_allocate(1, sizeof *context);
    *context = (NativeContext){display, handle};
    return context;
}

/* The display stays open: closing it unloads the driver, whose caches then look like leaks. */
void NativeContext_destroy(NativeContext *context) {
    eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(context->display, context->handle);
    free(context);
}

AfGlFunction NativeContext_load(const char *name) {
    return eglGetProcAddress(name);
}
