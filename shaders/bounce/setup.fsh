// Initialises each texel of the bounce with no light, and with its surface. Its depth lets the
// depth test skip virtual lights that end in front of it.
#include "bounce/texel.glsl"

layout(location = 0) out vec4 o_hue;
layout(location = 1) out vec4 o_axes;

void main() {
    DepthSample picked = bounce_sample(ivec2(gl_FragCoord.xy));
    Surface surface = surface_at(picked.pixel, 0, picked.reversed_depth);
    bool is_lit = may_be_lit(picked.reversed_depth);
    float depth = is_lit ? depth_of(surface.position) : AIR_DEPTH;
    o_hue = vec4(0.0);
    o_axes = vec4(vec3(0.0), pack_bounce_surface(depth, is_lit ? axis_number(surface.normal) : 0u));
    gl_FragDepth = saturate(depth / AIR_DEPTH);
}
