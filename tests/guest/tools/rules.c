#include "guest/tools/rules.h"

#include "support/expect.h"
#include "support/gl_context.h"

#include <string.h>

/* All that 4.1 promises. */
enum {
    TEXTURE_UNITS = 16,
    UNIFORM_BLOCK_BYTES = 16384,
    UNIFORM_ALIGNMENT = 256,
    SIDE_2D = 16384,
    SIDE_3D = 2048
};

static int breaches;
static bool is_after_barrier; /* since the game's texture was attached */

static void require(bool holds, const char *rule) {
    if (!holds) {
        print_error("OpenGL 4.1 requires that %s\n", rule);
        breaches++;
    }
}

static GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/* 0 where nothing is attached. */
static GLint attached(GLenum target, GLenum attachment, GLenum property) {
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

static bool formats_match(GLenum read, GLenum drawn) {
    static const GLenum properties[] = {
        GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE,       GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
        GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE,     GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE,
        GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING};
    bool match = true;
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        match &= attached(GL_READ_FRAMEBUFFER, read, properties[i]) ==
                 attached(GL_DRAW_FRAMEBUFFER, drawn, properties[i]);
    }
    return match;
}

static bool reads_samples(void) {
    const GLint drawn = integer(GL_DRAW_FRAMEBUFFER_BINDING);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)integer(GL_READ_FRAMEBUFFER_BINDING));
    const bool has_samples = integer(GL_SAMPLE_BUFFERS) > 0;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)drawn);
    return has_samples;
}

/* `values` are the two rectangles and then the mask. */
static void check_blit(const GLint *values) {
    const GLbitfield mask = (GLbitfield)values[8];
    if (mask & GL_DEPTH_BUFFER_BIT) {
        require(formats_match(GL_DEPTH_ATTACHMENT, GL_DEPTH_ATTACHMENT),
                "a depth blit is between equal formats");
    }
    if (reads_samples() || integer(GL_SAMPLE_BUFFERS) > 0) {
        require(memcmp(&values[0], &values[4], 4 * sizeof *values) == 0,
                "a multisampled blit is between equal rectangles");
        require(!(mask & GL_COLOR_BUFFER_BIT) || formats_match((GLenum)integer(GL_READ_BUFFER),
                                                               (GLenum)integer(GL_DRAW_BUFFER0)),
                "a multisampled blit is between equal formats");
    }
}

static bool is_drawn_to(GLenum attachment, GLint texture) {
    const GLenum target = GL_DRAW_FRAMEBUFFER;
    return attached(target, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE &&
           attached(target, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) == texture;
}

static void check_sampler(GLuint program, const char *name) {
    GLint unit = 0;
    glGetUniformiv(program, glGetUniformLocation(program, name), &unit);
    require(unit < TEXTURE_UNITS, "a stage needs at most 16 texture units");
    const GLint active = integer(GL_ACTIVE_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    const GLint texture = integer(GL_TEXTURE_BINDING_2D);
    glActiveTexture((GLenum)active);
    require(!is_drawn_to(GL_DEPTH_ATTACHMENT, texture), "attached depth is not sampled");
    require(is_after_barrier || !is_drawn_to(GL_COLOR_ATTACHMENT0, texture),
            "attached colour is not sampled without a barrier");
}

static void check_draw(void) {
    const GLuint program = (GLuint)integer(GL_CURRENT_PROGRAM);
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[128];
        GLint size = 0;
        GLenum type = GL_NONE;
        glGetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        if (type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_SHADOW || type == GL_INT_SAMPLER_2D ||
            type == GL_UNSIGNED_INT_SAMPLER_2D) {
            check_sampler(program, name);
        }
    }
    glGetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        GLint bytes = 0;
        glGetActiveUniformBlockiv(program, i, GL_UNIFORM_BLOCK_DATA_SIZE, &bytes);
        require(bytes <= UNIFORM_BLOCK_BYTES, "a uniform block is at most 16 KiB");
    }
}

/* The first `count` arguments, which are all as wide as an int. */
static const GLint *take(va_list arguments, GLint *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        values[i] = va_arg(arguments, GLint);
    }
    return values;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

void Rules_watch(const char *function, va_list arguments) {
    GLint values[9] = {0};
    if (starts_with(function, "glTextureBarrier")) {
        is_after_barrier = true;
    } else if (starts_with(function, "glFramebufferTexture2D")) {
        is_after_barrier = false;
    } else if (strstr(function, "DrawArrays") || strstr(function, "DrawElements")) {
        check_draw();
    } else if (starts_with(function, "glBlitFramebuffer")) {
        check_blit(take(arguments, values, 9));
    } else if (starts_with(function, "glTexImage2D")) {
        take(arguments, values, 5);
        require(values[3] <= SIDE_2D && values[4] <= SIDE_2D, "a texture is at most 16,384 a side");
    } else if (starts_with(function, "glTexImage3D")) {
        take(arguments, values, 6);
        require(values[3] <= SIDE_3D && values[4] <= SIDE_3D && values[5] <= SIDE_3D,
                "a 3D texture is at most 2,048 a side");
    } else if (starts_with(function, "glBindBufferRange")) {
        take(arguments, values, 3);
        require(va_arg(arguments, GLintptr) % UNIFORM_ALIGNMENT == 0,
                "a uniform block starts on a multiple of 256 bytes");
    }
}

int Rules_takeBreaches(void) {
    const int count = breaches;
    breaches = 0;
    return count;
}
