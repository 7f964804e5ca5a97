#include <altflux/lightmap_texture.h>

#include "base/check.h"
#include "embedded_shaders.h"
#include "gl/compile.h"
#include "gl/state.h"
#include "lightmap/check.h"

#include <math.h>

static const double TIME_WRAP_SECONDS = 3600.0; /* a float then resolves a quarter millisecond */

enum { INFO_BINDING, GLOBALS_BINDING };
_Static_assert(GLOBALS_BINDING < (int)BINDING_COUNT, "the game's bindings there are put back");

static const char *const block_names[] = {
    [INFO_BINDING] = "LightmapInfo", [GLOBALS_BINDING] = "Globals"};

/* The std140 block of this name. */
typedef struct Globals {
    float screen_size[2];
    float time;
    float padding;
} Globals;

struct AfLightmapTexture {
    Host host;
    Context context;
    AfLightmapFormat format;
    GLuint name, framebuffer, vertex_array, corners, program;
    GLuint buffers[AF_COUNT_OF(block_names)];
    GLint given_alpha_location;
};

AfLightmapTextureDesc AfLightmapTexture_defaults(void) {
    return (AfLightmapTextureDesc){.format = AF_LIGHTMAP_RGBA8};
}

AfLightmapDraw AfLightmapDraw_defaults(void) {
    return (AfLightmapDraw){.info = AfLightmapInfo_defaults(), .mark = DEFAULTS_MARK};
}

static AfResult make_program(AfLightmapTexture *texture, const char *alpha_function) {
    const ProgramDesc desc = {.name = alpha_function ? "desc.alpha_function" : "lightmap.fsh",
                              .vertex = af_shader_lightmap_screenquad_vsh,
                              .fragment = af_shader_lightmap_lightmap_fsh,
                              .defines = alpha_function ? "#define GAME_ALPHA 1\n" : NULL,
                              .fragment_appendix = alpha_function,
                              .is_embedded = true};
    const AfResult result = af_program_link(&texture->context, &desc, &texture->program);
    if (result != AF_OK) {
        return result;
    }
    const GladGLContext *gl = &texture->context.gl;
    for (GLuint binding = 0; binding < AF_COUNT_OF(block_names); binding++) {
        const GLuint index = gl->GetUniformBlockIndex(texture->program, block_names[binding]);
        if (index != GL_INVALID_INDEX) { /* a block that nothing reads may be left out */
            gl->UniformBlockBinding(texture->program, index, binding);
        }
    }
    texture->given_alpha_location =
        gl->GetUniformLocation(texture->program, "lightmap_given_alpha");
    return AF_OK;
}

static void make_triangle(AfLightmapTexture *texture) {
    static const GLfloat corners[3][2] = {{0.0f, 0.0f}, {2.0f, 0.0f}, {0.0f, 2.0f}};
    const GladGLContext *gl = &texture->context.gl;
    gl->GenVertexArrays(1, &texture->vertex_array);
    gl->GenBuffers(1, &texture->corners);
    gl->BindVertexArray(texture->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, texture->corners);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    gl->EnableVertexAttribArray(0);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
}

static AfResult make_target(AfLightmapTexture *texture) {
    const GladGLContext *gl = &texture->context.gl;
    gl->GenTextures(1, &texture->name);
    gl->GenFramebuffers(1, &texture->framebuffer);
    gl->GenBuffers(AF_COUNT_OF(texture->buffers), texture->buffers);

    State game_state;
    af_state_begin(&texture->context, &game_state, true);
    af_state_borrow(&texture->context,
                    STATE_DRAW_FRAMEBUFFER | STATE_PROGRAM | STATE_ARRAY_BUFFER | STATE_UNPACKING);
    make_triangle(texture);
    af_state_bind_texture(&texture->context, 0, GL_TEXTURE_2D, texture->name);
    const bool is_float = texture->format == AF_LIGHTMAP_RGBA32F;
    gl->TexImage2D(GL_TEXTURE_2D, 0, is_float ? GL_RGBA32F : GL_RGBA8, AF_LIGHTMAP_SIDE,
                   AF_LIGHTMAP_SIDE, 0, GL_RGBA, is_float ? GL_FLOAT : GL_UNSIGNED_BYTE, NULL);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, texture->framebuffer);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                             texture->name, 0);
    const GLenum status = gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    af_state_give_back(&texture->context);

    /* The driver can draw to the format, so only a lack of memory leaves it incomplete. */
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        return af_report(&texture->host, AF_OUT_OF_MEMORY, "the driver refused the lightmap");
    }
    return AF_OK;
}

