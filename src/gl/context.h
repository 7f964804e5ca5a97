/* The library's private view of the game's GL context. */
#ifndef AF_GL_CONTEXT_H
#define AF_GL_CONTEXT_H

#include "base/host.h"

#include <glad/gl.h>

typedef struct Context {
    GladGLContext gl;
    Host *host;
    bool is_compatibility;
    void(GLAD_API_PTR *texture_barrier)(void);           /* NULL where there is none */
    void(GLAD_API_PTR *pixel_transfer)(GLenum, GLfloat); /* in a compatibility profile */
    GLint unit_count, vertex_output_components;
    uint64_t gpu_bytes;
    uint64_t bytes_uploaded;
} Context;

/* Changes no GL state. */
AfResult af_context_init(Context *context, Host *host, AfGlLoader loader);

#endif
