#version 410

uniform vec2 size; // of the window, in the overlay's units

layout(location = 0) in vec2 corner; // from the top left
layout(location = 1) in vec4 color;

flat out vec4 tint;

void main() {
    tint = color / 255.0;
    gl_Position = vec4((corner / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
