#include "gl/texture.h"

#include "base/grid.h"

#include <string.h>

enum { SHRINKING_FRAMES = 120 };

typedef struct Transfer {
    GLenum sized, layout, type;
    uint32_t bytes; /* of a texel */
} Transfer;

/* The first serves for any colour format that is never uploaded. */
static const Transfer transfers[] = {
    {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    {GL_RGB16, GL_RGB, GL_UNSIGNED_SHORT, 8},
    {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8},
    {GL_RGB16F, GL_RGB, GL_HALF_FLOAT, 8},
    {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8},
    {GL_RGB32F, GL_RGB, GL_FLOAT, 16},
    {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
    {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
    {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16},
    {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2},
    {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
    {GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
    {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4},
    {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4},
    {GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8},
};

static const Transfer *transfer_of(GLenum format) {
    for (size_t i = 1; i < AF_COUNT_OF(transfers); i++) {
        if (transfers[i].sized == format) {
            return &transfers[i];
        }
    }
    return &transfers[0];
}

static uint64_t bytes_of(TextureShape shape) {
    return (uint64_t)shape.width * (uint64_t)shape.height * (uint64_t)af_max(shape.depth, 1) *
           (uint64_t)af_max(shape.samples, 1) * transfer_of(shape.format)->bytes;
}

GLenum af_texture_target(const Texture *texture) {
    return texture->shape.samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : af_unit_target(texture->unit);
}

void af_texture_free(Texture *texture, Context *context) {
    context->gl.DeleteTextures(1, &texture->name);
    context->gpu_bytes -= bytes_of(texture->shape);
    *texture = (Texture){.unit = texture->unit, .is_smooth = texture->is_smooth};
}

void af_texture_bind(const Texture *texture, const Context *context) {
    context->gl.ActiveTexture(GL_TEXTURE0 + texture->unit);
    context->gl.BindTexture(af_texture_target(texture), texture->name);
}

static void allocate(const Texture *texture, const GladGLContext *gl) {
    const TextureShape shape = texture->shape;
    const Transfer *transfer = transfer_of(shape.format);
    const GLenum target = af_texture_target(texture);
    if (target == GL_TEXTURE_2D_MULTISAMPLE) {
        gl->TexImage2DMultisample(target, shape.samples, shape.format, shape.width, shape.height,
                                  GL_TRUE);
        return;
    }
    if (target == GL_TEXTURE_2D_ARRAY) {
        gl->TexImage3D(target, 0, (GLint)shape.format, shape.width, shape.height, shape.depth, 0,
                       transfer->layout, transfer->type, NULL);
    } else {
        gl->TexImage2D(target, 0, (GLint)shape.format, shape.width, shape.height, 0,
                       transfer->layout, transfer->type, NULL);
    }
    gl->TexParameteri(target, GL_TEXTURE_MIN_FILTER, texture->is_smooth ? GL_LINEAR : GL_NEAREST);
    gl->TexParameteri(target, GL_TEXTURE_MAG_FILTER, texture->is_smooth ? GL_LINEAR : GL_NEAREST);
    gl->TexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Fit af_texture_fit(Texture *texture, Context *context, TextureShape shape) {
    const GladGLContext *gl = &context->gl;
    if (memcmp(&texture->shape, &shape, sizeof shape) == 0) {
        af_texture_bind(texture, context);
        return FIT_KEPT;
    }
    /* A name keeps its target for life. */
    if ((shape.samples > 0) != (texture->shape.samples > 0)) {
        af_texture_free(texture, context);
    }
    if (texture->name == 0) {
        gl->GenTextures(1, &texture->name);
    }
    context->gpu_bytes += bytes_of(shape) - bytes_of(texture->shape);
    texture->shape = shape;
    af_texture_bind(texture, context);
    allocate(texture, gl);

    /* The error flag is the game's, so the size tells whether it worked. */
    GLint height = 0;
    gl->GetTexLevelParameteriv(af_texture_target(texture), 0, GL_TEXTURE_HEIGHT, &height);
    if (height == shape.height) {
        return FIT_RENEWED;
    }
    context->gpu_bytes -= bytes_of(shape);
    texture->shape.width = 0;
    af_report(context->host, AF_OUT_OF_MEMORY, "the driver refused a texture of %d x %d",
              (int)shape.width, (int)shape.height);
    return FIT_FAILED;
}

Fit af_texture_fit_screen(Texture *texture, Context *context, TextureShape shape, uint32_t frame) {
    const TextureShape old = texture->shape;
    if (2 * bytes_of(shape) > bytes_of(old)) {
        texture->well_used_frame = frame;
    }
    if (old.format == shape.format && old.samples == shape.samples &&
        frame - texture->well_used_frame < SHRINKING_FRAMES) {
        shape.width = af_max(shape.width, old.width);
        shape.height = af_max(shape.height, old.height);
    }
    return af_texture_fit(texture, context, shape);
}

void af_texture_write(const Texture *texture, Context *context, AfCoord first, AfCoord size,
                      const void *pixels) {
    const Transfer *transfer = transfer_of(texture->shape.format);
    if (af_texture_target(texture) == GL_TEXTURE_2D_ARRAY) {
        context->gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, first.x, first.y, first.z, size.x, size.y,
                                  size.z, transfer->layout, transfer->type, pixels);
    } else {
        context->gl.TexSubImage2D(af_texture_target(texture), 0, first.x, first.y, size.x, size.y,
                                  transfer->layout, transfer->type, pixels);
    }
    context->bytes_uploaded +=
        bytes_of((TextureShape){texture->shape.format, size.x, size.y, size.z, 0});
}

bool af_texture_draw_to(GLuint *framebuffer, const Context *context, const Texture *color,
                        const Texture *second_color, const Texture *depth) {
    const GladGLContext *gl = &context->gl;
    if (*framebuffer != 0) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, *framebuffer);
        return true;
    }
    const GLenum buffers[] = {color ? GL_COLOR_ATTACHMENT0 : GL_NONE,
                              second_color ? GL_COLOR_ATTACHMENT1 : GL_NONE};
    gl->GenFramebuffers(1, framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, *framebuffer);
    gl->FramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, color ? color->name : 0, 0);
    gl->FramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1,
                           second_color ? second_color->name : 0, 0);
    gl->FramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth ? depth->name : 0, 0);
    gl->DrawBuffers(AF_COUNT_OF(buffers), buffers);
    gl->ReadBuffer(GL_NONE);
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        return true;
    }
    gl->DeleteFramebuffers(1, framebuffer);
    *framebuffer = 0;
    af_report(context->host, AF_OUT_OF_MEMORY,
              "the driver cannot draw to one of the library's own targets");
    return false;
}

void af_texture_blit(const Context *context, AfRect rect, GLbitfield buffers) {
    const GLint right = rect.x + rect.width;
    const GLint top = rect.y + rect.height;
    context->gl.BlitFramebuffer(rect.x, rect.y, right, top, rect.x, rect.y, right, top, buffers,
                                GL_NEAREST);
}
