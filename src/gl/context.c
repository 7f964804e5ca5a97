#include "gl/context.h"

#include "gpu_data/buffer_pool.h"

#include <ctype.h>
#include <string.h>

#define ES_PREFIX "OpenGL ES"

typedef struct Loading {
    AfGlLoader loader;
    const char *missing; /* a function that is needed, and that it did not find */
} Loading;

/* An extension's function ends in its vendor's capitals, unless a later version took it in.
 * Emscripten leaves out what WebGL lacks, and the library calls none of that. */
static bool is_optional(const char *name) {
    static const char *const parts[] = {"ClipControl", "TextureBarrier", "PolygonOffsetClamp",
                                        "Map",         "Unmap",          "Pointerv"};
    const size_t length = strlen(name);
    bool found =
        isupper((unsigned char)name[length - 1]) && isupper((unsigned char)name[length - 2]);
    for (size_t i = 0; i < AF_COUNT_OF(parts); i++) {
        found = found || strstr(name, parts[i]);
    }
    return found;
}

static GLADapiproc load_noting_misses(void *user, const char *name) {
    Loading *loading = user;
    const GLADapiproc function = loading->loader(name);
    if (!function && !is_optional(name)) {
        loading->missing = name;
    }
    return function;
}

#define FALL_BACK(function, other) (gl->function = gl->function ? gl->function : gl->other)

/* Gives the functions of extensions the names that they have in later versions. */
static void promote_extensions(GladGLContext *gl) {
    FALL_BACK(BlendFuncSeparatei, BlendFuncSeparateiARB);
    FALL_BACK(BlendEquationSeparatei, BlendEquationSeparateiARB);
    FALL_BACK(BlendEquationi, BlendEquationiARB);
    FALL_BACK(BlendFuncSeparatei, BlendFuncSeparateiOES);
    FALL_BACK(BlendEquationSeparatei, BlendEquationSeparateiOES);
    FALL_BACK(BlendEquationi, BlendEquationiOES);
    FALL_BACK(ColorMaski, ColorMaskiOES);
    FALL_BACK(Enablei, EnableiOES);
    FALL_BACK(Disablei, DisableiOES);
    FALL_BACK(IsEnabledi, IsEnablediOES);
    FALL_BACK(ViewportIndexedfv, ViewportIndexedfvOES);
    FALL_BACK(ScissorIndexedv, ScissorIndexedvOES);
    FALL_BACK(ClipControl, ClipControlEXT);
    FALL_BACK(PolygonOffsetClamp, PolygonOffsetClampEXT);
    FALL_BACK(TextureBarrier, TextureBarrierNV);
}

static Capabilities capability_if(bool holds, Capability capability) {
    return holds ? (Capabilities)capability : 0U;
}

/* Older contexts are left out, so that this driver still tests the way that all others take. */
static Capabilities llvmpipe_capabilities(const GladGLContext *gl) {
    const char *renderer = (const char *)gl->GetString(GL_RENDERER);
    const char *version = (const char *)gl->GetString(GL_VERSION);
    if (!gl->VERSION_4_1 || !renderer || strncmp(renderer, "llvmpipe", strlen("llvmpipe")) != 0) {
        return 0;
    }
    return HAS_LLVMPIPE | capability_if(strstr(version, " Mesa 22.") != NULL, HAS_SLOW_UNIFORMS);
}

static Capabilities desktop_capabilities(const Context *context, int version) {
    const GladGLContext *gl = &context->gl;
    const GLint profile = af_context_integer(context, GL_CONTEXT_PROFILE_MASK);
    const GLint buffer_texels = af_context_integer(context, GL_MAX_TEXTURE_BUFFER_SIZE);
    return HAS_DESKTOP_GL | HAS_FLOAT_TARGETS | HAS_FLOAT32_FILTERING | HAS_SRGB_SWITCH |
           HAS_CLIP_DISTANCES | HAS_DEPTH_CLAMP | HAS_SAMPLE_MASK |
           capability_if(!(profile & GL_CONTEXT_CORE_PROFILE_BIT), HAS_LEGACY_STATE) |
           capability_if(buffer_texels >= POOL_MAX_ROWS * POOL_ROW_WORDS, HAS_BUFFER_TEXTURES) |
           llvmpipe_capabilities(gl) | capability_if(gl->EXT_depth_bounds_test, HAS_DEPTH_BOUNDS) |
           capability_if(gl->VERSION_4_0 || gl->ARB_sample_shading, HAS_SAMPLE_SHADING) |
           capability_if(version >= GLAD_MAKE_VERSION(4, 3), HAS_COMPUTE_STAGE);
}

