#include "gl/texture.h"

#include "base/grid.h"
#include "gl/state.h"

#include <string.h>

enum { SHRINKING_FRAMES = 120 };

typedef struct Transfer {
    GLenum sized, layout, type;
    uint32_t bytes; /* of a texel */
} Transfer;

/* OpenGL ES wants these to suit the format even with no pixels. The first serves for the rest. */
static const Transfer transfers[] = {
    {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
    {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2},
    {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, 4},
    {GL_SRGB8, GL_RGB, GL_UNSIGNED_BYTE, 4},
    {GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2},
    {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4},
    {GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV, 4},
    {GL_R16F, GL_RED, GL_HALF_FLOAT, 2},
    {GL_RG16F, GL_RG, GL_HALF_FLOAT, 4},
    {GL_R32F, GL_RED, GL_FLOAT, 4},
    {GL_RG32F, GL_RG, GL_FLOAT, 8},
    {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8},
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

GLenum af_texture_target(const Texture *texture, const Context *context) {
    const GLenum target = af_unit_target(texture->unit);
    if (target == GL_TEXTURE_BUFFER && !af_context_has(context, HAS_BUFFER_TEXTURES)) {
        return GL_TEXTURE_2D;
    }
    return texture->shape.samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : target;
}

void af_texture_free(Texture *texture, Context *context) {
    context->gl.DeleteTextures(1, &texture->name);
    context->gpu_bytes -= bytes_of(texture->shape);
    *texture = (Texture){.unit = texture->unit, .is_smooth = texture->is_smooth};
}

void af_texture_bind(const Texture *texture, const Context *context) {
    af_state_bind_texture(context, texture->unit, af_texture_target(texture, context),
                          texture->name);
}

static void allocate(const Texture *texture, const Context *context) {
    const GladGLContext *gl = &context->gl;
    const TextureShape shape = texture->shape;
    const Transfer *transfer = transfer_of(shape.format);
    const GLenum target = af_texture_target(texture, context);
    if (target == GL_TEXTURE_2D_MULTISAMPLE) {
        gl->TexImage2DMultisample(target, shape.samples, shape.format, shape.width, shape.height,
                                  GL_TRUE);
        return;
    }
    af_state_borrow(context, STATE_UNPACKING | STATE_OTHER_UNPACKING);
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

Fit af_texture_try_fit(Texture *texture, Context *context, TextureShape shape) {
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
    texture->is_undefined = true;
    af_texture_bind(texture, context);
    allocate(texture, context);

    /* The error flag is the game's, so the size tells whether it worked. OpenGL ES 3.0 cannot be
     * asked, and there only the framebuffer around it tells. */
    GLint height =
        af_max(shape.width, shape.height) <= context->largest_texture_side ? shape.height : 0;
    if (gl->GetTexLevelParameteriv) {
        gl->GetTexLevelParameteriv(af_texture_target(texture, context), 0, GL_TEXTURE_HEIGHT,
                                   &height);
    }
    if (height == shape.height) {
        return FIT_RENEWED;
    }
    context->gpu_bytes -= bytes_of(shape);
    texture->shape.width = 0;
    return FIT_FAILED;
}

Fit af_texture_fit(Texture *texture, Context *context, TextureShape shape) {
    const Fit fit = af_texture_try_fit(texture, context, shape);
    if (fit == FIT_FAILED) {
        af_report(context->host, AF_OUT_OF_MEMORY, "the driver refused a texture of %d x %d",
                  (int)shape.width, (int)shape.height);
    }
    return fit;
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
    const bool is_array = af_texture_target(texture, context) == GL_TEXTURE_2D_ARRAY;
    const bool is_plain = !is_array && transfer->layout == GL_RGBA &&
                          transfer->type == GL_UNSIGNED_BYTE && size.x % 2 == 0;
    af_state_borrow(context, STATE_UNPACKING | STATE_PIXEL_TRANSFER |
                                 (is_plain ? 0U : STATE_OTHER_UNPACKING));
    if (is_array) {
        context->gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, first.x, first.y, first.z, size.x, size.y,
                                  size.z, transfer->layout, transfer->type, pixels);
    } else {
        context->gl.TexSubImage2D(af_texture_target(texture, context), 0, first.x, first.y, size.x,
                                  size.y, transfer->layout, transfer->type, pixels);
    }
    context->bytes_uploaded +=
        bytes_of((TextureShape){texture->shape.format, size.x, size.y, size.z, 0});
}

void af_texture_attach(const Texture *texture, const Context *context, GLenum attachment) {
    context->gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment,
                                     texture ? af_texture_target(texture, context) : GL_TEXTURE_2D,
                                     texture ? texture->name : 0, 0);
}

static bool bind_framebuffer(GLuint *framebuffer, const Context *context, const Texture *color,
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
    af_texture_attach(color, context, GL_COLOR_ATTACHMENT0);
    af_texture_attach(second_color, context, GL_COLOR_ATTACHMENT1);
    af_texture_attach(depth, context, GL_DEPTH_ATTACHMENT);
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

/* Passes draw only the part that is needed, and filters touch the texels around it. New memory may
 * hold NaNs there, which spread even with a weight of 0. */
static void clear_if_undefined(Texture *texture, Context *context, GLint buffer) {
    static const GLfloat zeros[4];
    if (!texture || !texture->is_undefined) {
        return;
    }
    texture->is_undefined = false;
    if (transfer_of(texture->shape.format)->type != GL_UNSIGNED_INT) {
        af_state_borrow(context, buffer > 0 ? STATE_SECOND_BUFFER : 0U);
        context->gl.ClearBufferfv(GL_COLOR, buffer, zeros);
    }
}

bool af_texture_draw_to(GLuint *framebuffer, Context *context, Texture *color,
                        Texture *second_color, const Texture *depth) {
    if (!bind_framebuffer(framebuffer, context, color, second_color, depth)) {
        return false;
    }
    clear_if_undefined(color, context, 0);
    clear_if_undefined(second_color, context, 1);
    return true;
}

void af_texture_blit(const Context *context, AfRect rect, GLbitfield buffers) {
    const GLint right = rect.x + rect.width;
    const GLint top = rect.y + rect.height;
    context->gl.BlitFramebuffer(rect.x, rect.y, right, top, rect.x, rect.y, right, top, buffers,
                                GL_NEAREST);
}
