#version 410
// 36 vertices with no attributes make a box.
#include "picture.glsl"

uniform vec3 center;
uniform vec3 half_size;
uniform float turn; // radians about +y

out vec3 place;
out vec3 within; // blocks from the centre, before turning
flat out vec3 normal;

const vec2 CORNERS[6] =
    vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
    int axis = gl_VertexID / 12;
    float side = gl_VertexID / 6 % 2 == 0 ? -1.0 : 1.0;
    vec2 corner = CORNERS[gl_VertexID % 6];
    mat3 axes = mat3(1.0);
    vec3 outward = side * axes[axis];
    vec3 across = side * corner.x * axes[(axis + 1) % 3] + corner.y * axes[(axis + 2) % 3];
    mat3 turned = mat3(cos(turn), 0.0, -sin(turn), 0.0, 1.0, 0.0, sin(turn), 0.0, cos(turn));

    within = across * half_size;
    normal = turned * outward;
    place = center + turned * ((outward + across) * half_size);
    gl_Position = clip_from_place * vec4(place, 1.0);
}
