#version 410

uniform sampler2D puff; // red is how thick it is

in vec2 uv;
flat in vec4 tint;

out vec4 pixel;

void main() {
    pixel = vec4(tint.rgb, tint.a * texture(puff, uv).r);
}
