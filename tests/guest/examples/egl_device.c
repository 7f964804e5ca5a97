/* The viewer finds a driver that lacks Mesa's surfaceless platform, as NVIDIA's may. */
#include "draw/gl_objects.h"
#include "headless/context.h"
#include "support/expect.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

static EGLenum last_platform;

/* This takes the place of EGL's own, for the viewer's code that is linked in here. */
EGLDisplay EGLAPIENTRY eglGetPlatformDisplay(EGLenum platform, void *native_display,
                                             const EGLAttrib *attrib_list) {
    (void)attrib_list;
    const PFNEGLGETPLATFORMDISPLAYEXTPROC real =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    last_platform = platform;
    return platform == EGL_PLATFORM_SURFACELESS_MESA ? EGL_NO_DISPLAY
                                                     : real(platform, native_display, NULL);
}

/* And this the place of the viewer's, which would need its generated loader. */
bool gl_load(AfGlLoader loader, Problem *problem) {
    (void)problem;
    return ((PFNGLGETSTRINGPROC)loader("glGetString"))(GL_VERSION) != NULL;
}

static void without_the_surfaceless_platform_a_device_is_used(void **state) {
    (void)state;
    Problem problem = {0};
    assert_true(context_open(&problem));
    assert_int_equal(last_platform, EGL_PLATFORM_DEVICE_EXT);
    context_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_the_surfaceless_platform_a_device_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
