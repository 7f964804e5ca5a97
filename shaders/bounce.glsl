// Bounced light, enlarged. It is smooth, so it is worked out for few pixels; and for each of those,
// for all three ways that a face there can look toward the eye, so that a thin one needs none of
// its own. A texel has the most of those three, their shares of it and the ambient's peak, the hue
// and its own face's axis, and the depth.
#include "light.glsl"
#include "surface.glsl"
#include "veil.glsl"

uniform usampler2D u_bounce;

const float FARTHEST_BORROWED =
    0.3; // of the depth; a thin thing may take light from so far behind it

const float OTHER_FACE_WEIGHT = 0.002;

ivec2 last_bounce_texel() {
    return ivec2(vec2(u_viewport.zw - u_viewport.xy) * u_precision.w);
}

uvec4 bounce_near(ivec2 texel) {
    return texelFetch(u_bounce, clamp(texel, ivec2(0), last_bounce_texel()), 0);
}

// Linear; a: the ambient's peak, times the light's.
vec4 bounce_of(uvec4 texel, vec3 axes) {
    vec4 shares = unpackUnorm4x8(texel.y);
    return vec4(unpackUnorm4x8(texel.z).rgb, shares.a) *
           (uintBitsToFloat(texel.x) * dot(squared(shares.rgb), axes));
}

vec4 bounce_at(ivec2 pixel, Surface surface) {
    vec2 position = (vec2(pixel - u_viewport.xy) + 0.5) * u_precision.w - 0.5;
    ivec2 first = ivec2(floor(position));
    uvec4 taps[4] = uvec4[](bounce_near(first), bounce_near(first + ivec2(1, 0)),
                            bounce_near(first + ivec2(0, 1)), bounce_near(first + 1));
    vec4 depths = uintBitsToFloat(uvec4(taps[0].w, taps[1].w, taps[2].w, taps[3].w));
    float depth = depth_of(surface.place);
    vec4 apart = (depths - depth) / (depth * FARTHEST_BORROWED + 1.0);
    vec4 weights = bilinear_weights(position) * likeness(depths, depth, 3.0);
    uvec4 own_axes = uvec4(taps[0].z, taps[1].z, taps[2].z, taps[3].z) >> 24;
    weights *= mix(vec4(OTHER_FACE_WEIGHT), vec4(1.0),
                   equal(own_axes, uvec4(axis_number(surface.normal))));
    weights *= max(1.0 - apart * apart, 0.0) / dot(weights, vec4(1.0));
    vec3 axes = squared(surface.normal);
    return mat4(bounce_of(taps[0], axes), bounce_of(taps[1], axes), bounce_of(taps[2], axes),
                bounce_of(taps[3], axes)) *
           weights;
}

// Its ambient is taken to have the hue of the lamps' that light the surface, or else of the sky's.
void add_bounce(inout Light light, vec4 bounce) {
    vec3 hue = light.ambient.rgb + 1.0e-3 * u_open_sky.rgb + TINY;
    float weight = bounce.r + bounce.g + bounce.b;
    light.total += bounce.rgb;
    light.ambient +=
        vec4(hue * (bounce.a / (largest(hue) * (largest(bounce.rgb) + TINY))), 1.0) * weight;
}
