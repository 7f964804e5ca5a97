#include "gl/context.h"

#include <string.h>

enum { LOWEST_MAJOR = 4, LOWEST_MINOR = 1 };

typedef struct Loading {
    AfGlLoader loader;
    const char *missing; /* a function that is needed, and that it did not find */
} Loading;

static GLADapiproc load_noting_misses(void *user, const char *name) {
    Loading *loading = user;
    const GLADapiproc function = loading->loader(name);
    const bool is_optional = strstr(name, "ClipControl") || strstr(name, "TextureBarrier");
    if (!function && !is_optional) {
        loading->missing = name;
    }
    return function;
}

AfResult af_context_init(Context *context, Host *host, AfGlLoader loader) {
    *context = (Context){.host = host};
    if (!loader) {
        return af_report(host, AF_INVALID_ARGUMENT, "gl_loader is NULL");
    }
    GladGLContext *gl = &context->gl;
    Loading loading = {loader, NULL};
    const int version = gladLoadGLContextUserPtr(gl, load_noting_misses, &loading);
    if (version == 0) {
        return af_report(host, AF_UNSUPPORTED_GL,
                         "gl_loader found no OpenGL: is a context current on this thread?");
    }
    if (version < GLAD_MAKE_VERSION(LOWEST_MAJOR, LOWEST_MINOR)) {
        return af_report(host, AF_UNSUPPORTED_GL, "OpenGL %d.%d is needed, and the context is %s",
                         LOWEST_MAJOR, LOWEST_MINOR, (const char *)gl->GetString(GL_VERSION));
    }
    if (loading.missing) {
        return af_report(host, AF_UNSUPPORTED_GL, "gl_loader did not find %s", loading.missing);
    }

    gl->GetIntegerv(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, &context->unit_count);
    gl->GetIntegerv(GL_MAX_VERTEX_OUTPUT_COMPONENTS, &context->vertex_output_components);
    GLint profile = 0;
    gl->GetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    context->is_compatibility = (profile & GL_CONTEXT_CORE_PROFILE_BIT) == 0;
    if (context->is_compatibility) {
        context->pixel_transfer = (void(GLAD_API_PTR *)(GLenum, GLfloat))loader("glPixelTransferf");
        context->is_compatibility = context->pixel_transfer != NULL;
    }
    context->texture_barrier = gl->TextureBarrier ? gl->TextureBarrier : gl->TextureBarrierNV;
    return AF_OK;
}
