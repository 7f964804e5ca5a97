#include "drawing.h"

#include <GLES3/gl3.h>
#include <stddef.h>
#include <stdlib.h>

enum { FACES = 6, FACE_VERTICES = 6 };

/* A corner of a face, in whole blocks. */
typedef struct Vertex {
    uint8_t position[3];
    uint8_t block;
    uint8_t uv[2];
    uint8_t shade; /* of 255 */
    uint8_t glows;
} Vertex;

static const char *const vertex_shader =
    "#version 300 es\n"
    "layout(location = 0) in vec4 position_and_tile;\n"
    "layout(location = 1) in vec4 uv_and_light;\n"
    "uniform mat4 clip_from_world;\n"
    "uniform vec3 ambient;\n"
    "flat out int tile;\n"
    "out vec2 uv;\n"
    "out vec3 light;\n"
    "void main() {\n"
    "    tile = int(position_and_tile.w);\n"
    "    uv = uv_and_light.xy;\n"
    "    light = mix(ambient * uv_and_light.z / 255.0, vec3(1.0), uv_and_light.w);\n"
    "    gl_Position = clip_from_world * vec4(position_and_tile.xyz, 1.0);\n"
    "}\n";

static const char *const fragment_shader =
    "#version 300 es\n"
    "precision highp float;\n"
    "uniform sampler2D atlas;\n"
    "flat in int tile;\n"
    "in vec2 uv;\n"
    "in vec3 light;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    int side = textureSize(atlas, 0).y;\n"
    "    ivec2 texel = clamp(ivec2(uv * float(side)), 0, side - 1) + ivec2(tile * side, 0);\n"
    "    pixel = texelFetch(atlas, texel, 0) * vec4(light, 1.0);\n"
    "    if (pixel.a == 0.0) {\n"
    "        discard;\n"
    "    }\n"
    "}\n";

static void add_stage(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/* In the order of AfFace, with textures laid as AfUvRect has them. */
static const struct {
    int8_t normal[3];
    int8_t corner[3], along_u[3], along_v[3];
    uint8_t shade;
} faces[FACES] = {{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, -1, 0}, 190},
                  {{1, 0, 0}, {1, 1, 1}, {0, 0, -1}, {0, -1, 0}, 190},
                  {{0, -1, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}, 160},
                  {{0, 1, 0}, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}, 255},
                  {{0, 0, -1}, {1, 1, 0}, {-1, 0, 0}, {0, -1, 0}, 220},
                  {{0, 0, 1}, {0, 1, 1}, {1, 0, 0}, {0, -1, 0}, 220}};

static void write_face(Vertex *vertices, const int at[3], Block block, int face) {
    static const uint8_t corners[FACE_VERTICES][2] = {{0, 0}, {0, 1}, {1, 1},
                                                      {0, 0}, {1, 1}, {1, 0}};
    for (int i = 0; i < FACE_VERTICES; i++) {
        const uint8_t u = corners[i][0];
        const uint8_t v = corners[i][1];
        vertices[i] = (Vertex){{0}, (uint8_t)block, {u, v}, faces[face].shade, block == LAMP};
        for (int axis = 0; axis < 3; axis++) {
            vertices[i].position[axis] =
                (uint8_t)(at[axis] + faces[face].corner[axis] + u * faces[face].along_u[axis] +
                          v * faces[face].along_v[axis]);
        }
    }
}

static bool is_seen(Block block, Block neighbour) {
    const bool is_clear = neighbour == AIR || Block_isGlass(neighbour) || Block_hasHoles(neighbour);
    return block != AIR && neighbour != block && is_clear;
}

/* Returns how many vertices there are. With NULL it only counts them. */
static int32_t mesh(const Level *level, bool of_glass, Vertex *vertices) {
    int32_t count = 0;
    for (int i = 0; i < LEVEL_SIDE * LEVEL_SIDE * LEVEL_HEIGHT; i++) {
        const int at[] = {i % LEVEL_SIDE, i / LEVEL_SIDE / LEVEL_SIDE, i / LEVEL_SIDE % LEVEL_SIDE};
        const Block block = Level_block(level, at[0], at[1], at[2]);
        for (int face = 0; face < FACES && Block_isGlass(block) == of_glass; face++) {
            const int8_t *out = faces[face].normal;
            if (is_seen(block,
                        Level_block(level, at[0] + out[0], at[1] + out[1], at[2] + out[2]))) {
                if (vertices) {
                    write_face(vertices + count, at, block, face);
                }
                count += FACE_VERTICES;
            }
        }
    }
    return count;
}

static bool upload_mesh(Drawing *drawing, const Level *level) {
    drawing->solid_vertices = mesh(level, false, NULL);
    drawing->glass_vertices = mesh(level, true, NULL);
    const size_t bytes =
        (size_t)(drawing->solid_vertices + drawing->glass_vertices) * sizeof(Vertex);
    Vertex *vertices = malloc(bytes);
    if (!vertices) {
        return false;
    }
    mesh(level, false, vertices);
    mesh(level, true, vertices + drawing->solid_vertices);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, vertices, GL_STATIC_DRAW);
    free(vertices);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 4, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(Vertex), NULL);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer's offset as a pointer. */
    const void *second = (const void *)offsetof(Vertex, uv);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(Vertex), second);
    return true;
}

/* It stays bound to the active unit. */
static GLuint make_texture(GLenum format, int width, int height) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    return texture;
}

bool Drawing_open(Drawing *drawing, const Level *level) {
    *drawing = (Drawing){.program = glCreateProgram()};
    add_stage(drawing->program, GL_VERTEX_SHADER, vertex_shader);
    add_stage(drawing->program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(drawing->program);
    glUseProgram(drawing->program);
    glUniform3f(glGetUniformLocation(drawing->program, "ambient"), MOONLIGHT);

    make_texture(GL_RGBA8, ATLAS_WIDTH, TILE_SIDE);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ATLAS_WIDTH, TILE_SIDE, GL_RGBA, GL_UNSIGNED_BYTE,
                    level->atlas);
    glActiveTexture(GL_TEXTURE1); /* so that the atlas keeps unit 0 */

    glGenFramebuffers(1, &drawing->framebuffer);
    glEnable(GL_DEPTH_TEST);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0.02f, 0.03f, 0.07f, 1.0f);
    return upload_mesh(drawing, level);
}

static void resize(Drawing *drawing, int width, int height) {
    glDeleteTextures(2, (GLuint[]){drawing->color, drawing->depth});
    drawing->width = width;
    drawing->height = height;
    drawing->color = make_texture(GL_RGBA8, width, height);
    drawing->depth = make_texture(GL_DEPTH_COMPONENT24, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, drawing->color, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, drawing->depth, 0);
    glViewport(0, 0, width, height);
}

void Drawing_drawSolids(Drawing *drawing, int width, int height, const float *clip_from_world) {
    glBindFramebuffer(GL_FRAMEBUFFER, drawing->framebuffer);
    if (width != drawing->width || height != drawing->height) {
        resize(drawing, width, height);
    }
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniformMatrix4fv(glGetUniformLocation(drawing->program, "clip_from_world"), 1, GL_FALSE,
                       clip_from_world);
    glDrawArrays(GL_TRIANGLES, 0, drawing->solid_vertices);
}

void Drawing_drawGlass(const Drawing *drawing) {
    glEnable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, drawing->solid_vertices, drawing->glass_vertices);
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void Drawing_show(const Drawing *drawing) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, drawing->width, drawing->height, 0, 0, drawing->width, drawing->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}
