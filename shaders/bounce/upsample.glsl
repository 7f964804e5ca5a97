// A bilateral upsample of the bounced light. That light is smooth, so it is computed for few
// texels. Each has a value for all three axes that a face there could look along, so that a thin
// face needs no texel of its own. The three images lie side by side.
//
// A texel's alpha is its depth, negated if its own face looks along another axis. The lowest byte
// of the alpha is the ambient's peak.
#include "air/upsample.glsl"
#include "lights/light.glsl"
#include "screen/surface.glsl"

#ifdef BOUNCE
uniform sampler2DRect u_bounce;

// A thin thing may borrow light from texels that are this fraction of its depth behind it.
const float FARTHEST_BORROWED = 0.3;
const float OTHER_FACE_WEIGHT = 0.002;

// Returns linear light, with the ambient's peak in alpha.
vec4 bounce_at(ivec2 pixel, Surface surface) {
    vec2 coord = (vec2(pixel - u_viewport.xy) + 0.5) * u_bounce_scale - 0.5;
    ivec2 last = ivec2(vec2(u_viewport.zw - u_viewport.xy) * u_bounce_scale);
    ivec4 corners = clamp(ivec2(floor(coord)).xyxy + ivec4(0, 0, 1, 1), ivec4(0), last.xyxy);
    corners.xz += int(axis_number(surface.normal) - 1u) * BOUNCE_SIDE;
    mat4 taps = mat4(texel_at(u_bounce, corners.xy), texel_at(u_bounce, corners.zy),
                     texel_at(u_bounce, corners.xw), texel_at(u_bounce, corners.zw));
    vec4 alphas = transpose(taps)[3];

    float depth = depth_of(surface.position);
    vec4 apart = (abs(alphas) - depth) * (1.0 / (depth * FARTHEST_BORROWED + 1.0));
    vec4 alike = max(1.0 - apart * apart, 0.0);
    vec4 weights = bilinear_weights(coord) *
                   mix(vec4(1.0), vec4(OTHER_FACE_WEIGHT), lessThan(alphas, vec4(0.0)));
    weights *= (alike * alike) * (alike * alike);
    weights *= 1.0 / (dot(weights, vec4(1.0)) + 0.01 * OTHER_FACE_WEIGHT);
    return vec4((taps * weights).rgb, dot(vec4(floatBitsToUint(alphas) & 0xFFu), weights) /
                                          (255.0 * dot(weights, vec4(1.0)) + TINY));
}

// The bounce's ambient is given the hue of the ambient of the lamps that light the surface, or else
// the sky's.
void add_bounce(inout Light light, vec4 bounce) {
    vec3 hue = light.ambient.rgb + 1.0e-3 * u_open_sky + TINY;
    light.total += bounce.rgb;
    light.ambient += vec4(hue * (bounce.a / largest(hue)), 1.0) * (bounce.r + bounce.g + bounce.b);
}
#endif
