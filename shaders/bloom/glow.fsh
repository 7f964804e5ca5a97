// The disc of a glow or a lens, and its glare. They are added to the sprite layer.
#include "base/instance.glsl"
#include "screen/view.glsl"

flat in vec3 v_color;

out vec4 o_sprite;

const float WHITE_HEAT =
    0.06; // of the brightest channel, which is added to all three at the centre
const float DIAGONAL_LENGTH = 0.45;

// Two streaks that cross at a right angle. `offset` is in their axes.
float streaks(vec2 offset, float streak_length) {
    vec2 left = max(1.0 - abs(offset) / streak_length, 0.0);
    vec2 aside = offset.yx / instance_float(DISC_STREAK_WIDTH);
    return dot(left * left * left * left, exp(-aside * aside));
}

void main() {
    vec2 coord = gl_FragCoord.xy + vec2(u_viewport.xy);
    vec3 center = instance_vec3(SPRITE_CENTER);
    float radius = instance_float(DISC_RADIUS);
    float streak_length = instance_float(DISC_STREAK_LENGTH);
    vec2 offset = coord - center.xy;
    float disc = FALLOFF_WINDOW(min(dot(offset, offset) / (radius * radius), 1.0));
    disc *= reversed_depth_near(ivec2(coord)) <= center.z ? 1.0 : 0.0;
    vec2 diagonal = vec2(offset.x + offset.y, offset.x - offset.y) * sqrt(0.5);
    float glare =
        streaks(offset, streak_length) + 0.5 * streaks(diagonal, DIAGONAL_LENGTH * streak_length);
    vec3 core = (v_color + WHITE_HEAT * largest(v_color) * disc * disc) * disc;
    o_sprite = vec4(core + v_color * glare * instance_float(DISC_GLARE), 0.0);
}
