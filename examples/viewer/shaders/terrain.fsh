#version 410
#include "terrain.glsl"

void main() {
    pixel = face_color();
}
