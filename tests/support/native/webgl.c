#include "support/native/native.h"

#include "support/expect.h"

#include <emscripten/html5.h>
#include <stdlib.h>

struct NativeContext {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle;
};

NativeContext *NativeContext_create(GlProfile profile) {
    (void)profile;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    NativeContext *context = must_allocate(1, sizeof *context);
    context->handle = emscripten_webgl_create_context("canvas", &attributes);
    if (emscripten_webgl_make_context_current(context->handle) != EMSCRIPTEN_RESULT_SUCCESS) {
        print_error("These tests need a browser with WebGL 2\n");
        exit(EXIT_FAILURE);
    }
    return context;
}

void NativeContext_destroy(NativeContext *context) {
    emscripten_webgl_destroy_context(context->handle);
    free(context);
}

AfGlFunction NativeContext_load(const char *name) {
    return (AfGlFunction)emscripten_webgl_get_proc_address(name);
}
