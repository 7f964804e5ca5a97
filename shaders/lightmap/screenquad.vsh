#version 410
// Three vertices with no attributes make one triangle that covers the viewport.

out vec2 texCoord; // 0..1 across the viewport

void main() {
    texCoord = vec2((gl_VertexID << 1) & 2, gl_VertexID & 2);
    gl_Position = vec4(texCoord * 2.0 - 1.0, 0.0, 1.0);
}
