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

/* An attachment of the framebuffer that is bound for drawing, or for reading. */
typedef struct Attachment {
    const GladGLContext *gl;
    GLenum framebuffer, name;
} Attachment;

static GLint ask(Attachment attachment, GLenum question) {
    GLint answer = 0;
    attachment.gl->GetFramebufferAttachmentParameteriv(attachment.framebuffer, attachment.name,
                                                       question, &answer);
    return answer;
}

/* Any other question about an absent attachment is an error. */
static bool exists(Attachment attachment) {
    return ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE;
}

static Format match(const KnownFormat *known, size_t count, Attachment attachment, GLint bits,
                    bool has_extra) {
    const GLint type =
        bits > 0 ? ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) : GL_NONE;
    Format format = {.buffer = attachment.name, .bits = bits, .is_float = type == GL_FLOAT};
    for (size_t i = 0; i < count; i++) {
        if (known[i].type == (GLenum)type && known[i].bits == bits) {
            format.sized = has_extra ? known[i].with_extra : known[i].plain;
            format.sibling = has_extra ? known[i].plain : known[i].with_extra;
        }
    }
    return format;
}

static Format color_format_of(Attachment attachment) {
    const bool has_alpha = ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0;
    Format format = match(colors, AF_COUNT_OF(colors), attachment,
                          ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE), has_alpha);
    format.is_srgb =
        format.bits == 8 && ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    if (format.is_srgb) {
        format.sized = has_alpha ? GL_SRGB8_ALPHA8 : GL_SRGB8;
        format.sibling = has_alpha ? GL_SRGB8 : GL_SRGB8_ALPHA8;
    }
    return format;
}

static Format depth_format_of(Attachment depth, Attachment stencil) {
    return match(
        depths, AF_COUNT_OF(depths), depth, ask(depth, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
        stencil.name != GL_NONE && ask(stencil, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0);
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

Format af_color_format(const Context *context, GLenum buffer, bool is_window) {
    const bool has_sides = is_window && af_context_has(context, HAS_DESKTOP_GL);
    Attachment attachment = {&context->gl, GL_DRAW_FRAMEBUFFER,
                             has_sides ? window_attachment(buffer) : buffer};
    bool is_there = attachment.name != GL_NONE && exists(attachment);
    /* With a single buffer, such as a pbuffer's, some drivers still call it the back. */
    if (attachment.name == GL_BACK_LEFT && !is_there) {
        attachment.name = GL_FRONT_LEFT;
        is_there = exists(attachment);
    }
    return is_there ? color_format_of(attachment) : (Format){0};
}

Format af_depth_format(const Context *context, bool is_window) {
    const Attachment depth = {&context->gl, GL_DRAW_FRAMEBUFFER,
                              is_window ? GL_DEPTH : GL_DEPTH_ATTACHMENT};
    Attachment stencil = depth;
    if (is_window) {
        stencil.name = GL_STENCIL;
        stencil.name = exists(stencil) ? GL_STENCIL : GL_NONE;
    }
    return exists(depth) ? depth_format_of(depth, stencil) : (Format){0};
}

bool af_is_attached_as_depth(const Context *context, GLuint texture) {
    const Attachment depth = {&context->gl, GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT};
    return ask(depth, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE &&
           (GLuint)ask(depth, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) == texture;
}

Format af_color_texture_format(const Context *context) {
    return color_format_of((Attachment){&context->gl, GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0});
}

Format af_depth_texture_format(const Context *context) {
    const Attachment depth = {&context->gl, GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT};
    return depth_format_of(depth, depth);
}
