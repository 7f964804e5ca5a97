/* The shaders' uniform blocks, as C structs. */
#ifndef AF_GPU_DATA_UNIFORMS_H
#define AF_GPU_DATA_UNIFORMS_H

#include <cglm/struct.h>
#include <stdint.h>

typedef struct Int4 {
    int32_t x, y, z, w;
} Int4;

#define UNIFORM_BLOCK(name) struct name
#define FLOAT4 vec4s
#define INT4 Int4
#define MATRIX4 mat4s
#include "shared/uniform_blocks.h"

typedef struct ViewBlock ViewBlock;
typedef struct ShadowBlock ShadowBlock;

enum { SMALLEST_UNIFORM_LIMIT = 16384 /* bytes that OpenGL 4.1 promises a block */ };
_Static_assert(sizeof(Int4) == 16 && sizeof(vec4s) == 16 && sizeof(mat4s) == 64, "as in std140");
_Static_assert(sizeof(ViewBlock) <= SMALLEST_UNIFORM_LIMIT, "the view's block fits");

#endif
