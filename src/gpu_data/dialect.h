/* The versions of GLSL that the one source of shaders is compiled as. */
#ifndef AF_GPU_DATA_DIALECT_H
#define AF_GPU_DATA_DIALECT_H

#include <stdbool.h>

typedef enum Dialect {
    GLSL_410,
    GLSL_330_WITH_GPU_SHADER5,
    GLSL_330,
    GLSL_310_ES,
    GLSL_300_ES,
    DIALECT_COUNT
} Dialect;

enum { PREAMBLE_BYTES = 256 };

/* Writes the #version line, and the macros that shaders/base/platform.glsl looks at. */
void af_dialect_preamble(Dialect dialect, bool has_buffer_textures, char preamble[PREAMBLE_BYTES]);

#endif
