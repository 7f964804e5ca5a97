/* The two GL helpers that the callbacks may use. They check their arguments. */
#ifndef AF_AFTER_LIGHTS_HELPERS_GL_H
#define AF_AFTER_LIGHTS_HELPERS_GL_H

#include "gl/context.h"

AfResult af_helpers_link_program(const Context *context, const char *vertex_source,
                                 const char *fragment_source, const char *const *attributes,
                                 uint32_t *program);
void af_helpers_bind_texture(const Context *context, uint32_t unit, uint32_t texture);

#endif
