#include "gl/compile.h"

#include "embedded_shaders.h"

#include <stdio.h>
#include <string.h>

enum { LOG_BYTES = 2048, LEGEND_BYTES = 1536 };

static AfResult report_failure(const Context *context, const ProgramDesc *desc, const char *stage,
                               const char *log) {
    char legend[LEGEND_BYTES] = "";
    size_t length = 0;
    for (int i = 0; desc->is_embedded && af_shader_files[i] && length < sizeof legend; i++) {
        length += (size_t)snprintf(legend + length, sizeof legend - length, "%s%d = %s",
                                   i == 0 ? "files: " : ", ", i, af_shader_files[i]);
    }
    return af_report(context->host, AF_SHADER_FAILED, "%s: the %s failed: %s%s", desc->name, stage,
                     log, legend);
}

static AfResult attach_stage(const Context *context, const ProgramDesc *desc, GLenum stage,
                             GLuint program) {
    const GladGLContext *gl = &context->gl;
    const bool is_vertex = stage == GL_VERTEX_SHADER;
    const char *source = is_vertex ? desc->vertex : desc->fragment;
    const char *appendix = is_vertex ? NULL : desc->fragment_appendix;
    const size_t version_length = desc->defines ? strcspn(source, "\n") + 1 : 0;
    const char *pieces[] = {source, desc->defines ? desc->defines : "", source + version_length,
                            appendix ? appendix : ""};
    const GLint lengths[] = {(GLint)version_length, -1, -1, -1};

    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, AF_COUNT_OF(pieces), pieces, lengths);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader); /* it lives as long as the program */

    GLint compiled = GL_FALSE;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        return AF_OK;
    }
    char log[LOG_BYTES] = "";
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    return report_failure(context, desc, is_vertex ? "vertex shader" : "fragment shader", log);
}

static AfResult link_stages(const Context *context, const ProgramDesc *desc, GLuint program) {
    const GladGLContext *gl = &context->gl;
    for (GLuint i = 0; desc->attributes && desc->attributes[i]; i++) {
        gl->BindAttribLocation(program, i, desc->attributes[i]);
    }
    gl->LinkProgram(program);
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return AF_OK;
    }
    char log[LOG_BYTES] = "";
    gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    return report_failure(context, desc, "link", log);
}

AfResult af_program_link(const Context *context, const ProgramDesc *desc, GLuint *program) {
    *program = context->gl.CreateProgram();
    AfResult result = attach_stage(context, desc, GL_VERTEX_SHADER, *program);
    if (result == AF_OK) {
        result = attach_stage(context, desc, GL_FRAGMENT_SHADER, *program);
    }
    if (result == AF_OK) {
        result = link_stages(context, desc, *program);
    }
    if (result != AF_OK) {
        context->gl.DeleteProgram(*program);
        *program = 0;
    }
    return result;
}
