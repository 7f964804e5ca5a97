#version 410
#include "picture.glsl"

// A MeshVertex, whose integers arrive unscaled.
layout(location = 0) in vec3 steps;
layout(location = 1) in vec2 light_steps;
layout(location = 2) in vec2 uv_steps;
layout(location = 3) in vec4 color_and_self_lit;

uniform vec3 section_corner; // whole blocks, so that neighbours meet with no crack
uniform vec3 steps_per_unit; // of a block, of a light level, and of a colour

out vec3 place;
centroid out vec2 uv;
centroid out vec2 levels;
centroid out vec4 tint; // alpha is 1 where the lightmap is left out

void main() {
    place = section_corner + steps / steps_per_unit.x;
    levels = light_steps / steps_per_unit.y;
    tint = vec4(color_and_self_lit.rgb / steps_per_unit.z, color_and_self_lit.a / 255.0);
    uv = uv_steps / 65535.0;
    gl_Position = clip_from_place * vec4(place, 1.0);
}
