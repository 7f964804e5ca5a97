// Single scattering: the light that one lamp scatters toward the eye along one view ray. It uses
// equiangular sampling, which integrates the peak of the falloff exactly (Kulla and Fajardo,
// "Importance Sampling Techniques for Path Tracing in Participating Media", 2012).
#include "air/coarse.glsl"
#include "air/fluid_haze.glsl"
#include "air/octahedral_shadow.glsl"
#include "air/pane_haze.glsl"
#include "air/ray_segment.glsl"
#include "lights/beam_data.glsl"
#include "lights/point_data.glsl"

#ifdef AIR_PASS
const float MIN_SAMPLES = 3.0;
const float FAINT_SAMPLES = 1.5;
const float BRIGHT_AIR = 0.02;          // linear; a ray that may gather this much has no faint haze
const float COARSE_SAMPLE_FACTOR = 1.5; // since fewer texels share their samples there

vec2 span_in_cone(RaySegment segment, vec3 axis, float cosine) {
    vec2 ahead = vec2(dot(segment.closest, axis), dot(segment.direction, axis));
    float a = ahead.y * ahead.y - cosine * cosine;
    a = abs(a) < 1.0e-7 ? 1.0e-7 : a;
    float b = ahead.x * ahead.y;
    float c = ahead.x * ahead.x - cosine * cosine * dot(segment.closest, segment.closest);
    vec2 roots = -b / a + vec2(-1.0, 1.0) * sqrt(max(b * b - a * c, 0.0)) / abs(a);
    vec2 through_end = ahead.y > 0.0 ? vec2(roots.y, HUGE) : vec2(-HUGE, roots.x);
    vec2 through_sides = ahead.x > 0.0 ? roots : vec2(0.0);
    return clamp(a > 0.0 ? through_end : through_sides, segment.span.x, segment.span.y);
}

struct EquiangularSampler {
    vec2 heading; // the cosine and sine of the next sample's angle
    mat2 rotation;
    float scale;  // blocks along the ray for each unit of its tangent
    float weight; // of each sample, in blocks
};

// `core` is the squared distance at which the lamp's light in the air has fallen to half.
EquiangularSampler equiangular_start(RaySegment segment, float core, int count, float jitter) {
    float scale = sqrt(core + dot(segment.closest, segment.closest));
    vec2 angles = atan(segment.span / scale);
    float spacing = (angles.y - angles.x) / float(count);
    vec2 start_and_step = vec2(angles.x + jitter * spacing, spacing);
    vec2 cosines = cos(start_and_step);
    vec2 sines = sin(start_and_step);
    return EquiangularSampler(vec2(cosines.x, sines.x),
                              mat2(cosines.y, sines.y, -sines.y, cosines.y), scale,
                              spacing * core / scale);
}

float equiangular_next(inout EquiangularSampler sampling) {
    float along = sampling.scale * sampling.heading.y / sampling.heading.x;
    sampling.heading = sampling.rotation * sampling.heading;
    return along;
}

// The linear fraction of a lamp's haze that the game's fog lets through.
float seen_through_fog(vec3 lamp, RaySegment segment) {
    vec3 brightest =
        segment.closest + segment.direction * clamp(0.0, segment.span.x, segment.span.y);
    float transmittance = fog_transmittance_at(lamp + brightest);
    return transmittance * transmittance;
}

