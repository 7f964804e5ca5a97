#include "after_lights/helpers_gl.h"

#include "gl/compile.h"

AfResult af_helpers_link_program(const Context *context, const char *vertex_source,
                                 const char *fragment_source, const char *const *attributes,
                                 uint32_t *program) {
    const char *call = "AfAfterLights_linkProgram";
    const char *missing = !program ? "program" : NULL;
    missing = !fragment_source ? "fragment_source" : missing;
    missing = !vertex_source ? "vertex_source" : missing;
    if (missing) {
        return af_report(context->host, AF_INVALID_ARGUMENT, "%s: %s is NULL", call, missing);
    }
    const ProgramDesc desc = {call, vertex_source, fragment_source, .attributes = attributes};
    return af_program_link(context, &desc, program);
}

void af_helpers_bind_texture(const Context *context, uint32_t unit, uint32_t texture) {
    if (unit >= (uint32_t)context->unit_count) {
        af_report(context->host, AF_INVALID_ARGUMENT,
                  "AfAfterLights_bindTexture: unit must be below %d", context->unit_count);
        return;
    }
    context->gl.ActiveTexture(GL_TEXTURE0 + unit);
    context->gl.BindTexture(GL_TEXTURE_2D, texture);
    context->gl.ActiveTexture(GL_TEXTURE0);
}
