#version 410
#include "terrain.glsl"

out vec4 pixel;

void main() {
    pixel = vec4(lit(face_color().rgb), 1.0);
}
