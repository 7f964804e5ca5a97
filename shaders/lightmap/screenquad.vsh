// One triangle that covers the viewport. Its corners are an attribute, since a compatibility
// profile may skip a draw that has no attribute 0.

layout(location = 0) in vec2 a_corner;

out vec2 texCoord; // 0..1 across the viewport

void main() {
    texCoord = a_corner;
    gl_Position = vec4(texCoord * 2.0 - 1.0, 0.0, 1.0);
}
