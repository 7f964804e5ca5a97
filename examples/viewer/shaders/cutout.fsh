#version 410
// Apart from terrain.fsh, since a shader that can discard loses the early depth test.
#include "terrain.glsl"

out vec4 pixel;

void main() {
    vec4 color = face_color();
    if (color.a < 0.5) {
        discard;
    }
    pixel = vec4(lit(color.rgb), 1.0);
}
