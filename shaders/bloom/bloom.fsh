#version 410
// A spark as it would be after two blurs, a tight one and a wide one. It is drawn into the air.
#include "base/math.glsl"
#include "shared/layouts.h"
#include "shared/uniform_blocks.h"

flat in vec3 v_center;
flat in vec3 v_color; // at the peak of the tight glow
flat in vec4
    v_shape; // in pixels, x: the tight width, y: the wide, z: the end; w: the wide's height

out vec4 o_air;

void main() {
    vec2 offset = gl_FragCoord.xy * AIR_DOWNSCALE + vec2(u_viewport.xy) - v_center.xy;
    vec3 normalized_distances2 = dot(offset, offset) / squared(v_shape.xyz);
    vec2 spreads = 1.0 + normalized_distances2.xy;
    float height = dot(vec2(1.0, v_shape.w), 1.0 / (spreads * spreads));
    o_air = vec4(v_color * height * FALLOFF_WINDOW(min(normalized_distances2.z, 1.0)), 0.0);
}
