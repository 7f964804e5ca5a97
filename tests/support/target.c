#include "support/target.h"

#include "support/expect.h"

static bool has_stencil(GLenum format) {
    return format == GL_DEPTH24_STENCIL8 || format == GL_DEPTH32F_STENCIL8;
}

static bool is_float(GLenum format) {
    return format == GL_RGBA16F || format == GL_RGBA32F || format == GL_R11F_G11F_B10F ||
           format == GL_DEPTH_COMPONENT32F;
}

/* OpenGL ES wants a layout and a type that suit the format, even with no pixels to go with them. */
static GLenum layout_of(GLenum attachment, GLenum format) {
    if (attachment == GL_COLOR_ATTACHMENT0) {
        return format == GL_RGB8 || format == GL_R11F_G11F_B10F ? GL_RGB : GL_RGBA;
    }
    return has_stencil(format) ? GL_DEPTH_STENCIL : GL_DEPTH_COMPONENT;
}

static GLenum type_of(GLenum format) {
    switch (format) {
    case GL_DEPTH24_STENCIL8:
        return GL_UNSIGNED_INT_24_8;
    case GL_DEPTH32F_STENCIL8:
        return GL_FLOAT_32_UNSIGNED_INT_24_8_REV;
    case GL_DEPTH_COMPONENT16:
    case GL_DEPTH_COMPONENT24:
        return GL_UNSIGNED_INT;
    case GL_RGB10_A2:
        return GL_UNSIGNED_INT_2_10_10_10_REV;
    default:
        return is_float(format) ? GL_FLOAT : GL_UNSIGNED_BYTE;
    }
}

static GLuint attach_texture(TargetFormat format, GLenum attachment, GLenum storage) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)storage, format.width, format.height, 0,
                 layout_of(attachment, storage), type_of(storage), NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

static GLuint attach_renderbuffer(TargetFormat format, GLenum attachment, GLenum storage) {
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples > 1 ? format.samples : 0,
                                     storage, format.width, format.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

static GLuint attach(TargetFormat format, GLenum attachment, GLenum storage) {
    return format.samples == 0 ? attach_texture(format, attachment, storage)
                               : attach_renderbuffer(format, attachment, storage);
}

static bool same_format(TargetFormat a, TargetFormat b) {
    return a.width == b.width && a.height == b.height && a.color == b.color && a.depth == b.depth &&
           a.samples == b.samples;
}

bool Target_bind(Target *target, TargetFormat format) {
    if (same_format(target->format, format)) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        return false;
    }
    Target_release(target);
    target->format = format;
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->color = attach(format, GL_COLOR_ATTACHMENT0, format.color);
    target->depth = attach(
        format, has_stencil(format.depth) ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT,
        format.depth);
    assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    return true;
}

void Target_release(Target *target) {
    const GLuint attachments[] = {target->color, target->depth};
    glDeleteFramebuffers(1, &target->framebuffer);
    if (target->format.samples == 0) {
        glDeleteTextures(2, attachments);
    } else {
        glDeleteRenderbuffers(2, attachments);
    }
    *target = (Target){0};
}

/* OpenGL ES reads a fixed-point format only as bytes. */
static void read_colors(Picture *picture, GLenum format) {
    const bool as_bytes = GlContext_isEs() && !is_float(format);
    glReadPixels(0, 0, picture->width, picture->height, GL_RGBA,
                 as_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, picture->pixels);
    const uint8_t *bytes = (const uint8_t *)picture->pixels;
    for (int i = Picture_size(picture) * 4 - 1; as_bytes && i >= 0; i--) {
        picture->pixels[i / 4][i % 4] = (float)bytes[i] / UINT8_MAX;
    }
}

Picture *Target_read(const Target *target) {
    const int width = target->format.width;
    const int height = target->format.height;
    Target resolved = {0};
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (target->format.samples > 1) {
        TargetFormat single = target->format;
        single.samples = 1;
        Target_bind(&resolved, single);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved.framebuffer);
    }
    Picture *picture = Picture_create(width, height);
    read_colors(picture, target->format.color);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    Target_release(&resolved);
    return picture;
}

Picture *Target_readDepth(const Target *target) {
    Picture *picture = Picture_create(target->format.width, target->format.height);
    float *packed = (float *)picture->pixels;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, picture->width, picture->height, GL_DEPTH_COMPONENT, GL_FLOAT, packed);
    for (int i = Picture_size(picture) * 4 - 1; i >= 0; i--) {
        packed[i] = packed[i / 4];
    }
    return picture;
}
