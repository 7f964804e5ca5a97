#include "gl/compile.h"

#include "embedded_shaders.h"

#include <stdio.h>

enum { LOG_BYTES = 2048, LEGEND_BYTES = 3072 };

static AfResult report_failure(const Context *context, const ProgramDesc *desc, const char *stage,
                               const char *log) {
    char legend[LEGEND_BYTES] = "";
    size_t length = 0;
    for (int i = 0; desc->names_files && af_shader_files[i] && length < sizeof legend; i++) {
        length += (size_t)snprintf(legend + length, sizeof legend - length, "%s%d = %s",
                                   i == 0 ? "files: " : ", ", i, af_shader_files[i]);
    }
    return af_report(context->host, AF_SHADER_FAILED, "%s: the %s failed: %s%s", desc->name, stage,
                     log, legend);
}

/* shaders/base/view_block.glsl says what these macros do. */
static const char *forwarding_macros(const Context *context, bool is_vertex) {
    if (!af_context_has(context, HAS_SLOW_UNIFORMS)) {
        return "";
    }
    return is_vertex ? "#define FORWARDED out\n#define FORWARDS\n" : "#define FORWARDED in\n";
}

static void attach_stage(const Context *context, const ProgramDesc *desc, GLenum stage,
                         GLuint program) {
    const GladGLContext *gl = &context->gl;
    const bool is_vertex = stage == GL_VERTEX_SHADER;
    char preamble[PREAMBLE_BYTES] = "";
    if (desc->is_embedded) {
        af_dialect_preamble(context->dialect, af_context_has(context, HAS_BUFFER_TEXTURES),
                            preamble);
    }
    const char *pieces[] = {
        preamble, desc->is_embedded ? forwarding_macros(context, is_vertex) : "",
        desc->defines ? desc->defines : "", is_vertex ? desc->vertex : desc->fragment,
        !is_vertex && desc->fragment_appendix ? desc->fragment_appendix : ""};
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, AF_COUNT_OF(pieces), pieces, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
}

GLuint af_program_start(const Context *context, const ProgramDesc *desc) {
    const GladGLContext *gl = &context->gl;
    const GLuint program = gl->CreateProgram();
    attach_stage(context, desc, GL_VERTEX_SHADER, program);
    attach_stage(context, desc, GL_FRAGMENT_SHADER, program);
    for (GLuint i = 0; desc->attributes && desc->attributes[i]; i++) {
        gl->BindAttribLocation(program, i, desc->attributes[i]);
    }
    gl->LinkProgram(program);
    return program;
}

static AfResult explain_failure(const Context *context, const ProgramDesc *desc, GLuint program,
                                const GLuint *shaders, GLsizei shader_count) {
    const GladGLContext *gl = &context->gl;
    char log[LOG_BYTES] = "";
    if (desc->is_quiet) {
        return AF_SHADER_FAILED;
    }
    for (GLsizei i = 0; i < shader_count; i++) {
        GLint is_compiled = GL_FALSE;
        GLint stage = GL_NONE;
        gl->GetShaderiv(shaders[i], GL_COMPILE_STATUS, &is_compiled);
        gl->GetShaderiv(shaders[i], GL_SHADER_TYPE, &stage);
        if (!is_compiled) {
            gl->GetShaderInfoLog(shaders[i], sizeof log, NULL, log);
            return report_failure(context, desc,
                                  stage == GL_VERTEX_SHADER ? "vertex shader" : "fragment shader",
                                  log);
        }
    }
    gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    return report_failure(context, desc, "link", log);
}

/* Emscripten forgets a shader as soon as it is deleted, so they are kept until their logs are read.
 */
AfResult af_program_finish(const Context *context, const ProgramDesc *desc, GLuint *program) {
    const GladGLContext *gl = &context->gl;
    GLint is_linked = GL_FALSE;
    GLuint shaders[2] = {0};
    GLsizei count = 0;
    gl->GetProgramiv(*program, GL_LINK_STATUS, &is_linked);
    gl->GetAttachedShaders(*program, AF_COUNT_OF(shaders), &count, shaders);
    const AfResult result =
        is_linked ? AF_OK : explain_failure(context, desc, *program, shaders, count);
    for (GLsizei i = 0; i < count; i++) {
        gl->DeleteShader(shaders[i]); /* it lives as long as the program */
    }
    if (result != AF_OK) {
        gl->DeleteProgram(*program);
        *program = 0;
    }
    return result;
}
