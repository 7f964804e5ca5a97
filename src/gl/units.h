/* The GL target of each texture unit. */
#ifndef AF_GL_UNITS_H
#define AF_GL_UNITS_H

#include "gpu_data/bindings.h"

#include <glad/gl.h>

static inline GLenum af_unit_target(Unit unit) {
    static const GLenum targets[] = {[TEXTURE_2D] = GL_TEXTURE_2D,
                                     [TEXTURE_ARRAY] = GL_TEXTURE_2D_ARRAY,
                                     [TEXTURE_BUFFER] = GL_TEXTURE_BUFFER};
    return targets[af_unit_kind(unit)];
}

#endif
