// A bilateral upsample of the bounced light.
#include "air/upsample.glsl"
#include "bounce/texel.glsl"
#include "lights/light.glsl"

#if defined(BOUNCE) || defined(CROWDS)
uniform sampler2D u_bounce_hues;
uniform sampler2D u_bounce_axes;
#endif

#ifdef BOUNCE
// A thin thing may borrow light from texels that are this fraction of its depth behind it.
const float FARTHEST_BORROWED = 0.3;
const float OTHER_FACE_WEIGHT = 0.002;

bool has_bounce() {
    return u_bounce_scale > 0.0;
}

// How much the surfaces of four texels are like one at this depth that looks along this axis.
vec4 bounce_weights(vec4 surfaces, float depth, uint axis) {
    vec4 apart = (surfaces - depth) * (1.0 / (depth * FARTHEST_BORROWED + 1.0));
    vec4 alike = max(1.0 - apart * apart, 0.0);
    return (alike * alike) * (alike * alike) *
           mix(vec4(OTHER_FACE_WEIGHT), vec4(1.0),
               equal(bounce_surface_axes(surfaces), uvec4(axis)));
}

// Returns linear light, with the ambient's peak in alpha. The hue takes one filtered fetch, from
// the mean position of the texels that count.
vec4 bounce_at(ivec2 pixel, Surface surface) {
    vec2 coord = (vec2(pixel - u_viewport.xy) + 0.5) * u_bounce_scale - 0.5;
    ivec2 last = ivec2(vec2(u_viewport.zw - u_viewport.xy) * u_bounce_scale);
    ivec4 corners = clamp(ivec2(floor(coord)).xyxy + ivec4(0, 0, 1, 1), ivec4(0), last.xyxy);
    mat4 taps =
        transpose(mat4(texel_at(u_bounce_axes, corners.xy), texel_at(u_bounce_axes, corners.zy),
                       texel_at(u_bounce_axes, corners.xw), texel_at(u_bounce_axes, corners.zw)));
    bvec3 axis = nearest_axis(surface.normal);
    vec4 amounts = axis.x ? taps[0] : axis.y ? taps[1] : taps[2];
    vec4 weights = bilinear_weights(coord) *
                   bounce_weights(taps[3], depth_of(surface.position), axis_number(surface.normal));
    float total = dot(weights, vec4(1.0));
    float amount =
        dot(amounts, weights) / (BOUNCE_STORED_SCALE * (total + 0.01 * OTHER_FACE_WEIGHT));

    vec2 along = (weights.yz + weights.w) / (total + TINY);
    vec2 mean = mix(vec2(corners.xy), vec2(corners.zw), along) + 0.5;
    vec4 hue = textureLod(u_bounce_hues, mean * (1.0 / vec2(textureSize(u_bounce_hues, 0))), 0.0);
    hue *= 1.0 / (hue.r + hue.g + hue.b + TINY);
    return vec4(hue.rgb * amount, saturate(hue.a));
}

// The bounce's ambient is given the hue of the ambient of the lamps that light the surface, or else
// the sky's.
void add_bounce(inout Light light, vec4 bounce) {
    vec3 hue = light.ambient + 1.0e-3 * u_open_sky + TINY;
    light.total += bounce.rgb;
    light.ambient += hue * (bounce.a / largest(hue)) * (bounce.r + bounce.g + bounce.b);
}
#endif
