#version 410
// Picks a surface for each texel of the bounce: its place, and the axis that it looks along, from
// 1; or 0 for none. Its depth spares the patches that end before it.
#include "base/handed_on.glsl"

#include "screen/surface.glsl"

flat in uvec4 v_data; // xy: the first texel

out uvec4 o_place;

const float EDGE_NEARNESS = 0.12; // share by which one surface's may differ within a texel

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) - ivec2(v_data.xy);
    ivec2 first = ivec2((vec2(texel) + 0.2) / u_precision.w);
    ivec2 picked = pick_pixel(texel, u_viewport.xy + first, int(0.6 / u_precision.w));
    ivec2 middle = min(u_viewport.xy + ivec2((vec2(texel) + 0.5) / u_precision.w), u_viewport.zw);
    // Away from edges, a place off the middle would only make a gradient lumpy.
    vec2 both = vec2(nearness_at(picked, 0), nearness_at(middle, 0));
    bool is_edge = abs(both.x - both.y) > EDGE_NEARNESS * both.y;
    ivec2 pixel = is_edge ? picked : middle;
    float nearness = is_edge ? both.x : both.y;
    Surface surface = surface_at(pixel, 0, nearness);
    bool is_lit = nearness > 0.0 && nearness <= u_depth.w;
    o_place = uvec4(floatBitsToUint(surface.place), is_lit ? axis_number(surface.normal) : 0u);
    gl_FragDepth = is_lit ? saturate(depth_of(surface.place) / AIR_DEPTH) : 1.0;
}
