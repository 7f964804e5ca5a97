#include "support/gl_context.h"

#include "support/dirty_memory.h"
#include "support/expect.h"
#include "support/native/native.h"

#include <stdlib.h>
#include <string.h>

struct GlContext {
    NativeContext *native;
    int faults;
};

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

static bool version_starts_with(const char *start) {
    const PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)NativeContext_load("glGetString");
    return strncmp((const char *)get_string(GL_VERSION), start, strlen(start)) == 0;
}

bool GlContext_isEs(void) {
    return version_starts_with(GL_ES_PREFIX);
}

/* WebGL has no debug output, so there the error flag is all that tells. */
static void listen_to_driver(GlContext *context) {
    if (GLAD_GL_KHR_debug) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        (GlContext_isEs() ? glDebugMessageCallbackKHR : glDebugMessageCallback)(on_debug_message,
                                                                                context);
    }
}

GlContext *GlContext_create(GlProfile profile) {
    GlContext *context = must_allocate(1, sizeof *context);
    context->native = NativeContext_create(profile);
    const int version = (GlContext_isEs() ? gladLoadGLES2 : gladLoadGL)(NativeContext_load);
    const char *wanted = getenv(GL_VERSION_VARIABLE);
    if (version == 0 || (wanted && !version_starts_with(wanted))) {
        print_error("The context is %s, and not what the tests asked for\n",
                    version != 0 ? (const char *)glGetString(GL_VERSION) : "of no use");
        exit(EXIT_FAILURE);
    }
    listen_to_driver(context);
    return context;
}

void GlContext_destroy(GlContext *context) {
    NativeContext_destroy(context->native);
    free(context);
}

AfGlLoader GlContext_loader(void) {
    return DirtyMemory_load;
}

const char *GlContext_shaderStart(void) {
    return GlContext_isEs() ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                            : "#version 330\n";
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
