#version 410
// Draws a quad instance as a rectangle of the target, and passes its fields to the fragment shader.
#define HANDS_ON
#include "base/handed_on.glsl"
#include "base/quad.glsl"

void main() {
#ifdef HANDED_ON
    hand_on();
#endif
    hand_on_instance();
    gl_Position = quad_clip_position();
}
