#include "guest/tools/spoilers.h"

#include "guest/tools/snapshot.h"
#include "support/expect.h"

enum { INDICES = 8, TEXTURE_UNITS = 20, BUFFER_BYTES = 1024 };

static const GLenum TEXTURE_TARGETS[] = {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D,
                                         GL_TEXTURE_BUFFER, GL_TEXTURE_RECTANGLE};

typedef struct Spoiler Spoiler;
typedef void (*Setter)(const Spoiler *spoiler, bool spoiled);

struct Spoiler {
    Setter set;
    GlName name;
    float bad, good;
};

static struct {
    GLuint buffer, textures[COUNT_OF(TEXTURE_TARGETS)], sampler, framebuffer, renderbuffer,
        pipeline;
} objects;

static float value_of(const Spoiler *spoiler, bool spoiled) {
    return spoiled ? spoiler->bad : spoiler->good;
}

static void set_switch(const Spoiler *spoiler, bool spoiled) {
    (value_of(spoiler, spoiled) != 0 ? glEnable : glDisable)(spoiler->name.value);
}

/* On for some indices only, which a plain glEnable or glDisable would flatten. */
static void set_indexed_switch(const Spoiler *spoiler, bool spoiled) {
    for (GLuint index = 0; index < INDICES; index++) {
        const bool is_on = spoiled && index % 2 == (GLuint)spoiler->bad;
        (is_on ? glEnablei : glDisablei)(spoiler->name.value, index);
    }
}

static void set_pixel_store(const Spoiler *spoiler, bool spoiled) {
    glPixelStoref(spoiler->name.value, value_of(spoiler, spoiled));
}

static void set_pixel_transfer(const Spoiler *spoiler, bool spoiled) {
    glPixelTransferf(spoiler->name.value, value_of(spoiler, spoiled));
}

static void set_clamp(const Spoiler *spoiler, bool spoiled) {
    glClampColor(spoiler->name.value, (GLenum)value_of(spoiler, spoiled));
}

static void set_buffer(const Spoiler *spoiler, bool spoiled) {
    glBindBuffer(spoiler->name.value, spoiled ? objects.buffer : 0);
}

static void set_indexed_value(GLenum name, GLuint index, bool spoiled) {
    const GLint step = (GLint)index + 1;
    const GLboolean writes = spoiled ? GL_FALSE : GL_TRUE;
    const GLuint buffer = spoiled ? objects.buffer : 0;
    if (name == GL_VIEWPORT) { /* the game sets its own anew */
        glViewportIndexedf(index, 3.5f, (float)step, 5, 7);
    } else if (name == GL_DEPTH_RANGE) { /* the first is the level's own, and is heeded */
        glDepthRangeIndexed(index + 1, spoiled ? 0.875 : 0, spoiled ? step / 16.0 : 1);
    } else if (name == GL_COLOR_WRITEMASK) {
        glColorMaski(index, writes, index % 2 == 1 || writes, writes, writes);
    } else if (name == GL_BLEND_SRC_RGB) {
        glBlendFuncSeparatei(index, index % 2 ? GL_DST_COLOR : GL_ZERO, GL_SRC_COLOR, GL_DST_ALPHA,
                             GL_CONSTANT_ALPHA);
    } else if (name == GL_BLEND_EQUATION_RGB) {
        glBlendEquationSeparatei(index, spoiled ? GL_FUNC_SUBTRACT : GL_FUNC_ADD,
                                 spoiled && index % 2 ? GL_MIN : GL_FUNC_ADD);
    } else if (name == GL_UNIFORM_BUFFER_START && spoiled) {
        glBindBufferRange(GL_UNIFORM_BUFFER, index, buffer, BUFFER_BYTES / 2, 16L * step);
    } else {
        glBindBufferBase(GL_UNIFORM_BUFFER, index, buffer);
    }
}

static void set_indexed(const Spoiler *spoiler, bool spoiled) {
    for (GLuint index = 0; index < INDICES; index++) {
        set_indexed_value(spoiler->name.value, index, spoiled);
    }
    glBindBuffer(GL_UNIFORM_BUFFER, 0);
}

static void set_units(const Spoiler *spoiler, bool spoiled) {
    const GLenum target = spoiler->name.value;
    GLuint texture = 0;
    for (size_t i = 0; i < COUNT_OF(objects.textures); i++) {
        texture = TEXTURE_TARGETS[i] == target ? objects.textures[i] : texture;
    }
    for (GLuint unit = 0; unit < TEXTURE_UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        if (target == GL_SAMPLER) {
            glBindSampler(unit, spoiled ? objects.sampler : 0);
        } else {
            glBindTexture(target, spoiled ? texture : 0);
        }
    }
    glActiveTexture(spoiled ? GL_TEXTURE7 : GL_TEXTURE0);
}

