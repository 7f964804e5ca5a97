#version 410
// Picks a view ray for each texel of the air, and initialises the air with the sun's inscatter.
#include "base/handed_on.glsl"

#include "air/sun_shafts.glsl"

layout(location = 0) out vec4 o_air;
layout(location = 1) out vec4 o_ray;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int downscale = int(1.0 / u_air_scale + 0.5);
    ivec2 chosen = pick_pixel(texel, u_viewport.xy + texel * downscale, downscale - 1);
    vec2 coord = sample_position(chosen, 0);
    vec3 end = unproject(coord, reversed_depth_at(chosen, 0) + u_depth_error).xyz;
    float depth = max(depth_of(end), TINY);
    end = mix(unproject(coord, 1.0).xyz, end, min(AIR_DEPTH / depth, 1.0));
    depth = min(depth, AIR_DEPTH);

    o_ray = vec4(end, depth);
#ifdef SUN
    o_air = vec4(sun_air(texel, o_ray), depth);
#else
    o_air = vec4(0.0, 0.0, 0.0, depth);
#endif
    gl_FragDepth = depth / AIR_DEPTH;
}
