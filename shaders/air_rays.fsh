#version 410
// Picks a view ray for each texel of the air, and clears the air. Texels take their nearest and
// their farthest pixel by turns, so that both sides of an edge have a ray close by.
#include "view.glsl"

layout(location = 0) out vec4 o_air;
layout(location = 1) out vec4 o_ray;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float preference = ((texel.x ^ texel.y) & 1) == 0 ? 1.0 : -1.0;
    float best = -HUGE;
    ivec2 chosen;
    for (int i = 0; i < AIR_SHRINK * AIR_SHRINK; i++) {
        ivec2 within = ivec2(i % AIR_SHRINK, i / AIR_SHRINK);
        ivec2 pixel = min(u_viewport.xy + texel * AIR_SHRINK + within, u_viewport.zw);
        float score = preference * nearness_at(pixel, 0);
        chosen = score > best ? pixel : chosen;
        best = max(best, score);
    }
    vec2 position = sample_position(chosen, 0);
    vec3 end = unproject(position, abs(best) + u_depth.z).xyz;
    float depth = max(depth_of(end), TINY);
    end = mix(unproject(position, 1.0).xyz, end, min(AIR_DEPTH / depth, 1.0));
    depth = min(depth, AIR_DEPTH);

    o_air = vec4(0.0, 0.0, 0.0, depth);
    o_ray = vec4(end, depth);
    gl_FragDepth = depth / AIR_DEPTH;
}