static Capabilities es_capabilities(const GladGLContext *gl) {
    return capability_if(gl->ES_VERSION_3_1, HAS_SAMPLE_MASK) |
           capability_if(gl->ES_VERSION_3_2 || gl->EXT_color_buffer_float, HAS_FLOAT_TARGETS) |
           capability_if(gl->OES_texture_float_linear, HAS_FLOAT32_FILTERING) |
           capability_if(gl->EXT_sRGB_write_control, HAS_SRGB_SWITCH) |
           capability_if(gl->EXT_clip_cull_distance, HAS_CLIP_DISTANCES) |
           capability_if(gl->EXT_depth_clamp, HAS_DEPTH_CLAMP) |
           capability_if(gl->ES_VERSION_3_2 || gl->OES_sample_shading, HAS_SAMPLE_SHADING);
}

static Dialect dialect_of(const GladGLContext *gl) {
    if (gl->ES_VERSION_3_0) {
        return gl->ES_VERSION_3_1 ? GLSL_310_ES : GLSL_300_ES;
    }
    if (gl->VERSION_4_1) {
        return GLSL_410;
    }
    return gl->ARB_gpu_shader5 ? GLSL_330_WITH_GPU_SHADER5 : GLSL_330;
}

static void find_capabilities(Context *context, AfGlLoader loader, int version) {
    const GladGLContext *gl = &context->gl;
    context->capabilities =
        (gl->ES_VERSION_3_0 ? es_capabilities(gl) : desktop_capabilities(context, version)) |
        capability_if(gl->NV_conservative_raster, HAS_NV_CONSERVATIVE_RASTER) |
        capability_if(gl->INTEL_conservative_rasterization, HAS_INTEL_CONSERVATIVE_RASTER);
    if (af_context_has(context, HAS_LEGACY_STATE)) {
        context->pixel_transfer = (void(GLAD_API_PTR *)(GLenum, GLfloat))loader("glPixelTransferf");
        context->capabilities &= ~capability_if(!context->pixel_transfer, HAS_LEGACY_STATE);
    }
    context->dialect = dialect_of(gl);
    context->texture_barrier = gl->TextureBarrier;
    context->unit_count = af_context_integer(context, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    context->draw_buffer_count = af_context_integer(context, GL_MAX_DRAW_BUFFERS);
    context->largest_texture_side = af_context_integer(context, GL_MAX_TEXTURE_SIZE);
}

AfResult af_context_init(Context *context, Host *host, AfGlLoader loader) {
    *context = (Context){.host = host};
    if (!loader) {
        return af_report(host, AF_INVALID_ARGUMENT, "gl_loader is NULL");
    }
    const PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)loader("glGetString");
    const char *name = get_string ? (const char *)get_string(GL_VERSION) : NULL;
    if (!name) {
        return af_report(host, AF_UNSUPPORTED_GL,
                         "gl_loader found no OpenGL: is a context current on this thread?");
    }
    const bool is_es = strncmp(name, ES_PREFIX, strlen(ES_PREFIX)) == 0;
    Loading loading = {loader, NULL};
    const int version = (is_es ? gladLoadGLES2ContextUserPtr : gladLoadGLContextUserPtr)(
        &context->gl, load_noting_misses, &loading);
    if (!context->gl.VERSION_3_3 && !context->gl.ES_VERSION_3_0) {
        return af_report(host, AF_UNSUPPORTED_GL,
                         "OpenGL 3.3 or OpenGL ES 3.0 is needed, and the context is %s", name);
    }
    if (loading.missing || version == 0) {
        return af_report(host, AF_UNSUPPORTED_GL, "gl_loader did not find %s",
                         loading.missing ? loading.missing : "the list of extensions");
    }
    promote_extensions(&context->gl);
    find_capabilities(context, loader, version);
    return AF_OK;
}