static void set_binding(const Spoiler *spoiler, bool spoiled) {
    if (spoiler->name.value == GL_READ_FRAMEBUFFER) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, spoiled ? objects.framebuffer : 0);
    } else if (spoiler->name.value == GL_RENDERBUFFER) {
        glBindRenderbuffer(GL_RENDERBUFFER, spoiled ? objects.renderbuffer : 0);
    } else if (spoiler->name.value == GL_VERTEX_ARRAY) {
        glBindVertexArray(0);
    } else {
        glUseProgram(0);
        glBindProgramPipeline(spoiled ? objects.pipeline : 0);
    }
}

static void set_mode(const Spoiler *spoiler, bool spoiled) {
    const GLenum mode = (GLenum)value_of(spoiler, spoiled);
    switch (spoiler->name.value) {
    case GL_POLYGON_MODE:
        glPolygonMode(GL_FRONT_AND_BACK, mode);
        break;
    case GL_BACK:
        glPolygonMode(GL_BACK, mode);
        break;
    case GL_CULL_FACE_MODE:
        glCullFace(mode);
        break;
    case GL_FRONT_FACE:
        glFrontFace(mode);
        break;
    case GL_DEPTH_FUNC:
        glDepthFunc(mode);
        break;
    case GL_DEPTH_WRITEMASK:
        glDepthMask((GLboolean)mode);
        break;
    case GL_PROVOKING_VERTEX:
        glProvokingVertex(mode);
        break;
    case GL_BLEND_EQUATION:
        glBlendEquation(GLAD_GL_KHR_blend_equation_advanced ? mode : GL_FUNC_ADD);
        break;
    default:
        glClipControl(GL_LOWER_LEFT, mode);
    }
}

/* clang-format off */
#define ON(name) {set_switch, {#name, name}, 1, 0}
#define SPOIL(setter, name, bad, good) {setter, {#name, name}, bad, good}
#define APPLY(setter, name) {setter, {#name, name}, 0, 0}

static const Spoiler COMMON[] = {
    ON(GL_STENCIL_TEST), ON(GL_DEPTH_CLAMP), ON(GL_DITHER), ON(GL_FRAMEBUFFER_SRGB),
    ON(GL_COLOR_LOGIC_OP), ON(GL_RASTERIZER_DISCARD), ON(GL_PRIMITIVE_RESTART),
    ON(GL_PRIMITIVE_RESTART_FIXED_INDEX), ON(GL_POLYGON_OFFSET_FILL), ON(GL_POLYGON_SMOOTH),
    ON(GL_PROGRAM_POINT_SIZE), ON(GL_SAMPLE_COVERAGE), ON(GL_SAMPLE_MASK), ON(GL_SAMPLE_SHADING),
    ON(GL_SAMPLE_ALPHA_TO_COVERAGE), ON(GL_SAMPLE_ALPHA_TO_ONE),
    ON(GL_CLIP_DISTANCE0), ON(GL_CLIP_DISTANCE7),
    SPOIL(set_switch, GL_MULTISAMPLE, 0, 1),
    SPOIL(set_switch, GL_DEPTH_TEST, 0, 1),
    SPOIL(set_indexed_switch, GL_BLEND, 0, 0),
    SPOIL(set_indexed_switch, GL_BLEND, 1, 0),
    SPOIL(set_indexed_switch, GL_SCISSOR_TEST, 1, 0),
    SPOIL(set_indexed_switch, GL_SCISSOR_TEST, 0, 0),
    SPOIL(set_mode, GL_POLYGON_MODE, GL_LINE, GL_FILL),
    SPOIL(set_mode, GL_CULL_FACE_MODE, GL_FRONT_AND_BACK, GL_BACK),
    SPOIL(set_mode, GL_FRONT_FACE, GL_CW, GL_CCW),
    SPOIL(set_mode, GL_DEPTH_FUNC, GL_NEVER, GL_LESS),
    SPOIL(set_mode, GL_DEPTH_WRITEMASK, GL_FALSE, GL_TRUE),
    SPOIL(set_mode, GL_PROVOKING_VERTEX, GL_FIRST_VERTEX_CONVENTION, GL_LAST_VERTEX_CONVENTION),
    SPOIL(set_mode, GL_BLEND_EQUATION, GL_MULTIPLY_KHR, GL_FUNC_ADD),
    SPOIL(set_mode, GL_CLIP_DEPTH_MODE, GL_ZERO_TO_ONE, GL_NEGATIVE_ONE_TO_ONE),
    SPOIL(set_pixel_store, GL_UNPACK_ALIGNMENT, 8, 4),
    SPOIL(set_pixel_store, GL_UNPACK_ROW_LENGTH, 3, 0),
    SPOIL(set_pixel_store, GL_UNPACK_IMAGE_HEIGHT, 3, 0),
    SPOIL(set_pixel_store, GL_UNPACK_SKIP_PIXELS, 1, 0),
    SPOIL(set_pixel_store, GL_UNPACK_SKIP_ROWS, 1, 0),
    SPOIL(set_pixel_store, GL_UNPACK_SKIP_IMAGES, 1, 0),
    SPOIL(set_pixel_store, GL_UNPACK_SWAP_BYTES, 1, 0),
    SPOIL(set_pixel_store, GL_PACK_ROW_LENGTH, 3, 0),
    APPLY(set_indexed, GL_VIEWPORT),
    APPLY(set_indexed, GL_DEPTH_RANGE),
    APPLY(set_indexed, GL_COLOR_WRITEMASK),
    APPLY(set_indexed, GL_BLEND_SRC_RGB),
    APPLY(set_indexed, GL_BLEND_EQUATION_RGB),
    APPLY(set_indexed, GL_UNIFORM_BUFFER_BINDING),
    APPLY(set_indexed, GL_UNIFORM_BUFFER_START),
    APPLY(set_binding, GL_READ_FRAMEBUFFER),
    APPLY(set_binding, GL_RENDERBUFFER),
    APPLY(set_binding, GL_VERTEX_ARRAY),
    APPLY(set_binding, GL_PROGRAM_PIPELINE),
    APPLY(set_buffer, GL_ARRAY_BUFFER),
    APPLY(set_buffer, GL_UNIFORM_BUFFER),
    APPLY(set_buffer, GL_PIXEL_UNPACK_BUFFER),
    APPLY(set_buffer, GL_PIXEL_PACK_BUFFER),
    APPLY(set_buffer, GL_COPY_READ_BUFFER),
    APPLY(set_buffer, GL_COPY_WRITE_BUFFER),
    APPLY(set_buffer, GL_TEXTURE_BUFFER),
    APPLY(set_units, GL_TEXTURE_2D),
    APPLY(set_units, GL_TEXTURE_2D_ARRAY),
    APPLY(set_units, GL_TEXTURE_3D),
    APPLY(set_units, GL_TEXTURE_BUFFER),
    APPLY(set_units, GL_TEXTURE_RECTANGLE),
    APPLY(set_units, GL_SAMPLER)};

