// One mote, added to the sprite layer where the scene does not hide it.
#include "screen/view.glsl"

in vec2 v_across;
flat in vec3 v_color;
flat in float v_reversed_depth;

out vec4 o_sprite;

void main() {
    bool is_seen = reversed_depth_near(ivec2(gl_FragCoord.xy) + u_viewport.xy) < v_reversed_depth;
    float disc = FALLOFF_WINDOW(min(dot(v_across, v_across), 1.0));
    o_sprite = vec4(is_seen ? v_color * disc : vec3(0.0), 0.0);
}
