#version 410
// Apart from terrain.fsh, since a shader that can discard loses the early depth test.
#include "terrain.glsl"

void main() {
    pixel = face_color();
    if (pixel.a < 0.5) {
        discard;
    }
}
