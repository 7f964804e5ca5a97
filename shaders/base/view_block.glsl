// The uniform block of a view.
#include "base/uniforms.glsl"

layout(std140) uniform ViewBlock{
#include "shared/view_uniforms.h"
};
