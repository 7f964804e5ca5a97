#include "gl/formats.h"

typedef struct KnownFormat {
    GLenum type;
    GLint bits;
    GLenum plain, with_extra; /* alpha for colour, and stencil for depth */
} KnownFormat;

static const KnownFormat colors[] = {
    {GL_UNSIGNED_NORMALIZED, 8, GL_RGB8, GL_RGBA8},
    {GL_UNSIGNED_NORMALIZED, 10, GL_RGB10, GL_RGB10_A2},
    {GL_UNSIGNED_NORMALIZED, 16, GL_RGB16, GL_RGBA16},
    {GL_UNSIGNED_NORMALIZED, 5, GL_RGB565, GL_RGB5_A1},
    {GL_UNSIGNED_NORMALIZED, 4, GL_RGB4, GL_RGBA4},
    {GL_FLOAT, 11, GL_R11F_G11F_B10F, GL_NONE},
    {GL_FLOAT, 16, GL_RGB16F, GL_RGBA16F},
    {GL_FLOAT, 32, GL_RGB32F, GL_RGBA32F},
};

static const KnownFormat depths[] = {
    {GL_UNSIGNED_NORMALIZED, 16, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT16},
    {GL_UNSIGNED_NORMALIZED, 24, GL_DEPTH_COMPONENT24, GL_DEPTH24_STENCIL8},
    {GL_UNSIGNED_NORMALIZED, 32, GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT32},
    {GL_FLOAT, 32, GL_DEPTH_COMPONENT32F, GL_DEPTH32F_STENCIL8},
};

static GLint ask(const GladGLContext *gl, GLenum attachment, GLenum question) {
    GLint answer = 0;
    gl->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, question, &answer);
    return answer;
}

/* Any other question about an absent attachment is an error. */
static bool exists(const GladGLContext *gl, GLenum attachment) {
    return ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE;
}

static Format match(const KnownFormat *known, size_t count, GLint type, GLint bits,
                    bool has_extra) {
    Format format = {.bits = bits, .is_float = type == GL_FLOAT};
    for (size_t i = 0; i < count; i++) {
        if (known[i].type == (GLenum)type && known[i].bits == bits) {
            format.sized = has_extra ? known[i].with_extra : known[i].plain;
        }
    }
    return format;
}

/* A window's draw buffer may name several buffers. This is the first of them. */
static GLenum window_attachment(GLenum buffer) {
    switch (buffer) {
    case GL_BACK:
        return GL_BACK_LEFT;
    case GL_RIGHT:
        return GL_FRONT_RIGHT;
    case GL_FRONT:
    case GL_LEFT:
    case GL_FRONT_AND_BACK:
        return GL_FRONT_LEFT;
    default:
        return buffer;
    }
}

Format af_color_format(const GladGLContext *gl, bool is_window) {
    GLint buffer = GL_NONE;
    gl->GetIntegerv(GL_DRAW_BUFFER0, &buffer);
    GLenum attachment = is_window ? window_attachment((GLenum)buffer) : (GLenum)buffer;
    /* With a single buffer, such as a pbuffer's, some drivers still call it the back. */
    if (attachment == GL_BACK_LEFT && !exists(gl, attachment)) {
        attachment = GL_FRONT_LEFT;
    }
    if (attachment == GL_NONE || !exists(gl, attachment)) {
        return (Format){0};
    }
    Format format = match(colors, AF_COUNT_OF(colors),
                          ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE),
                          ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE),
                          ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0);
    format.buffer = attachment;
    format.is_srgb = ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    format.sized = format.is_srgb ? GL_SRGB8_ALPHA8 : format.sized;
    return format;
}

Format af_depth_format(const GladGLContext *gl, bool is_window) {
    const GLenum attachment = is_window ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
    if (!exists(gl, attachment)) {
        return (Format){0};
    }
    const bool has_stencil =
        is_window ? exists(gl, GL_STENCIL) &&
                        ask(gl, GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0
                  : ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
    Format format = match(depths, AF_COUNT_OF(depths),
                          ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE),
                          ask(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE), has_stencil);
    format.has_stencil =
        format.sized == GL_DEPTH24_STENCIL8 || format.sized == GL_DEPTH32F_STENCIL8;
    return format;
}
