#version 410
// A rectangle of the target, which hands its records on. The first one's w is its depth.
#include "quad.glsl"

flat out uvec4 v_data;
flat out uvec4 v_second;
flat out uvec4 v_third;

void main() {
    v_data = a_first;
    v_second = a_second;
    v_third = a_third;
    gl_Position = vec4(quad_position(), 2.0 * uintBitsToFloat(a_first.w) - 1.0, 1.0);
}
