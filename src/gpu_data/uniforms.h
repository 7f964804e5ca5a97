/* The shaders' uniform blocks, as C structs. Their members are listed in shaders/shared. */
#ifndef AF_GPU_DATA_UNIFORMS_H
#define AF_GPU_DATA_UNIFORMS_H

#include "shared/layouts.h"

#include <altflux/base.h>
#include <cglm/types-struct.h>

typedef struct Int2 {
    int32_t x, y;
} Int2;

typedef struct Int4 {
    int32_t x, y, z, w;
} Int4;

typedef int32_t Glsl_int;
typedef Int2 Glsl_ivec2;
typedef AfCoord Glsl_ivec3;
typedef Int4 Glsl_ivec4;
typedef float Glsl_float;
typedef vec2s Glsl_vec2;
typedef vec3s Glsl_vec3;
typedef vec4s Glsl_vec4;
typedef mat4s Glsl_mat4;

#define UNIFORM(type, name) Glsl_##type name
#define UNIFORM_ARRAY(type, name, count) Glsl_##type name[count]

typedef struct ViewBlock {
#include "shared/view_uniforms.h"
} ViewBlock;

typedef struct ShadowBlock {
#include "shared/shadow_uniforms.h"
} ShadowBlock;

#undef UNIFORM
#undef UNIFORM_ARRAY

/* C packs these members, and std140 aligns each to 4, 8 or 16 bytes by its size. The two agree as
 * long as no member needs a gap before it. */
#define STD140_ALIGNMENT(bytes) ((bytes) <= 8 ? (bytes) : 16)
#define UNIFORM(type, name)                                                                        \
    _Static_assert(offsetof(CHECKED_BLOCK, name) % STD140_ALIGNMENT(sizeof(Glsl_##type)) == 0,     \
                   #name " is not aligned as std140 has it")
#define UNIFORM_ARRAY(type, name, count)                                                           \
    _Static_assert(offsetof(CHECKED_BLOCK, name) % 16 == 0 && sizeof(Glsl_##type) % 16 == 0,       \
                   #name " is not laid out as a std140 array")

#define CHECKED_BLOCK ViewBlock
#include "shared/view_uniforms.h" /* NOLINT(readability-duplicate-include) */
#undef CHECKED_BLOCK

#define CHECKED_BLOCK ShadowBlock
#include "shared/shadow_uniforms.h" /* NOLINT(readability-duplicate-include) */
#undef CHECKED_BLOCK

#undef UNIFORM
#undef UNIFORM_ARRAY

_Static_assert(sizeof(ViewBlock) % 16 == 0 && sizeof(ShadowBlock) % 16 == 0,
               "std140 rounds a block up to 16 bytes, so adjust its padding");

enum { MIN_UNIFORM_BLOCK_LIMIT = 16384 /* bytes that OpenGL promises */ };
_Static_assert(sizeof(ViewBlock) <= MIN_UNIFORM_BLOCK_LIMIT, "the view's block fits");

#endif
