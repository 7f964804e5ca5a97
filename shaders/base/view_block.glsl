// The uniform block of a view.
#include "base/uniforms.glsl"

#ifndef FORWARDED
layout(std140) uniform ViewBlock{
#include "shared/view_uniforms.h"
};
#else
// Mesa 22's llvmpipe gathers each uniform of a fragment shader lane by lane, which is a quarter of
// its time in the scene pass. For that driver alone, src/gl/compile.c defines FORWARDED as `out` or
// `in`. The vertex stage then copies the block to flat varyings, which take the uniforms' names.
// The linker drops those that are not read, and there is room for 128 components.
#undef UNIFORM
#define UNIFORM(type, name) type stored_##name
layout(std140) uniform ViewBlock{
#include "shared/view_uniforms.h"
};

#undef UNIFORM
#undef UNIFORM_ARRAY
#define UNIFORM(type, name) flat FORWARDED type name
#define UNIFORM_ARRAY(type, name, count) const int not_forwarded_##name = 0
#include "shared/view_uniforms.h"

#ifdef FORWARDS
#undef UNIFORM
#define UNIFORM(type, name) name = stored_##name
void shader_main();

void main() {
#include "shared/view_uniforms.h"
    shader_main();
}
#define main shader_main
#endif
#endif
