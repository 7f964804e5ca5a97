/* Finding out what the framebuffer that is bound for drawing holds. Neither call changes
 * any state. */
#ifndef AF_GL_FORMATS_H
#define AF_GL_FORMATS_H

#include "gl/context.h"

typedef struct Format {
    GLenum sized;  /* what a copy must have; GL_NONE if the buffer is absent or of no use */
    GLenum buffer; /* for glReadBuffer */
    int32_t bits;  /* of red, or of depth */
    bool is_float, is_srgb;
    bool has_stencil; /* in the same texels as the depth */
} Format;

/* Of draw buffer 0. */
Format af_color_format(const GladGLContext *gl, bool is_window);
Format af_depth_format(const GladGLContext *gl, bool is_window);

#endif
