/* The library's private view of the game's GL context.
 *
 * The floor is what OpenGL 3.3 core and OpenGL ES 3.0 share. Anything beyond it is either a
 * capability below, or a function in `gl` that may be NULL. */
#ifndef AF_CONTEXT_H
#define AF_CONTEXT_H

#include "base/host.h"
#include "gpu_data/dialect.h"

#include <glad/gl.h>

typedef enum Capability {
    HAS_DESKTOP_GL = 1 << 0,
    HAS_LEGACY_STATE = 1 << 1,    /* a compatibility profile */
    HAS_BUFFER_TEXTURES = 1 << 2, /* and they are long enough for the largest pool */
    HAS_FLOAT_TARGETS = 1 << 3,
    HAS_FLOAT32_FILTERING = 1 << 4,
    HAS_SRGB_SWITCH = 1 << 5, /* without it, all that is drawn into an sRGB format is encoded */
    HAS_CLIP_DISTANCES = 1 << 6,
    HAS_DEPTH_CLAMP = 1 << 7,
    HAS_DEPTH_BOUNDS = 1 << 8,
    HAS_SAMPLE_MASK = 1 << 9,
    HAS_SAMPLE_SHADING = 1 << 10,
    HAS_NV_CONSERVATIVE_RASTER = 1 << 11,
    HAS_INTEL_CONSERVATIVE_RASTER = 1 << 12,
    HAS_COMPUTE_STAGE = 1 << 13,
    HAS_LLVMPIPE = 1 << 14,     /* Mesa's software rasteriser, which saves little by a branch */
    HAS_SLOW_UNIFORMS = 1 << 15 /* a fragment shader reads a flat varying faster */
} Capability;

typedef uint32_t Capabilities;

typedef struct Context {
    GladGLContext gl;
    Host *host;
    struct State *state; /* of the game, while the library borrows the context */
    Capabilities capabilities;
    Dialect dialect;
    void(GLAD_API_PTR *texture_barrier)(void);           /* NULL where there is none */
    void(GLAD_API_PTR *pixel_transfer)(GLenum, GLfloat); /* in a compatibility profile */
    GLint unit_count, draw_buffer_count;
    GLint largest_texture_side; /* texels */
    uint64_t gpu_bytes;
    uint64_t bytes_uploaded;
} Context;

/* Changes no GL state. */
AfResult af_context_init(Context *context, Host *host, AfGlLoader loader);

static inline bool af_context_has(const Context *context, Capabilities all_of) {
    return (context->capabilities & all_of) == all_of;
}

static inline GLint af_context_integer(const Context *context, GLenum name) {
    GLint value = 0;
    context->gl.GetIntegerv(name, &value);
    return value;
}

#endif
