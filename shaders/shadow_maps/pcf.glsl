// PCF on a tile of the shadow atlas. A shadow coordinate is a texel's coordinates and a stored
// depth.
#include "base/math.glsl"
#include "shared/layouts.h"

uniform sampler2D u_shadow_depth;
uniform sampler2D u_shadow_tint;

const vec2 ATLAS_SIZE = vec2(ATLAS_WIDTH, ATLAS_HEIGHT);

// Texels that a surface is moved along its normal, so that the filter clears the far edge of its
// own block.
const float NORMAL_OFFSET = 1.0;

// An unfiltered test of one texel, for callers that take many samples.
float is_unshadowed(vec3 shadow_coord) {
    return step(shadow_coord.z, textureLod(u_shadow_depth, shadow_coord.xy / ATLAS_SIZE, 0.0).x);
}

vec4 lit_around(vec2 corner, float depth) {
    return step(vec4(depth), textureGather(u_shadow_depth, corner / ATLAS_SIZE));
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

// A quadratic B-spline would do with 3x3 texels, but gathers come as 4x4, and the cubic hides
// steps better. The weights add up to 6.
vec4 spline_weights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t);
}

// Cubic B-spline PCF. The middle four texels weigh at least 25 of the 36, and the spline's tails
// are cut off there. So where those four agree, as they mostly do, they are the answer. Elsewhere
// four more gathers are made around them.
float shadow_pcf(vec3 shadow_coord) {
    const float WHOLE = 36.0;
    const float TAIL = 11.0;
    vec2 corner = floor(shadow_coord.xy + 0.5);
    vec4 columns = spline_weights(shadow_coord.x + 0.5 - corner.x);
    vec4 rows = spline_weights(shadow_coord.y + 0.5 - corner.y);
    vec2 side = vec2(0.0);
    float sum = 0.0;
    bool goes_on;
    do {
        vec4 lit = lit_around(corner + side, shadow_coord.z);
        bool is_middle = side.x == 0.0;
        bool is_plain = lit.yzw == lit.xxx;
        sum += is_middle ? (is_plain ? WHOLE * lit.x : 0.0)
                         : weigh(lit, side.x < 0.0 ? columns.xy : columns.zw,
                                 side.y < 0.0 ? rows.xy : rows.zw);
        // A count would get the loop unrolled, and llvmpipe would run all of it. It also goes on
        // computing for pixels that have left, so their side stays as it is.
        goes_on = is_middle ? !is_plain : side != vec2(1.0, -1.0);
        side = !goes_on ? side : is_middle ? vec2(1.0) : vec2(-side.y, side.x);
    } while (goes_on);
    return saturate((sum - TAIL) * (1.0 / (WHOLE - 2.0 * TAIL)));
}

// Returns the linear tint. `fraction` is the distance along the map's axis, over that of the far
// plane. The air is blurred anyway, so it takes one texel.
vec3 tint_at(vec2 texel, float fraction) {
#ifdef AIR_PASS
    vec4 pane = texelFetch(u_shadow_tint, ivec2(texel) >> 1, 0);
#else
    vec4 pane = textureLod(u_shadow_tint, texel / ATLAS_SIZE, 0.0);
#endif
    return fraction > pane.a * pane.a ? squared(pane.rgb) : vec3(1.0);
}
