#include "support/gl_context.h"

#include "support/expect.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>

struct GlContext {
    EGLDisplay display;
    EGLContext handle;
    int faults;
};

static void require(bool succeeded, const char *step) {
    if (!succeeded) {
        print_error("These tests need OpenGL 4.1 over surfaceless EGL: %s failed (0x%x)\n", step,
                    (unsigned)eglGetError());
        exit(EXIT_FAILURE);
    }
}

/* Only counts: failing a test here would jump out of the driver with its locks held. */
static void GLAD_API_PTR on_debug_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                          GLsizei length, const GLchar *message, const void *user) {
    (void)source;
    (void)id;
    (void)severity;
    (void)length;
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        print_error("OpenGL: %s\n", message);
        ((GlContext *)user)->faults++;
    }
}

static EGLContext create_handle(EGLDisplay display, GlProfile profile) {
    const EGLint mask = profile == PROFILE_CORE ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                                : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    const EGLint attributes[][2] = {{EGL_CONTEXT_MAJOR_VERSION, 4},
                                    {EGL_CONTEXT_MINOR_VERSION, 1},
                                    {EGL_CONTEXT_OPENGL_PROFILE_MASK, mask},
                                    {EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR},
                                    {EGL_NONE, EGL_NONE}};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, (const EGLint *)attributes);
}

GlContext *GlContext_create(GlProfile profile) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    require(eglInitialize(display, NULL, NULL), "eglInitialize");
    require(eglBindAPI(EGL_OPENGL_API), "eglBindAPI");
    EGLContext handle = create_handle(display, profile);
    require(handle != EGL_NO_CONTEXT, "eglCreateContext");
    require(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, handle), "eglMakeCurrent");
    require(gladLoadGL(eglGetProcAddress) != 0 && GLAD_GL_KHR_debug, "loading KHR_debug");

    GlContext *context = must_allocate(1, sizeof *context);
    context->display = display;
    context->handle = handle;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(on_debug_message, context);
    return context;
}

/* The display stays open: closing it unloads the driver, whose caches then look like leaks. */
void GlContext_destroy(GlContext *context) {
    eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(context->display, context->handle);
    free(context);
}

AfGlLoader GlContext_loader(void) {
    return eglGetProcAddress;
}

int GlContext_takeFaults(GlContext *context) {
    int faults = context->faults;
    context->faults = 0;
    for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError()) {
        print_error("OpenGL: error 0x%04x\n", error);
        faults++;
    }
    return faults;
}
