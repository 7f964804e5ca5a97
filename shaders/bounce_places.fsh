#version 410
// Picks a surface for each texel of the bounce: its place, and the axis that it looks along, from
// 1; or 0 for none.
#include "surface.glsl"

out uvec4 o_place;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 first = ivec2((vec2(texel) + 0.2) / u_precision.w);
    ivec2 pixel = pick_pixel(texel, u_viewport.xy + first, int(0.6 / u_precision.w));
    float nearness = nearness_at(pixel, 0);
    Surface surface = surface_at(pixel, 0, nearness);
    bool is_lit = nearness > 0.0 && nearness <= u_depth.w;
    o_place = uvec4(floatBitsToUint(surface.place), is_lit ? axis_number(surface.normal) : 0u);
}
