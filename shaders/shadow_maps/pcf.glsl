// PCF on a tile of the shadow atlas. A shadow coordinate is a texel's coordinates and a stored
// depth.
#include "base/math.glsl"
#include "base/view_block.glsl"
#include "shared/layouts.h"

uniform sampler2D u_shadow_depth;
uniform sampler2D u_shadow_tint;

// Texels that a surface is moved along its normal, so that the filter clears the far edge of its
// own block.
const float NORMAL_OFFSET = 1.0;

vec2 atlas_uv(vec2 texel) {
    return texel * vec2(u_inverse_atlas_width, 1.0 / float(ATLAS_HEIGHT));
}

// An unfiltered test of one texel, for callers that take many samples.
float is_unshadowed(vec3 shadow_coord) {
    return step(shadow_coord.z, textureLod(u_shadow_depth, atlas_uv(shadow_coord.xy), 0.0).x);
}

vec4 lit_around(vec2 corner, float depth) {
    return step(vec4(depth), textureGather(u_shadow_depth, atlas_uv(corner)));
}

// For the four texels around a corner, with the given weights of their columns and rows.
float weigh(vec4 lit, vec2 columns, vec2 rows) {
    return dot(vec2(dot(lit.wz, columns), dot(lit.xy, columns)), rows);
}

float shadow_bilinear(vec3 shadow_coord) {
    vec2 corner = floor(shadow_coord.xy + 0.5);
    vec2 along = shadow_coord.xy + 0.5 - corner;
    return weigh(lit_around(corner, shadow_coord.z), vec2(1.0 - along.x, along.x),
                 vec2(1.0 - along.y, along.y));
}

// The weights of a cubic B-spline for the two texels on one side of a corner, in the atlas's order.
// `offset` is from the corner. Those of both sides add up to 6.
vec2 spline_weights(float offset, float side) {
    float t = 0.5 + offset * side;
    float s = 1.0 - t;
    vec2 outward = vec2(4.0 + s * s * (3.0 * s - 6.0), t * t * t);
    return side > 0.0 ? outward : outward.yx;
}

// The lit fraction of 4x4 texels, weighted by a cubic B-spline.
float cubic_sum(vec3 shadow_coord) {
    vec2 corner = floor(shadow_coord.xy + 0.5);
    vec2 offset = shadow_coord.xy - corner;
    vec2 side = vec2(1.0);
    float sum = 0.0;
    do {
        sum += weigh(lit_around(corner + side, shadow_coord.z), spline_weights(offset.x, side.x),
                     spline_weights(offset.y, side.y));
        side = vec2(-side.y, side.x);
    } while (side != vec2(1.0));
    return sum * (1.0 / 36.0);
}

// The middle four texels weigh at least 25 of the 36, and the spline's tails are cut off there. So
// where those four agree, they are the answer.
float without_tails(float sum) {
    const float TAIL = 11.0 / 36.0;
    return saturate((sum - TAIL) * (1.0 / (1.0 - 2.0 * TAIL)));
}

// Cubic B-spline PCF. A position that is not on a shadow's edge takes one gather.
float shadow_pcf(vec3 shadow_coord) {
    vec4 middle = lit_around(floor(shadow_coord.xy + 0.5), shadow_coord.z);
    if (middle.yzw == middle.xxx) {
        return middle.x;
    }
    return without_tails(cubic_sum(shadow_coord));
}

// Returns the linear tint. `fraction` is the distance along the map's axis, over that of the far
// plane. The air is blurred anyway, so it takes one texel.
vec3 tint_at(vec2 texel, float fraction) {
#ifdef AIR_PASS
    vec4 pane = texelFetch(u_shadow_tint, ivec2(texel) >> 1, 0);
#else
    vec4 pane = textureLod(u_shadow_tint, atlas_uv(texel), 0.0);
#endif
    return fraction > pane.a * pane.a ? squared(pane.rgb) : vec3(1.0);
}
