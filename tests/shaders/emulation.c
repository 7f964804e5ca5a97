/* What platform.glsl gives to old versions of GLSL agrees with what newer ones have built in. */
#include "support/expect.h"
#include "support/gl_context.h"

#include <stdio.h>

enum { SIDE = 64, SOURCE_BYTES = 16384, IMAGE_WIDTH = 5, IMAGE_HEIGHT = 3 };

static const char *const VERTEX_SHADER = "#version 410\n"
                                         "void main() { gl_Position = vec4(gl_VertexID & 1, "
                                         "gl_VertexID >> 1, 0, 0.25) - vec4(0.25, 0.25, 0, 0); }\n";

/* Each pixel has a number of its own. The first rows have none, one or all of the low bits set, and
 * the others have random ones. The coordinates reach past the image's edges. */
static const char *const INPUTS =
    "uniform sampler2D image;\n"
    "out vec4 agrees;\n"
    "ivec2 pixel = ivec2(gl_FragCoord.xy);\n"
    "uint mixed = uint(64 * pixel.y + pixel.x) * 2654435761u;\n"
    "uint bits = pixel.y < 2 ? (1u << (pixel.x & 31)) - uint(pixel.x >> 5) ^ uint(-pixel.y)\n"
    "                        : (mixed ^ mixed >> 15) * 2246822519u >> (pixel.y & 31);\n"
    "vec2 uv = gl_FragCoord.xy / 47.0 - 0.17;\n"
    "vec4 wide(int value) { return vec4(value); }\n"
    "vec4 wide(vec2 value) { return value.xyxy; }\n"
    "vec4 wide(vec4 value) { return value; }\n";

static void attach(GLuint program, GLenum stage, const char *const *pieces, GLsizei count) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, pieces, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void read_platform(char source[SOURCE_BYTES]) {
    FILE *file = fopen(PLATFORM_GLSL, "rb");
    assert_non_null(file);
    source[fread(source, 1, SOURCE_BYTES - 1, file)] = '\0';
    assert_true(feof(file));
    (void)fclose(file);
}

static void expect_agreement(const char *function, const char *arguments) {
    static char platform[SOURCE_BYTES];
    char test[1024];
    read_platform(platform);
    (void)snprintf(test, sizeof test,
                   "#ifndef %s\n#error it is not emulated\n#endif\n"
                   "vec4 emulated() { return wide(%s(%s)); }\n#undef %s\n"
                   "void main() { agrees = vec4(distance(emulated(), wide(%s(%s))) < 1.0e-6); }\n",
                   function, function, arguments, function, function, arguments);
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, &VERTEX_SHADER, 1);
    attach(program, GL_FRAGMENT_SHADER, (const char *[]){"#version 410\n", platform, INPUTS, test},
           4);
    glLinkProgram(program);
    glUseProgram(program);
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDeleteProgram(program);

    uint8_t agrees[SIDE * SIDE];
    glReadPixels(0, 0, SIDE, SIDE, GL_RED, GL_UNSIGNED_BYTE, agrees);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (agrees[i] != UINT8_MAX) {
            fail_msg("%s differs at pixel (%d, %d)", function, i % SIDE, i / SIDE);
        }
    }
}

static void set_up_drawing(void) {
    static const uint8_t texels[IMAGE_HEIGHT][IMAGE_WIDTH] = {
        {1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}, {11, 12, 13, 14, 15}};
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    glViewport(0, 0, SIDE, SIDE);
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, IMAGE_WIDTH, IMAGE_HEIGHT, 0, GL_RED, GL_UNSIGNED_BYTE,
                 texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void each_emulated_function_agrees_with_the_built_in(void **state) {
    (void)state;
    GlContext *context = GlContext_create(PROFILE_CORE);
    set_up_drawing();
    expect_agreement("textureGather", "image, uv");
    expect_agreement("findMSB", "bits");
    expect_agreement("findLSB", "bits");
    expect_agreement("bitCount", "bits");
    expect_agreement("unpackUnorm4x8", "bits");
    expect_agreement("unpackSnorm4x8", "bits");
    expect_agreement("unpackUnorm2x16", "bits");
    assert_int_equal(GlContext_takeFaults(context), 0);
    GlContext_destroy(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_emulated_function_agrees_with_the_built_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
