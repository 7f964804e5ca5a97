#version 410
// Packs the sums of the patches as bounce.glsl reads them.
#include "view.glsl"

uniform usampler2D u_bounce_places;
uniform sampler2D u_bounce_hues;
uniform sampler2D u_bounce_axes;

out uvec4 o_bounce;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    uvec4 place = texelFetch(u_bounce_places, texel, 0);
    vec4 hue = min(texelFetch(u_bounce_hues, texel, 0), 6.0e4);
    vec3 axes = min(texelFetch(u_bounce_axes, texel, 0).xyz, 6.0e4);
    float total = hue.r + hue.g + hue.b + TINY;
    o_bounce =
        uvec4(floatBitsToUint(largest(axes) * largest(hue.rgb) / total),
              packUnorm4x8(vec4(sqrt(axes / (largest(axes) + TINY)), hue.a / total)),
              packUnorm4x8(vec4(hue.rgb / (largest(hue.rgb) + TINY), float(place.w) / 255.0)),
              floatBitsToUint(place.w != 0u ? depth_of(uintBitsToFloat(place.xyz)) : AIR_DEPTH));
}
