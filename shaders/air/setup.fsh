// Initialises the air with the sun's inscatter, and with the depth at which each view ray ends.
#include "air/sun_shafts.glsl"

out vec4 o_air;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 end = ray_end_at(texel);
#ifdef SUN
    o_air = vec4(sun_air(texel, end), end.w);
#else
    o_air = vec4(0.0, 0.0, 0.0, end.w);
#endif
    gl_FragDepth = end.w / AIR_DEPTH;
}