static const Spoiler LEGACY[] = {
    ON(GL_ALPHA_TEST), ON(GL_POLYGON_STIPPLE), ON(GL_FOG), ON(GL_LIGHTING), ON(GL_POINT_SPRITE),
    ON(GL_POINT_SMOOTH),
    SPOIL(set_mode, GL_BACK, GL_POINT, GL_FILL),
    SPOIL(set_clamp, GL_CLAMP_FRAGMENT_COLOR, GL_TRUE, GL_FIXED_ONLY),
    SPOIL(set_pixel_transfer, GL_MAP_COLOR, 1, 0),
    SPOIL(set_pixel_transfer, GL_RED_SCALE, 0, 1),
    SPOIL(set_pixel_transfer, GL_GREEN_BIAS, 0.5f, 0),
    SPOIL(set_pixel_transfer, GL_BLUE_SCALE, 2, 1),
    SPOIL(set_pixel_transfer, GL_ALPHA_BIAS, -1, 0),
    SPOIL(set_pixel_transfer, GL_DEPTH_SCALE, 0.5f, 1)};
/* clang-format on */

/* These do nothing until their switch is on. */
static void set_traps(void) {
    static const GLubyte no_pixels[32 * 32 / 8] = {0};
    glStencilFunc(GL_NEVER, 1, 1);
    glLogicOp(GL_INVERT);
    glPolygonOffsetClampEXT(500, 1.0e6f, 0.75f);
    glSampleCoverage(0.25f, GL_FALSE);
    glSampleMaski(0, 1);
    glMinSampleShading(1);
    glBlendColor(0.5f, 0.25f, 0.75f, 0.5f);
    glScissor(1, 2, 3, 4);
    if (context_is_legacy()) {
        glAlphaFunc(GL_NEVER, 0.5f);
        glPolygonStipple(no_pixels);
    }
}

static size_t spoiler_count(void) {
    return COUNT_OF(COMMON) + (context_is_legacy() ? COUNT_OF(LEGACY) : 0);
}

size_t Spoilers_prepare(void) {
    glCreateBuffers(1, &objects.buffer);
    glNamedBufferData(objects.buffer, BUFFER_BYTES, NULL, GL_STATIC_DRAW);
    for (size_t i = 0; i < COUNT_OF(objects.textures); i++) {
        glCreateTextures(TEXTURE_TARGETS[i], 1, &objects.textures[i]);
    }
    glCreateSamplers(1, &objects.sampler); /* it wants mipmaps, which leaves textures incomplete */
    glSamplerParameteri(objects.sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(objects.sampler, GL_TEXTURE_COMPARE_FUNC, GL_NEVER);
    glCreateFramebuffers(1, &objects.framebuffer);
    glCreateRenderbuffers(1, &objects.renderbuffer);
    glCreateProgramPipelines(1, &objects.pipeline);
    set_traps();
    return spoiler_count();
}

const char *Spoilers_set(size_t which, bool spoiled) {
    const Spoiler *spoiler =
        which < COUNT_OF(COMMON) ? &COMMON[which] : &LEGACY[which - COUNT_OF(COMMON)];
    spoiler->set(spoiler, spoiled);
    return spoiler->name.text;
}

void Spoilers_setAll(bool spoiled) {
    for (size_t which = 0; which < spoiler_count(); which++) {
        Spoilers_set(which, spoiled);
    }
}
