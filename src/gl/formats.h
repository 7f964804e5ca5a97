/* Finding out what a framebuffer holds. Nothing here changes any state. */
#ifndef AF_GL_FORMATS_H
#define AF_GL_FORMATS_H

#include "gl/context.h"

typedef struct Format {
    GLenum sized;   /* what a copy should have; GL_NONE if the buffer is absent or of no use */
    GLenum sibling; /* the same with alpha if it has none, and the other way round */
    GLenum buffer;  /* for glReadBuffer */
    int32_t bits;   /* of red, or of depth */
    bool is_float, is_srgb;
} Format;

/* Of the framebuffer that is bound for drawing. `buffer` is its first draw buffer. */
Format af_color_format(const Context *context, GLenum buffer, bool is_window);
Format af_depth_format(const Context *context, bool is_window);
bool af_is_attached_as_depth(const Context *context, GLuint texture);

/* Of the textures that are attached to the framebuffer that is bound for reading. */
Format af_color_texture_format(const Context *context);
Format af_depth_texture_format(const Context *context);

static inline bool af_format_has_stencil(GLenum sized) {
    return sized == GL_DEPTH24_STENCIL8 || sized == GL_DEPTH32F_STENCIL8;
}

#endif
