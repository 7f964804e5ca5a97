#include "gl/program_cache.h"

#include "gl/compile.h"
#include "gpu_data/bindings.h"

void af_program_cache_free(ProgramCache *programs, const Context *context) {
    for (size_t i = 0; i < KEPT_PROGRAMS; i++) {
        context->gl.DeleteProgram(programs->linked[i].name);
    }
}

static void assign_bindings(const GladGLContext *gl, GLuint program) {
    for (const Sampler *sampler = af_samplers; sampler->name; sampler++) {
        gl->ProgramUniform1i(program, gl->GetUniformLocation(program, sampler->name),
                             (GLint)sampler->unit);
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        const GLuint index = gl->GetUniformBlockIndex(program, af_uniform_block_names[binding]);
        if (index != GL_INVALID_INDEX) {
            gl->UniformBlockBinding(program, index, binding);
        }
    }
}

static GLuint link_variant(const Context *context, const ProgramRecipe *recipe, Features features) {
    char defines[DEFINES_BYTES];
    af_program_defines(features, defines);
    const ProgramDesc desc = {recipe->name, recipe->vertex, recipe->fragment, defines,
                              .is_embedded = true};
    GLuint program = 0;
    if (af_program_link(context, &desc, &program) == AF_OK) {
        assign_bindings(&context->gl, program);
    }
    return program;
}

static GLuint find_or_link(ProgramCache *programs, const Context *context, ProgramId id,
                           Features own) {
    const ProgramRecipe *recipe = af_program_recipe(id);
    const Features features = own | programs->of_driver | (programs->shared & recipe->relevant);
    LinkedProgram *found = NULL;
    LinkedProgram *oldest = programs->linked;
    for (LinkedProgram *at = oldest; !found && at < programs->linked + KEPT_PROGRAMS; at++) {
        found = at->used != 0 && at->id == id && at->features == features ? at : NULL;
        oldest = at->used < oldest->used ? at : oldest;
    }
    if (!found) {
        found = oldest;
        context->gl.DeleteProgram(found->name);
        *found = (LinkedProgram){id, features, link_variant(context, recipe, features), 0};
    }
    found->used = ++programs->uses;
    return found->name;
}

bool af_program_cache_prepare(ProgramCache *programs, const Context *context, Features shared) {
    if (programs->is_prepared && programs->shared == shared) {
        return true;
    }
    programs->shared = shared;
    bool all_linked = true;
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        const ProgramRecipe *recipe = af_program_recipe(id);
        for (size_t i = 0; all_linked && i < recipe->variant_count; i++) {
            all_linked = !af_program_variant_is_used(id, i, shared) ||
                         find_or_link(programs, context, id, recipe->variants[i]) != 0;
        }
    }
    programs->is_prepared = all_linked;
    return all_linked;
}

bool af_program_cache_use(ProgramCache *programs, const Context *context, ProgramId id,
                          Features own) {
    const GLuint program = find_or_link(programs, context, id, own);
    context->gl.UseProgram(program);
    return program != 0;
}
