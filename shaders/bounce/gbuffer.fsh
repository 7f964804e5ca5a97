#version 410
// Picks a surface for each texel of the bounce: its place, and the axis that it looks along, from
// 1; or 0 for none. Its depth spares the patches that end before it.
#include "base/handed_on.glsl"

#include "screen/surface.glsl"

flat in uvec4 v_data; // xy: the first texel

out uvec4 o_surface;

const float EDGE_REVERSED_DEPTH = 0.12; // share by which one surface's may differ within a texel

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) - ivec2(v_data.xy);
    ivec2 first = ivec2((vec2(texel) + 0.2) / u_precision.w);
    ivec2 picked = pick_pixel(texel, u_viewport.xy + first, int(0.6 / u_precision.w));
    ivec2 middle = min(u_viewport.xy + ivec2((vec2(texel) + 0.5) / u_precision.w), u_viewport.zw);
    // Away from edges, a place off the middle would only make a gradient lumpy.
    vec2 both = vec2(reversed_depth_at(picked, 0), reversed_depth_at(middle, 0));
    bool is_edge = abs(both.x - both.y) > EDGE_REVERSED_DEPTH * both.y;
    ivec2 pixel = is_edge ? picked : middle;
    float reversed_depth = is_edge ? both.x : both.y;
    Surface surface = surface_at(pixel, 0, reversed_depth);
    bool is_lit = reversed_depth > 0.0 && reversed_depth <= u_depth.w;
    o_surface = uvec4(floatBitsToUint(surface.position), is_lit ? axis_number(surface.normal) : 0u);
    gl_FragDepth = is_lit ? saturate(depth_of(surface.position) / AIR_DEPTH) : 1.0;
}
