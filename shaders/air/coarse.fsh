// Adds the smooth part of one point's haze to the coarse air.
#define COARSE_AIR
#include "air/scattering.glsl"

out vec4 o_air;

void main() {
    vec3 drift = short_vector(instance_uint(AIR_DRIFT));
    o_air = vec4(point_air(drawn_texel(), instance_int(AIR_SLOT), drift), 0.0);
}
