// Initialises a texel of the air or of the coarse air with the inscatter of the sun and of lamp
// blocks, and with the depth at which its view ray ends.
#include "air/fluid_haze.glsl"
#include "air/sun_shafts.glsl"
#include "air/world_haze.glsl"

out vec4 o_air;

void main() {
    ivec2 texel = drawn_texel();
    vec4 end = ray_end_at(texel);
    o_air = vec4(0.0, 0.0, 0.0, end.w);
#ifdef SUN
    if (instance_int(AIR_HAS_SUN) != 0) {
        o_air.rgb += sun_air(texel, end);
    }
#endif
    o_air.rgb = with_fluid_haze(o_air.rgb, texel, end);
#ifdef WORLD_LIGHT
    if (instance_int(AIR_HAS_LAMP_BLOCKS) != 0) {
        o_air.rgb += world_haze(texel, end);
    }
#endif
    gl_FragDepth = end.w / AIR_DEPTH;
}
