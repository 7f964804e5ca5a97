// The shadow of a beam with a radius (after Fernando, "Percentage-Closer Soft Shadows", 2005).
#include "beam.glsl"

const int SEARCH_TAPS = 24;
const float NEAREST_BLOCKER = 0.2; // of the way from the lamp to the surface
const float LEAST_PENUMBRA = 1.0;  // texels

// `slope` is how the surface's own stored depth changes with the texel.
vec3 spot_beside(Beam beam, vec3 spot, vec2 slope, vec2 offset) {
    vec2 texel = clamp(spot.xy + offset, beam.tile_center - beam.tile_reach,
                       beam.tile_center + beam.tile_reach);
    return vec3(texel, spot.z + min(dot(texel - spot.xy, slope), 0.0));
}

// In texels, or 0 with no blocker. Blockers close to the surface count most: a filter too wide for
// a wall would reach under it.
float penumbra_at(Beam beam, vec3 spot, vec2 slope, float depth) {
    float spread = beam.radius / beam.texel_width;
    float search = spread * (1.0 / NEAREST_BLOCKER - 1.0) / depth;
    vec2 sum = vec2(0.0);
    int i = 0;
    do {
        vec2 offset = disc_point(i, SEARCH_TAPS);
        vec3 tap = spot_beside(beam, spot, slope, offset * dot(offset, offset) * search);
        float stored = texelFetch(u_shadow_depth, ivec2(tap.xy), 0).x;
        float width = max(spread * (stored - spot.z) / beam.stored_depth.y, LEAST_PENUMBRA);
        sum += stored < tap.z ? vec2(width, 1.0) / (width * width) : vec2(0.0);
    } while (++i < SEARCH_TAPS);
    return sum.x / (sum.y + TINY);
}

// Takes beam axes.
float shadow_soft(Beam beam, vec3 from_viewpoint, vec3 normal) {
    vec3 spot = spot_of(beam, from_viewpoint);
    vec2 tilt = normal.xy * beam.texel_width * beam.texel_width;
    float plane = min(dot(vec3(tilt, normal.z), from_viewpoint), -TINY);
    vec2 slope = tilt * beam.stored_depth.y / plane;
    float penumbra = penumbra_at(beam, spot, slope, from_viewpoint.z);
    if (penumbra == 0.0) {
        return 1.0;
    }
    float sum = 0.0;
    int i = 0;
    do {
        sum +=
            shadow_bilinear(spot_beside(beam, spot, slope, disc_point(i, SOFT_SAMPLES) * penumbra));
    } while (++i < SOFT_SAMPLES);
    return sum / SOFT_SAMPLES;
}
