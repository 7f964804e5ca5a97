#version 410
// A rectangle of the light pass.
#define HANDS_ON
#include "handed_on.glsl"
#include "quad.glsl"

flat out uvec4 v_data;

void main() {
    hand_on();
    v_data = a_first;
    gl_Position = quad_clip_position();
}
