/* OpenGL 4.1 promises a stage 16 texture units. Each has one job, but for three. */
#ifndef AF_GL_UNITS_H
#define AF_GL_UNITS_H

#include <glad/gl.h>

typedef enum Unit {
    UNIT_COLOR, /* the picture that a pass reads; also where textures are filled */
    UNIT_DEPTH,
    UNIT_ALBEDO,
    UNIT_NORMALS,
    UNIT_SHADOW_DEPTH,
    UNIT_SHADOW_TINT,
    UNIT_LIGHTMAP,
    UNIT_COOKIES,
    UNIT_BAKED_LIGHT,
    UNIT_RECORDS,
    UNIT_WORDS,
    UNIT_RAYS,
    UNIT_AIR,
    UNIT_OCTAHEDRAL_SHADOWS,
    UNIT_SPRITES,
    UNIT_BOUNCE,
    UNIT_COUNT,
    /* The bounce is done before the air begins, and borrows its units. */
    UNIT_BOUNCE_GBUFFER = UNIT_RAYS,
    UNIT_BOUNCE_HUES = UNIT_AIR,
    UNIT_BOUNCE_AXES = UNIT_OCTAHEDRAL_SHADOWS
} Unit;

/* The first units may also hold multisampled textures. */
enum { MULTISAMPLE_UNITS = UNIT_DEPTH + 1 };

_Static_assert(UNIT_COUNT <= 16, "OpenGL 4.1 promises no more units");

/* The binding points of uniform blocks. */
typedef enum Binding { BINDING_VIEW, BINDING_SHADOW, BINDING_COUNT } Binding;

/* A picture that is only ever read texel by texel is a rectangle texture, which has no levels to
 * choose among. */
static inline GLenum af_unit_target(Unit unit) {
    if (unit == UNIT_BAKED_LIGHT) {
        return GL_TEXTURE_2D_ARRAY;
    }
    if (unit == UNIT_RECORDS || unit == UNIT_WORDS) {
        return GL_TEXTURE_BUFFER;
    }
    return unit >= UNIT_RAYS ? GL_TEXTURE_RECTANGLE : GL_TEXTURE_2D;
}

#endif
