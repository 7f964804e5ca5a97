// PCSS, for a beam with a radius (after Fernando, "Percentage-Closer Soft Shadows", 2005).
#include "base/compiler_hints.glsl"
#include "lights/beam_data.glsl"

#ifdef AREA_LIGHTS
const float NO_BLOCKER = -1.0;
const int SEARCH_TAPS = 24;
const float NEAREST_BLOCKER = 0.2; // of the way from the lamp to the surface
const float MIN_PENUMBRA = 1.0;    // texels
const float FOOT_FRACTION = 0.9;   // of the penumbra
const float FOOT_MARGIN = 1.5;     // texels

// A surface in the shadow map. `slope` is the gradient of its stored depth, for each texel.
struct Receiver {
    vec3 shadow_coord;
    vec2 slope;
};

vec3 shadow_coord_beside(Beam beam, Receiver receiver, vec2 offset) {
    vec2 texel = clamp(receiver.shadow_coord.xy + offset, beam.tile_center - beam.tile_half_extent,
                       beam.tile_center + beam.tile_half_extent);
    return vec3(texel, receiver.shadow_coord.z +
                           min(dot(texel - receiver.shadow_coord.xy, receiver.slope), 0.0));
}

// The radius in texels of the penumbra that the blocker at `offset` casts, or 0 with none there.
float penumbra_of(Beam beam, Receiver receiver, vec2 offset) {
    vec3 tap = shadow_coord_beside(beam, receiver, offset);
    float stored = textureLod(u_shadow_depth, atlas_uv(tap.xy), 0.0).x;
    float width =
        beam.radius * (stored - receiver.shadow_coord.z) / (beam.texel_width * beam.stored_depth.y);
    return stored < tap.z ? max(width, MIN_PENUMBRA) : 0.0;
}

// The blocker search. It returns the filter's radius, or 0 with no blocker. Blockers near the
// centre weigh most.
float penumbra_at(Beam beam, Receiver receiver, float depth) {
    float search = beam.radius * (1.0 / NEAREST_BLOCKER - 1.0) / (beam.texel_width * depth);
    vec2 sum = vec2(0.0, TINY);
    int i = 0;
    do {
        vec2 offset = disc_point(i, SEARCH_TAPS);
        offset *= dot(offset, offset) * search;
        float width = penumbra_of(beam, receiver, offset);
        sum += width > 0.0 ? vec2(width, 1.0) / (dot(offset, offset) + 1.0) : vec2(0.0);
    } while (not_unrolled(++i) < SEARCH_TAPS);
    return sum.x / sum.y;
}

// Takes vectors in the beam's axes. Returns the lit fraction, or NO_BLOCKER.
float shadow_pcss(Beam beam, vec3 from_viewpoint, vec3 normal) {
    vec2 tilt = normal.xy * beam.texel_width * beam.texel_width;
    float plane = min(dot(vec3(tilt, normal.z), from_viewpoint), -TINY);
    Receiver receiver =
        Receiver(shadow_coord_of(beam, from_viewpoint), tilt * beam.stored_depth.y / plane);
    float penumbra = penumbra_at(beam, receiver, from_viewpoint.z);
    if (penumbra == 0.0) {
        return NO_BLOCKER;
    }
    // Off the axis, a disc that faces the surface is an ellipse in the map.
    vec2 outward = from_viewpoint.xy * beam.texel_width / from_viewpoint.z;
    outward *= inversesqrt(1.0 + sqrt(1.0 + dot(outward, outward)));
    // Taps that went further along the surface toward the lamp would pass under a wall's foot.
    vec2 toward_foot = normal.xy * -inversesqrt(dot(normal.xy, normal.xy) + TINY);
    float ahead = penumbra_of(beam, receiver, vec2(0.0));
    float foot = FOOT_FRACTION * (ahead > 0.0 ? min(ahead, penumbra) : penumbra) - FOOT_MARGIN;

    float sum = 0.0;
    int i = 0;
    do {
        vec2 offset = disc_point(i, SOFT_SAMPLES) * penumbra;
        offset += outward * dot(offset, outward);
        offset -= toward_foot * max(dot(offset, toward_foot) - foot, 0.0);
        sum += shadow_bilinear(shadow_coord_beside(beam, receiver, offset));
    } while (not_unrolled(++i) < SOFT_SAMPLES);
    return sum / float(SOFT_SAMPLES);
}
#endif
