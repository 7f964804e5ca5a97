// The inscatter between a surface and the eye: the air after a bilateral upsample, and the sprites.
#include "screen/view.glsl"

uniform sampler2D u_air; // a: the depth at which each ray ended
uniform sampler2D u_sprites;

const float SAME_DEPTH_FRACTION = 0.03;
const float SAME_DEPTH = 0.05; // blocks

// Bilateral weights. They are near 1 for two rays that end on one surface, and never quite 0.
vec4 depth_weights(vec4 depths, float depth, float same_fraction) {
    vec4 apart = depths - depth;
    vec4 slack = SAME_DEPTH + same_fraction * min(depths, depth);
    vec4 alike = slack * slack / (slack * slack + apart * apart);
    return alike * alike;
}

vec4 bilinear_weights(vec2 coord) {
    vec4 along = vec4(1.0 - fract(coord), fract(coord));
    return along.xzxz * along.yyww + 1.0e-3;
}

vec4 air_near(ivec2 texel) {
    ivec2 last = ivec2(vec2(u_viewport.zw - u_viewport.xy) * u_air_scale);
    return texel_at(u_air, clamp(texel, ivec2(0), last));
}

// `depth` is that of the pixel's surface, in blocks.
vec3 air_at(ivec2 pixel, float depth) {
#ifdef AIR
    vec2 coord = (vec2(pixel - u_viewport.xy) + 0.5) * u_air_scale - 0.5;
    ivec2 first = ivec2(floor(coord));
    mat4 taps = mat4(air_near(first), air_near(first + ivec2(1, 0)), air_near(first + ivec2(0, 1)),
                     air_near(first + 1));
    vec4 weights = bilinear_weights(coord) *
                   depth_weights(transpose(taps)[3], min(depth, AIR_DEPTH), SAME_DEPTH_FRACTION);
    return (taps * weights).rgb * (1.0 / dot(weights, vec4(1.0)));
#else
    return vec3(0.0);
#endif
}

vec3 sprites_at(ivec2 pixel) {
#ifdef SPRITES
    ivec2 texel = min(pixel - u_viewport.xy, textureSize(u_sprites, 0) - 1);
    return min(texel_at(u_sprites, texel).rgb, 1.0e4);
#else
    return vec3(0.0);
#endif
}
