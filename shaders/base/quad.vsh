// Draws a quad instance as a rectangle of the target, and passes its fields to the fragment shader.
#include "base/quad.glsl"

void main() {
    hand_on_instance();
    gl_Position = quad_clip_position();
}
