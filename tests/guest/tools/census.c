#include "guest/tools/census.h"

#include "support/expect.h"
#include "support/gl_context.h"

enum { HIGHEST_NAME = 20000 }; /* drivers hand names out from 1 upward */

static long texture_bytes(GLuint texture) {
    static const GLenum channels[] = {GL_TEXTURE_RED_SIZE,   GL_TEXTURE_GREEN_SIZE,
                                      GL_TEXTURE_BLUE_SIZE,  GL_TEXTURE_ALPHA_SIZE,
                                      GL_TEXTURE_DEPTH_SIZE, GL_TEXTURE_STENCIL_SIZE};
    static const GLenum sides[] = {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_DEPTH};
    long bits = 0;
    GLint value = 0;
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        glGetTextureLevelParameteriv(texture, 0, channels[i], &value);
        bits += value;
    }
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        glGetTextureLevelParameteriv(texture, 0, sides[i], &value);
        bits *= value;
    }
    return bits / 8;
}

static long renderbuffer_bytes(GLuint renderbuffer) {
    const long bytes_per_sample = 4;
    GLint width = 0;
    GLint height = 0;
    GLint samples = 0;
    glGetNamedRenderbufferParameteriv(renderbuffer, GL_RENDERBUFFER_WIDTH, &width);
    glGetNamedRenderbufferParameteriv(renderbuffer, GL_RENDERBUFFER_HEIGHT, &height);
    glGetNamedRenderbufferParameteriv(renderbuffer, GL_RENDERBUFFER_SAMPLES, &samples);
    return bytes_per_sample * width * height * (samples > 0 ? samples : 1);
}

static long buffer_bytes(GLuint buffer) {
    GLint bytes = 0;
    glGetNamedBufferParameteriv(buffer, GL_BUFFER_SIZE, &bytes);
    return bytes;
}

Census Census_take(void) {
    Census census = {0};
    for (GLuint name = 1; name <= HIGHEST_NAME; name++) {
        census.objects += glIsTexture(name) + glIsRenderbuffer(name) + glIsBuffer(name) +
                          glIsFramebuffer(name) + glIsVertexArray(name) + glIsSampler(name) +
                          glIsProgram(name) + glIsShader(name) + glIsQuery(name);
        census.bytes += glIsTexture(name) ? texture_bytes(name) : 0;
        census.bytes += glIsRenderbuffer(name) ? renderbuffer_bytes(name) : 0;
        census.bytes += glIsBuffer(name) ? buffer_bytes(name) : 0;
    }
    return census;
}

void Census_expect(Census expected) {
    const Census census = Census_take();
    assert_near(census.objects, expected.objects, 0);
    assert_near(census.bytes, expected.bytes, 0);
}
