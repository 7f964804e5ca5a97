// The uniform block of a shadow map.
#include "base/uniforms.glsl"

layout(std140) uniform ShadowBlock{
#include "shared/shadow_uniforms.h"
};
