// A bilateral upsample of the bounced light.
#include "air/upsample.glsl"
#include "base/compiler_hints.glsl"
#include "bounce/texel.glsl"
#include "lights/light.glsl"

#ifdef BOUNCE
uniform sampler2D u_bounce_hues;
uniform sampler2D u_bounce_axes;

// A thin thing may borrow light from texels that are this fraction of its depth behind it.
const float FARTHEST_BORROWED = 0.3;
const float OTHER_FACE_WEIGHT = 0.002;

// How much a texel's surface is like one at this depth that looks along this axis.
float bounce_weight(float texel_surface, float depth, uint axis) {
    float apart = (texel_surface - depth) * (1.0 / (depth * FARTHEST_BORROWED + 1.0));
    float alike = max(1.0 - apart * apart, 0.0);
    return (alike * alike) * (alike * alike) *
           (bounce_surface_axis(texel_surface) == axis ? 1.0 : OTHER_FACE_WEIGHT);
}

// Returns linear light, with the ambient's peak in alpha.
vec4 bounce_at(ivec2 pixel, Surface surface) {
    vec2 coord = (vec2(pixel - u_viewport.xy) + 0.5) * u_bounce_scale - 0.5;
    ivec2 last = ivec2(vec2(u_viewport.zw - u_viewport.xy) * u_bounce_scale);
    float depth = depth_of(surface.position);
    uint axis = axis_number(surface.normal);
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    int i = 0;
    do {
        ivec2 corner = ivec2(floor(coord)) + ivec2(i & 1, i >> 1);
        ivec2 texel = clamp(corner, ivec2(0), last);
        vec2 bilinear = 1.0 - abs(coord - vec2(corner));
        vec4 hue = texelFetch(u_bounce_hues, texel, 0);
        vec4 axes = texelFetch(u_bounce_axes, texel, 0);
        float amount = dot(axes.xyz, vec3(nearest_axis(surface.normal)));
        float weight =
            (bilinear.x * bilinear.y + LEAST_BILINEAR_WEIGHT) * bounce_weight(axes.w, depth, axis);
        sum += vec4(hue.rgb * amount, hue.a) * (weight / (hue.r + hue.g + hue.b + TINY));
        weights += weight;
    } while (not_unrolled(++i) < 4);
    return vec4(sum.rgb / (BOUNCE_STORED_SCALE * (weights + 0.01 * OTHER_FACE_WEIGHT)),
                saturate(sum.a / (weights + TINY)));
}

// The bounce's ambient is given the hue of the ambient of the lamps that light the surface, or else
// the sky's.
void add_bounce(inout Light light, vec4 bounce) {
    vec3 hue = light.ambient.rgb + 1.0e-3 * u_open_sky + TINY;
    light.total += bounce.rgb;
    light.ambient += vec4(hue * (bounce.a / largest(hue)), 1.0) * (bounce.r + bounce.g + bounce.b);
}
#endif
