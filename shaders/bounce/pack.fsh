#version 410
// Packs the accumulated light as upsample.glsl reads it.
#include "base/handed_on.glsl"

#include "base/instance.glsl"
#include "screen/view.glsl"

uniform usampler2DRect u_bounce_gbuffer;
uniform sampler2DRect u_bounce_hues;
uniform sampler2DRect u_bounce_axes;

out vec4 o_bounce;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) % BOUNCE_SIDE +
                  ivec2(instance_int(BOUNCE_FIRST_X), instance_int(BOUNCE_FIRST_Y));
    int axis = int(gl_FragCoord.x) / BOUNCE_SIDE;
    uvec4 surface = texel_at(u_bounce_gbuffer, texel);
    vec4 hue = texel_at(u_bounce_hues, texel);
    vec3 axes = texel_at(u_bounce_axes, texel).xyz;
    hue /= hue.r + hue.g + hue.b + TINY;

    float depth = surface.w != 0u ? max(depth_of(uintBitsToFloat(surface.xyz)), 0.01) : AIR_DEPTH;
    uint alpha = floatBitsToUint(surface.w == uint(axis + 1) ? depth : -depth);
    o_bounce = vec4(hue.rgb * axes[axis],
                    uintBitsToFloat(alpha & ~0xFFu | uint(saturate(hue.a) * 255.0 + 0.5)));
}
