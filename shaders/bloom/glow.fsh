#version 410
// A spark's own disc, and its glare. It is drawn into the specks.
#include "screen/view.glsl"

flat in vec3 v_center;
flat in vec3 v_color;
flat in vec4
    v_shape; // in pixels, x: the disc's radius, y: a streak's length, z: its width; w: glare

out vec4 o_sprite;

const float WHITE_HEAT = 0.06; // of the brightest channel, which all have at the very centre
const float DIAGONAL_LENGTH = 0.45;

// Two that cross. `offset` is along and across them.
float streaks(vec2 offset, float streak_length) {
    vec2 left = max(1.0 - abs(offset) / streak_length, 0.0);
    vec2 aside = offset.yx / v_shape.z;
    return dot(left * left * left * left, exp(-aside * aside));
}

void main() {
    vec2 coord = gl_FragCoord.xy + vec2(u_viewport.xy);
    vec2 offset = coord - v_center.xy;
    float disc = FALLOFF_WINDOW(min(dot(offset, offset) / (v_shape.x * v_shape.x), 1.0));
    disc *= reversed_depth_near(ivec2(coord)) <= v_center.z ? 1.0 : 0.0;
    vec2 diagonal = vec2(offset.x + offset.y, offset.x - offset.y) * sqrt(0.5);
    float glare = streaks(offset, v_shape.y) + 0.5 * streaks(diagonal, DIAGONAL_LENGTH * v_shape.y);
    vec3 core = (v_color + WHITE_HEAT * largest(v_color) * disc * disc) * disc;
    o_sprite = vec4(core + v_color * glare * v_shape.w, 0.0);
}
