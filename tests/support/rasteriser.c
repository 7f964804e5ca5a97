#include "support/rasteriser.h"

#include "support/expect.h"

#include "level_shaders.h"

static void attach_shader(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    const char *pieces[] = {GlContext_shaderStart(), source};
    glShaderSource(shader, COUNT_OF(pieces), pieces, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void set_attribute(GLuint index, GLint size, size_t offset) {
    glEnableVertexAttribArray(index);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer's offset as a pointer. */
    glVertexAttribPointer(index, size, GL_FLOAT, GL_FALSE, sizeof(Vertex), (const void *)offset);
}

Rasteriser Rasteriser_create(void) {
    Rasteriser rasteriser = {.program = glCreateProgram()};
    attach_shader(rasteriser.program, GL_VERTEX_SHADER, LEVEL_VERTEX_SHADER);
    attach_shader(rasteriser.program, GL_FRAGMENT_SHADER, LEVEL_FRAGMENT_SHADER);
    glLinkProgram(rasteriser.program);

    glGenVertexArrays(1, &rasteriser.vertex_array);
    glBindVertexArray(rasteriser.vertex_array);
    glGenBuffers(1, &rasteriser.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, rasteriser.buffer);
    set_attribute(0, 3, offsetof(Vertex, position));
    set_attribute(1, 3, offsetof(Vertex, normal));
    set_attribute(2, 3, offsetof(Vertex, light));
    set_attribute(3, 2, offsetof(Vertex, uv));

    glGenTextures(1, &rasteriser.atlas);
    glBindTexture(GL_TEXTURE_2D, rasteriser.atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return rasteriser;
}

void Rasteriser_release(const Rasteriser *rasteriser) {
    glDeleteProgram(rasteriser->program);
    glDeleteVertexArrays(1, &rasteriser->vertex_array);
    glDeleteBuffers(1, &rasteriser->buffer);
    glDeleteTextures(1, &rasteriser->atlas);
}

static void set_vector(GLuint program, const char *name, Vector value) {
    glUniform3f(glGetUniformLocation(program, name), (float)value.x, (float)value.y,
                (float)value.z);
}

static void set_camera(GLuint program, const World *world, const AfView *view) {
    static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const AfPosition zero = World_position(world, xyz(0, 0, 0));
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, view->projection);
    glUniformMatrix4fv(glGetUniformLocation(program, "model_view"), 1, GL_FALSE,
                       view->model_view != NULL ? view->model_view : identity);
    set_vector(program, "local_origin", minus(view->origin, zero));
    set_vector(program, "local_camera", minus(view->camera, zero));
}

static void set_fog(GLuint program, const AfFog *fog) {
    glUniform1i(glGetUniformLocation(program, "fog_curve"), (GLint)fog->curve);
    glUniform1i(glGetUniformLocation(program, "fog_shape"), (GLint)fog->shape);
    glUniform2f(glGetUniformLocation(program, "fog_span"), fog->start, fog->end);
    glUniform1f(glGetUniformLocation(program, "fog_density"), fog->density);
    glUniform1f(glGetUniformLocation(program, "fog_exponent"), fog->exponent);
    set_vector(program, "fog_color", xyz(fog->color.r, fog->color.g, fog->color.b));
}

void Rasteriser_draw(const Rasteriser *rasteriser, const Mesh *mesh, const World *world,
                     const AfView *view, Output output) {
    const GLuint program = rasteriser->program;
    glUseProgram(program);
    set_camera(program, world, view);
    set_fog(program, &view->fog);
    glUniform1i(glGetUniformLocation(program, "shown"), (GLint)output);
    glUniform1i(glGetUniformLocation(program, "linear"), view->encoding == AF_ENCODING_LINEAR);

    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, rasteriser->atlas);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ATLAS_SIDE, ATLAS_SIDE, GL_RGBA, GL_UNSIGNED_BYTE,
                    world->palette.atlas);
    glBindVertexArray(rasteriser->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, rasteriser->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->count * sizeof(Vertex)), mesh->vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)mesh->count);
}
