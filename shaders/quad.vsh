#version 410
// A rectangle of the target, which hands its first record on. That record's w is its depth.
#include "quad.glsl"

flat out uvec4 v_data;

void main() {
    v_data = a_first;
    gl_Position = vec4(quad_position(), 2.0 * uintBitsToFloat(a_first.w) - 1.0, 1.0);
}
