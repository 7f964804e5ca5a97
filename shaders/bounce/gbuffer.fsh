#version 410
// The bounce's G-buffer. Each texel gets a position, and the number of the axis that its surface
// faces along, from 1, or 0 for none. Its depth lets the depth test skip virtual lights that end in
// front of it.
#include "base/handed_on.glsl"

#include "base/instance.glsl"
#include "screen/surface.glsl"

out uvec4 o_surface;

const float EDGE_DEPTH_FRACTION =
    0.12; // the fraction by which one surface's depth may vary within a texel

void main() {
    ivec2 texel =
        ivec2(gl_FragCoord.xy) - ivec2(instance_int(BOUNCE_FIRST_X), instance_int(BOUNCE_FIRST_Y));
    ivec2 first = ivec2((vec2(texel) + 0.2) / u_bounce_scale);
    ivec2 picked = pick_pixel(texel, u_viewport.xy + first, int(0.6 / u_bounce_scale));
    ivec2 middle = min(u_viewport.xy + ivec2((vec2(texel) + 0.5) / u_bounce_scale), u_viewport.zw);
    // Away from edges the middle pixel is used, since any other would make gradients lumpy.
    vec2 both = vec2(reversed_depth_at(picked, 0), reversed_depth_at(middle, 0));
    bool is_edge = abs(both.x - both.y) > EDGE_DEPTH_FRACTION * both.y;
    ivec2 pixel = is_edge ? picked : middle;
    float reversed_depth = is_edge ? both.x : both.y;
    Surface surface = surface_at(pixel, 0, reversed_depth);
    bool is_lit = reversed_depth > 0.0 && reversed_depth <= u_nearest_lit_depth;
    o_surface = uvec4(floatBitsToUint(surface.position), is_lit ? axis_number(surface.normal) : 0u);
    gl_FragDepth = is_lit ? saturate(depth_of(surface.position) / AIR_DEPTH) : 1.0;
}