vec3 beam_air(ivec2 texel, int slot, int lamp_index) {
    Beam beam = beam_in(slot);
    vec3 lamp = lamp_of(beam, lamp_index);
    RaySegment segment = segment_of(ray_end_at(texel), lamp, inversesqrt(beam.inv_range2));
    segment.span = span_in_cone(segment, beam.forward, beam.outer_cosine);
    if (segment.span.x >= segment.span.y) {
        return vec3(0.0);
    }
    int count = u_air_samples;
    EquiangularSampler sampling = equiangular_start(
        segment, 1.0 / (beam.inv_range2 * BEAM_AIR_SHARPNESS), count, jitter_at(texel));
    vec3 closest = in_beam_axes(beam, segment.closest);
    vec3 direction = in_beam_axes(beam, segment.direction);
    vec3 lamp_from_viewpoint = in_beam_axes(beam, lamp - beam.viewpoint);
    // Haze scatters little light backward, which lets a torch's holder see through the beam.
    float alongside = max(direction.z, 0.0);
    float weight = beam.air_density * mix(1.0, BACK_SCATTER, alongside * alongside) *
                   sampling.weight * seen_through_fog(lamp, segment);
    WetLamp wet = wet_lamp_of(lamp, segment);
    vec4 panes = panes_along(lamp, segment);
    vec3 sum = vec3(0.0);
    do {
        float along = equiangular_next(sampling);
        float distance_squared = dot(segment.closest, segment.closest) + along * along + TINY;
        vec3 from_lamp = closest + direction * along;
        vec3 from_viewpoint = lamp_from_viewpoint + from_lamp;
        sum += FALLOFF_WINDOW(distance_squared * beam.inv_range2) *
               cone_at(beam, from_lamp.z * inversesqrt(distance_squared)) *
               is_unshadowed(shadow_coord_of(beam, from_viewpoint)) * cookie_at(beam, from_lamp) *
               beam_tint_at(beam, from_viewpoint) * wet_lamp_factor(wet, segment, along) *
               pane_factor(panes, along);
    } while (--count > 0);
    return min(beam_in(slot).color * sum * weight, BRIGHTEST_AIR);
}

// A ray that passes far from a point gathers little light, and needs few samples. Most rays of the
// coarse air can gather only a faint haze, and need fewer still.
int samples_for(Point point, RaySegment segment, float density, float core) {
    float miss2 = dot(segment.closest, segment.closest);
    float count = MIN_SAMPLES + float(u_air_samples) * 0.5 * (1.0 - miss2 * point.inv_range2);
#ifdef COARSE_AIR
    float unshadowed = largest(point.color) * density * FALLOFF_WINDOW(miss2 * point.inv_range2) *
                       0.5 * TURN * core * inversesqrt(core + miss2);
    count = COARSE_SAMPLE_FACTOR *
            min(count, FAINT_SAMPLES + float(u_air_samples) * unshadowed * (1.0 / BRIGHT_AIR));
#endif
    return int(count);
}

// `drift` is how far the point has moved since its octahedral shadow map was drawn.
vec3 point_air(ivec2 texel, int slot, vec3 drift) {
    DepthSample picked = air_sample(texel);
    Point point = point_in(slot);
    // Neighbouring texels sample a line at different ninths of its length.
    float on_line = has_flag(point, POINT_IS_LINE) ? 2.0 * jitter_at(texel.yx) - 1.0 : 0.0;
    vec3 shift = point.half_segment * on_line;
    RaySegment segment = segment_of(ray_end_of(picked), point.position + shift, point.range);
    if (segment.span.x >= segment.span.y) {
        return vec3(0.0);
    }
    float weight = own_fraction_at(picked.pixel) * point.air_density *
                   seen_through_fog(point.position, segment);
    float core = point.range * point.range / POINT_AIR_SHARPNESS;
    int count = samples_for(point, segment, weight, core);
    EquiangularSampler sampling = equiangular_start(segment, core, count, jitter_at(texel));
    float in_ranges = point.range * point.inv_range2;
    WetLamp wet = wet_lamp_of(point.position + shift, segment);
    vec4 panes = panes_along(point.position + shift, segment);
    vec3 sum = vec3(0.0);
    do {
        float along = equiangular_next(sampling);
        vec3 from_lamp = (segment.closest + segment.direction * along) * in_ranges;
        sum += FALLOFF_WINDOW(dot(from_lamp, from_lamp)) * wet_lamp_factor(wet, segment, along) *
               pane_factor(panes, along) *
               octahedral_visibility(slot, from_lamp + (shift + drift) * in_ranges);
    } while (--count > 0);
    return min(point.color * sum * (weight * sampling.weight), BRIGHTEST_AIR);
}
#endif
