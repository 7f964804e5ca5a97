// A depth-aware 3x3 blur, which averages the nine jitter offsets of neighbouring rays. It also
// adds the coarse air.
#include "air/coarse.glsl"
#include "base/compiler_hints.glsl"

out vec4 o_air;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 center = air_near(texel);
    vec4 sum = vec4(center.rgb, 1.0);
    for (int side = -1; side <= 1; side += 2) {
        mat4 taps =
            mat4(air_near(texel + side * ivec2(1, 0)), air_near(texel + side * ivec2(1, 1)),
                 air_near(texel + side * ivec2(0, 1)), air_near(texel + side * ivec2(-1, 1)));
        // The jitter cancels only if all taps on one surface have the same weight.
        vec4 weights =
            min(4.0 * depth_weights(transpose(taps)[3], center.a, SAME_DEPTH_FRACTION), 1.0);
        sum += vec4((taps * weights).rgb, dot(weights, vec4(1.0)));
    }
    vec3 light = sum.rgb / sum.a;
#ifdef POINTS
    vec2 sides = vec2(instance_float(COARSE_SIDE), instance_float(COARSER_SIDE));
    int first_row = instance_int(COARSE_FIRST_ROW);
    if (sides.x > 0.0) {
        do {
            light += coarse_air_at(texel, center.a, sides.x, first_row);
            sides = vec2(sides.y, intBitsToFloat(not_unrolled(0)));
            first_row = instance_int(COARSER_FIRST_ROW);
        } while (sides.x > 0.0);
    }
#endif
    o_air = vec4(min(light, 1.0e4), center.a);
}
