/* sample_lightmap.glsl, used as a game uses it. */
#include "fixture.h"

#include <stdio.h>

enum { SOURCE_BYTES = 4096 };

static void read_shader(const char *path, char text[SOURCE_BYTES]) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, SOURCE_BYTES - 1, file)] = '\0';
    assert_true(feof(file));
    assert_int_equal(fclose(file), 0);
}

static void attach_shader(GLuint program, GLenum stage, const char *const *pieces, GLsizei count) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, pieces, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* The file is included twice, as happens when two of a game's own includes need it. */
static GLuint link_probe(void) {
    char include[SOURCE_BYTES];
    read_shader(SHADER_DIR "/sample_lightmap.glsl", include);
    const char *vertex[] = {"#version 150\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }"};
    const char *fragment[] = {"#version 150\n", include, include,
                              "uniform sampler2D map; uniform vec2 levels; uniform int index;\n"
                              "out vec4 result;\n"
                              "void main() {\n"
                              "    result.rgb = sample_lightmap(map, levels);\n"
                              "    result.a = read_lightmap_value(map, index);\n"
                              "}\n"};
    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex, COUNT_OF(vertex));
    attach_shader(program, GL_FRAGMENT_SHADER, fragment, COUNT_OF(fragment));
    glLinkProgram(program);
    return program;
}

/* A shader that draws one float pixel from a lightmap whose alpha is far outside 0..1. */
typedef struct Probe {
    AfLightmapTexture *texture;
    GLuint program;
    float texels[AF_LIGHTMAP_SIDE][AF_LIGHTMAP_SIDE][4]; /* by sky level, then block level */
} Probe;

static void bind_one_float_pixel(void) {
    GLuint renderbuffer = 0;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, 1, 1);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    glViewport(0, 0, 1, 1);
}

static Probe open_probe(void) {
    Probe probe = {.texture = make_texture(AF_LIGHTMAP_RGBA32F,
                                           "float lightmap_alpha(int index, float given) {\n"
                                           "    return 3.0 * index - 100.0;\n"
                                           "}"),
                   .program = link_probe()};
    const AfLightmapInputs midnight = inputs_at(AF_DIMENSION_OVERWORLD, MIDNIGHT);
    assert_ok(AfLightmapTexture_draw(probe.texture,
                                     &(AfLightmapDraw){.info = settled_info(&midnight, 0)}));
    read_texels(probe.texture, GL_FLOAT, probe.texels);

    bind_one_float_pixel();
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glUseProgram(probe.program);
    return probe;
}

static void run_probe(const Probe *probe, float block, float sky, int index, float result[4]) {
    glUniform2f(glGetUniformLocation(probe->program, "levels"), block, sky);
    glUniform1i(glGetUniformLocation(probe->program, "index"), index);
    glDrawArrays(GL_POINTS, 0, 1);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, result);
}

/* Halfway between two texels, which may be the same one. */
static void assert_sample(const Probe *probe, float block, float sky, const float first[4],
                          const float second[4]) {
    float result[4] = {0};
    run_probe(probe, block, sky, 0, result);
    for (int channel = 0; channel < 3; channel++) {
        assert_near(result[channel], (first[channel] + second[channel]) / 2, 0.5 / 255.0);
    }
}

static void whole_levels_give_their_own_texel(void **gl) {
    (void)gl;
    const Probe probe = open_probe();
    for (int sky = 0; sky < AF_LIGHTMAP_SIDE; sky++) {
        for (int block = 0; block < AF_LIGHTMAP_SIDE; block++) {
            const float *texel = probe.texels[sky][block];
            assert_sample(&probe, (float)block, (float)sky, texel, texel);
        }
    }
    AfLightmapTexture_destroy(probe.texture);
}

static void fractions_blend_and_the_edges_hold(void **gl) {
    (void)gl;
    const Probe probe = open_probe();
    assert_sample(&probe, 7.5f, 2.0f, probe.texels[2][7], probe.texels[2][8]);
    assert_sample(&probe, 0.0f, 14.5f, probe.texels[14][0], probe.texels[15][0]);
    assert_sample(&probe, -3.0f, 40.0f, probe.texels[15][0], probe.texels[15][0]);
    AfLightmapTexture_destroy(probe.texture);
}

static void stored_values_come_back_unfiltered(void **gl) {
    (void)gl;
    const Probe probe = open_probe();
    for (int index = -1; index <= AF_LIGHTMAP_TEXELS; index++) {
        float result[4] = {0};
        run_probe(&probe, 0.0f, 0.0f, index, result);
        assert_near(result[3], 3.0 * fmin(fmax(index, 0), 255) - 100.0, 0.0);
    }
    AfLightmapTexture_destroy(probe.texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(whole_levels_give_their_own_texel),
        GL_TEST(fractions_blend_and_the_edges_hold),
        GL_TEST(stored_values_come_back_unfiltered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
