#version 410
// Puffs that face the camera, drawn with the matrices that the library hands its callbacks.

uniform mat4 projection;
uniform mat4 model_view;

in vec4 center_and_radius;
in vec4 color;

out vec2 uv;
flat out vec4 tint;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    tint = color;
    vec4 seen = model_view * vec4(center_and_radius.xyz, 1.0);
    seen.xy += (uv * 2.0 - 1.0) * center_and_radius.w;
    gl_Position = projection * seen;
}
