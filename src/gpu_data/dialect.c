#include "gpu_data/dialect.h"

#include <stdio.h>

#define GPU_SHADER5 "#define HAS_GPU_SHADER5\n"

void af_dialect_preamble(Dialect dialect, bool has_buffer_textures, char preamble[PREAMBLE_BYTES]) {
    static const char *const starts[DIALECT_COUNT] = {
        [GLSL_410] = "#version 410 core\n" GPU_SHADER5,
        [GLSL_330_WITH_GPU_SHADER5] =
            "#version 330 core\n#extension GL_ARB_gpu_shader5 : require\n" GPU_SHADER5,
        [GLSL_330] = "#version 330 core\n",
        [GLSL_310_ES] = "#version 310 es\n" GPU_SHADER5,
        [GLSL_300_ES] = "#version 300 es\n"};
    (void)snprintf(preamble, PREAMBLE_BYTES, "%s%s", starts[dialect],
                   has_buffer_textures ? "#define HAS_BUFFER_TEXTURES\n" : "");
}
