#include "gl/program_cache.h"

#include "gl/compile.h"
#include "gl/state.h"
#include "gl/texture.h"

void af_program_cache_free(ProgramCache *programs, const Context *context) {
    for (size_t i = 0; i < KEPT_PROGRAMS; i++) {
        context->gl.DeleteProgram(programs->linked[i].name);
    }
}

/* The program is in use, since OpenGL 3.3 has no other way to set its uniforms. */
static void assign_bindings(const GladGLContext *gl, LinkedProgram *program) {
    for (const Sampler *sampler = af_samplers; sampler->name; sampler++) {
        const GLint location = gl->GetUniformLocation(program->name, sampler->name);
        if (location >= 0) {
            gl->Uniform1i(location, (GLint)sampler->unit);
            program->units |= 1U << sampler->unit;
        }
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        const GLuint index =
            gl->GetUniformBlockIndex(program->name, af_uniform_block_names[binding]);
        if (index != GL_INVALID_INDEX) {
            gl->UniformBlockBinding(program->name, index, binding);
        }
    }
    program->is_connected = true;
}

static ProgramDesc desc_of(ProgramId id, const char *defines) {
    const ProgramRecipe *recipe = af_program_recipe(id);
    return (ProgramDesc){recipe->name, recipe->vertex,      recipe->fragment,
                         defines,      .is_embedded = true, .names_files = true};
}

static LinkedProgram start_linking(const Context *context, ProgramId id, Features features) {
    char defines[DEFINES_BYTES];
    af_program_defines(af_program_recipe(id), features, defines);
    const ProgramDesc desc = desc_of(id, defines);
    return (LinkedProgram){id, features, af_program_start(context, &desc), .is_linking = true};
}

static bool finish_linking(LinkedProgram *program, const Context *context, bool is_quiet) {
    if (program->is_linking) {
        ProgramDesc desc = desc_of(program->id, NULL);
        desc.is_quiet = is_quiet;
        af_program_finish(context, &desc, &program->name);
        program->is_linking = false;
    }
    return program->name != 0;
}

static LinkedProgram *find_or_start(ProgramCache *programs, const Context *context, ProgramId id,
                                    Features own) {
    const ProgramRecipe *recipe = af_program_recipe(id);
    const Features features = own | (programs->shared & recipe->relevant);
    LinkedProgram *found = NULL;
    LinkedProgram *oldest = programs->linked;
    for (LinkedProgram *at = oldest; !found && at < programs->linked + KEPT_PROGRAMS; at++) {
        found = at->used != 0 && at->id == id && at->features == features ? at : NULL;
        oldest = at->used < oldest->used ? at : oldest;
    }
    if (!found) {
        found = oldest;
        context->gl.DeleteProgram(found->name);
        *found = start_linking(context, id, features);
    }
    found->used = ++programs->uses;
    return found;
}

/* All are started before any is waited for, so that a driver can compile them side by side. Only
 * the first failure is logged. */
bool af_program_cache_prepare(ProgramCache *programs, const Context *context, Features shared,
                              ProgramSet idle) {
    if (programs->is_prepared && programs->shared == shared && programs->idle == idle) {
        return true;
    }
    programs->shared = shared;
    programs->idle = idle;
    const uint64_t uses_before = programs->uses;
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        const ProgramRecipe *recipe = af_program_recipe(id);
        for (size_t i = 0; i < recipe->variant_count; i++) {
            if (!(idle >> id & 1U) && af_program_variant_is_used(id, i, shared)) {
                const Features own = af_program_variant(id, i, shared);
                find_or_start(programs, context, id, own);
                find_or_start(programs, context, id, own | (shared & recipe->optional));
            }
        }
    }
    programs->is_prepared = true;
    for (size_t i = 0; i < KEPT_PROGRAMS; i++) {
        LinkedProgram *program = &programs->linked[i];
        if (program->used > uses_before &&
            !finish_linking(program, context, !programs->is_prepared)) {
            programs->is_prepared = false;
        }
    }
    return programs->is_prepared;
}

bool af_program_cache_use(ProgramCache *programs, const Context *context, ProgramId id,
                          Features own) {
    own |= af_program_options(id, programs->present, programs->shared);
    LinkedProgram *program = find_or_start(programs, context, id, own);
    if (!finish_linking(program, context, false)) {
        return false;
    }
    context->gl.UseProgram(program->name);
    if (!program->is_connected) {
        assign_bindings(&context->gl, program);
    }
    /* WebGL refuses a draw for what lies on a sampler's unit, even if it is never read. */
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        if ((program->units & 1U << unit) && !af_state_holds_unit(context, unit)) {
            af_texture_bind(&(Texture){.unit = unit}, context);
        }
    }
    return true;
}
