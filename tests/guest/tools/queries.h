/* GL queries as expressions, for the tools that check the library's calls. */
#ifndef GUEST_QUERIES_H
#define GUEST_QUERIES_H

#include "support/gl_context.h"

static inline GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/* 0 where nothing is attached. */
static inline GLint attached(GLenum target, GLenum attachment, GLenum property) {
    GLint value = GL_NONE;
    if (attachment != GL_NONE) {
        glGetFramebufferAttachmentParameteriv(target, attachment,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &value);
    }
    if (value != GL_NONE) {
        glGetFramebufferAttachmentParameteriv(target, attachment, property, &value);
    }
    return value;
}

#endif
