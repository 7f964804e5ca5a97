#version 410
// A rectangle of the target, which hands its records on.
#define HANDS_ON
#include "base/handed_on.glsl"
#include "base/quad.glsl"

flat out uvec4 v_data;
flat out uvec4 v_second;
flat out uvec4 v_third;

void main() {
#ifdef HANDED_ON
    hand_on();
#endif
    v_data = a_first;
    v_second = a_second;
    v_third = a_third;
    gl_Position = quad_clip_position();
}
