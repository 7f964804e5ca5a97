#include "gl/subroutines.h"

#include <string.h>

static const GLenum stages[SHADER_STAGES] = {GL_VERTEX_SHADER,          GL_FRAGMENT_SHADER,
                                             GL_GEOMETRY_SHADER,        GL_TESS_CONTROL_SHADER,
                                             GL_TESS_EVALUATION_SHADER, GL_COMPUTE_SHADER};

/* Mesa raises an error if it is asked for the locations of a stage that the program lacks. */
static GLint count_locations(const GladGLContext *gl, GLuint program, GLenum stage) {
    GLint count = 0;
    if (program != 0) {
        gl->GetProgramStageiv(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORMS, &count);
    }
    if (count > 0) {
        gl->GetProgramStageiv(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, &count);
    }
    return count;
}

void af_subroutines_save(Subroutines *subroutines, const Context *context, GLuint program) {
    const GladGLContext *gl = &context->gl;
    memset(subroutines->counts, 0, sizeof subroutines->counts);
    if (!gl->VERSION_4_0) {
        return;
    }
    const GLint pipeline = program == 0 && gl->VERSION_4_1
                               ? af_context_integer(context, GL_PROGRAM_PIPELINE_BINDING)
                               : 0;
    const size_t stage_count = SHADER_STAGES - !af_context_has(context, HAS_COMPUTE_STAGE);
    GLint total = 0;
    for (size_t i = 0; i < stage_count; i++) {
        GLint of_stage = (GLint)program;
        if (pipeline != 0) {
            gl->GetProgramPipelineiv((GLuint)pipeline, stages[i], &of_stage);
        }
        const GLint count = count_locations(gl, (GLuint)of_stage, stages[i]);
        subroutines->counts[i] = total + count <= MOST_SUBROUTINE_LOCATIONS ? count : 0;
        for (GLint location = 0; location < subroutines->counts[i]; location++) {
            gl->GetUniformSubroutineuiv(stages[i], location, &subroutines->indices[total++]);
        }
    }
}

void af_subroutines_restore(const Subroutines *subroutines, const Context *context) {
    const GLuint *indices = subroutines->indices;
    for (size_t i = 0; i < SHADER_STAGES; i++) {
        if (subroutines->counts[i] > 0) {
            context->gl.UniformSubroutinesuiv(stages[i], subroutines->counts[i], indices);
            indices += subroutines->counts[i];
        }
    }
}