static AfResult set_up(AfLightmapTexture *texture, const AfLightmapTextureDesc *desc) {
    texture->format = desc->format;
    if (desc->format != AF_LIGHTMAP_RGBA8 && desc->format != AF_LIGHTMAP_RGBA32F) {
        return af_report(&texture->host, AF_INVALID_ARGUMENT,
                         "desc.format is not an AfLightmapFormat");
    }
    AfResult result = af_context_init(&texture->context, &texture->host, desc->gl_loader);
    if (result == AF_OK && desc->format == AF_LIGHTMAP_RGBA32F &&
        !af_context_has(&texture->context, HAS_FLOAT_TARGETS | HAS_FLOAT32_FILTERING)) {
        return af_report(
            &texture->host, AF_UNSUPPORTED_GL,
            "AF_LIGHTMAP_RGBA32F needs EXT_color_buffer_float and OES_texture_float_linear");
    }
    if (result == AF_OK) {
        result = make_program(texture, desc->alpha_function);
    }
    if (result == AF_OK) {
        result = make_target(texture);
    }
    if (result == AF_OK) {
        const AfLightmapDraw draw = AfLightmapDraw_defaults();
        result = AfLightmapTexture_draw(texture, &draw);
    }
    return result;
}

AfResult AfLightmapTexture_create(const AfLightmapTextureDesc *desc, AfLightmapTexture **texture) {
    if (texture) {
        *texture = NULL;
    }
    if (!desc) {
        return AF_INVALID_ARGUMENT;
    }
    Host host;
    AfResult result = af_host_init(&host, desc->allocator, desc->log);
    if (result != AF_OK) {
        return result;
    }
    if (!texture) {
        return af_report(&host, AF_INVALID_ARGUMENT, "texture is NULL");
    }
    AfLightmapTexture *made = af_allocate(&host, sizeof *made);
    if (!made) {
        return AF_OUT_OF_MEMORY;
    }
    made->host = host;
    result = set_up(made, desc);
    if (result != AF_OK) {
        AfLightmapTexture_destroy(made);
        return result;
    }
    *texture = made;
    return AF_OK;
}

void AfLightmapTexture_destroy(AfLightmapTexture *texture) {
    if (!texture) {
        return;
    }
    if (texture->program) { /* it is made first, and without it there may be no GL to call */
        const GladGLContext *gl = &texture->context.gl;
        gl->DeleteProgram(texture->program);
        gl->DeleteBuffers(AF_COUNT_OF(texture->buffers), texture->buffers);
        gl->DeleteBuffers(1, &texture->corners);
        gl->DeleteVertexArrays(1, &texture->vertex_array);
        gl->DeleteFramebuffers(1, &texture->framebuffer);
        gl->DeleteTextures(1, &texture->name);
    }
    Host host = texture->host;
    af_release(&host, texture);
}

static void upload_block(const AfLightmapTexture *texture, GLuint binding, const void *block,
                         size_t bytes) {
    const GladGLContext *gl = &texture->context.gl;
    gl->BindBuffer(GL_UNIFORM_BUFFER, texture->buffers[binding]);
    gl->BufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)bytes, block, GL_STREAM_DRAW);
    gl->BindBufferBase(GL_UNIFORM_BUFFER, binding, texture->buffers[binding]);
}

static void upload_globals(const AfLightmapTexture *texture, const AfLightmapDraw *draw) {
    const double time = fmod(draw->time, TIME_WRAP_SECONDS);
    const Globals globals = {.screen_size = {(float)draw->screen_width, (float)draw->screen_height},
                             .time = (float)(time < 0.0 ? time + TIME_WRAP_SECONDS : time)};
    upload_block(texture, GLOBALS_BINDING, &globals, sizeof globals);
}

static void upload_alpha(const AfLightmapTexture *texture, const float *given) {
    float alpha[AF_LIGHTMAP_TEXELS];
    for (size_t i = 0; i < AF_COUNT_OF(alpha); i++) {
        alpha[i] = given ? given[i] : 1.0f;
    }
    texture->context.gl.Uniform4fv(texture->given_alpha_location, AF_LIGHTMAP_TEXELS / 4, alpha);
}

AfResult AfLightmapTexture_draw(AfLightmapTexture *texture, const AfLightmapDraw *draw) {
    if (!texture) {
        return AF_OK;
    }
    const AfResult result = af_lightmap_check_draw(&texture->host, draw, texture->format);
    if (result != AF_OK) {
        return result;
    }
    const GladGLContext *gl = &texture->context.gl;
    State game_state;
    af_state_begin(&texture->context, &game_state, true);
    af_state_borrow(&texture->context, STATE_FOR_DRAWING | STATE_UNIFORM_BUFFERS);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, texture->framebuffer);
    af_indexed_set_viewport(gl, (GLfloat[]){0.0f, 0.0f, AF_LIGHTMAP_SIDE, AF_LIGHTMAP_SIDE});
    gl->UseProgram(texture->program);
    gl->BindVertexArray(texture->vertex_array);
    upload_block(texture, INFO_BINDING, &draw->info, sizeof draw->info);
    upload_globals(texture, draw);
    upload_alpha(texture, draw->alpha);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    af_state_give_back(&texture->context);
    return AF_OK;
}

uint32_t AfLightmapTexture_name(const AfLightmapTexture *texture) {
    return texture ? texture->name : 0;
}
