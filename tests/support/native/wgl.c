#include "support/native/native.h"

#include "support/expect.h"

#include <stdlib.h>
#include <windows.h>

/* From WGL_ARB_create_context and WGL_ARB_create_context_profile. */
enum {
    CONTEXT_MAJOR_VERSION = 0x2091,
    CONTEXT_MINOR_VERSION = 0x2092,
    CONTEXT_FLAGS = 0x2094,
    CONTEXT_PROFILE_MASK = 0x9126,
    CONTEXT_DEBUG_BIT = 1,
    CONTEXT_CORE_BIT = 1,
    CONTEXT_COMPATIBILITY_BIT = 2
};

typedef HGLRC(WINAPI *CreateContext)(HDC device, HGLRC shared, const int *attributes);

struct NativeContext {
    HWND window; /* never shown */
    HGLRC handle;
};

static void require(bool succeeded, const char *step) {
    if (!succeeded) {
        print_error("These tests need OpenGL over WGL: %s failed (%lu)\n", step, GetLastError());
        exit(EXIT_FAILURE);
    }
}

/* The function that makes a modern context can only be found through an old one. */
static HGLRC create_handle(HDC device, GlProfile profile) {
    const int mask = profile == PROFILE_CORE ? CONTEXT_CORE_BIT : CONTEXT_COMPATIBILITY_BIT;
    const int attributes[][2] = {{CONTEXT_MAJOR_VERSION, 3},
                                 {CONTEXT_MINOR_VERSION, 3},
                                 {CONTEXT_PROFILE_MASK, mask},
                                 {CONTEXT_FLAGS, CONTEXT_DEBUG_BIT},
                                 {0, 0}};
    HGLRC old = wglCreateContext(device);
    require(old && wglMakeCurrent(device, old), "wglCreateContext");
    const CreateContext create = (CreateContext)NativeContext_load("wglCreateContextAttribsARB");
    HGLRC handle = create ? create(device, NULL, (const int *)attributes) : NULL;
    require(handle && wglMakeCurrent(device, handle), "wglCreateContextAttribsARB");
    wglDeleteContext(old);
    return handle;
}

NativeContext *NativeContext_create(GlProfile profile) {
    const PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format,
                                          .nVersion = 1,
                                          .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                          .cColorBits = 24};
    HWND window = CreateWindowA("STATIC", "", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    require(window != NULL, "CreateWindow");
    HDC device = GetDC(window);
    require(SetPixelFormat(device, ChoosePixelFormat(device, &format), &format), "SetPixelFormat");

    NativeContext *context = must_allocate(1, sizeof *context);
    *context = (NativeContext){window, create_handle(device, profile)};
    return context;
}

void NativeContext_destroy(NativeContext *context) {
    wglMakeCurrent(NULL, NULL);
    wglDeleteContext(context->handle);
    DestroyWindow(context->window);
    free(context);
}

/* wglGetProcAddress does not know the functions of OpenGL 1.1. */
AfGlFunction NativeContext_load(const char *name) {
    const PROC found = wglGetProcAddress(name);
    return (AfGlFunction)(found ? found : GetProcAddress(GetModuleHandleA("opengl32.dll"), name));
}
