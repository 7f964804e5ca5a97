// The air pass: the light that one lamp scatters along one view ray. Samples are spaced by the
// angle that the lamp sees them under, which integrates the peak of its falloff exactly (Kulla and
// Fajardo, "Importance Sampling Techniques for Path Tracing in Participating Media", 2012).
#include "air/octahedral_shadow.glsl"
#include "air/ray_segment.glsl"
#include "lights/beam_data.glsl"
#include "lights/point_data.glsl"

#ifdef AIR_PASS
uniform sampler2DRect u_rays; // where each ray ends, and its depth there

const int FEWEST_SAMPLES = 3;

vec2 span_in_cone(Passage passage, vec3 axis, float cosine) {
    vec2 ahead = vec2(dot(passage.closest, axis), dot(passage.direction, axis));
    float a = ahead.y * ahead.y - cosine * cosine;
    a = abs(a) < 1.0e-7 ? 1.0e-7 : a;
    float b = ahead.x * ahead.y;
    float c = ahead.x * ahead.x - cosine * cosine * dot(passage.closest, passage.closest);
    vec2 roots = -b / a + vec2(-1.0, 1.0) * sqrt(max(b * b - a * c, 0.0)) / abs(a);
    vec2 through_end = ahead.y > 0.0 ? vec2(roots.y, HUGE) : vec2(-HUGE, roots.x);
    vec2 through_sides = ahead.x > 0.0 ? roots : vec2(0.0);
    return clamp(a > 0.0 ? through_end : through_sides, passage.span.x, passage.span.y);
}

struct Fan {
    vec2 heading; // the cosine and sine of the next sample's angle
    mat2 turn;
    float scale;  // blocks along the ray for each unit of its tangent
    float weight; // of each sample, in blocks
};

// `core` is the squared distance at which the lamp's light in the air has fallen to half.
Fan fan_of(Passage passage, float core, int count, float jitter) {
    float scale = sqrt(core + dot(passage.closest, passage.closest));
    vec2 angles = atan(passage.span / scale);
    float spacing = (angles.y - angles.x) / float(count);
    vec2 start_and_step = vec2(angles.x + jitter * spacing, spacing);
    vec2 cosines = cos(start_and_step);
    vec2 sines = sin(start_and_step);
    return Fan(vec2(cosines.x, sines.x), mat2(cosines.y, sines.y, -sines.y, cosines.y), scale,
               spacing * core / scale);
}

float fan_next(inout Fan fan) {
    float along = fan.scale * fan.heading.y / fan.heading.x;
    fan.heading = fan.turn * fan.heading;
    return along;
}

vec3 seen_through_fog(vec3 light, vec3 lamp, Passage passage) {
    vec3 brightest =
        passage.closest + passage.direction * clamp(0.0, passage.span.x, passage.span.y);
    float clarity = clarity_at(lamp + brightest);
    return min(light * clarity * clarity, BRIGHTEST_AIR);
}

vec3 beam_air(ivec2 texel, Beam beam, vec3 lamp) {
    Passage passage = passage_of(texel_at(u_rays, texel), lamp, inversesqrt(beam.closeness));
    passage.span = span_in_cone(passage, beam.forward, beam.outer_cosine);
    if (passage.span.x >= passage.span.y) {
        return vec3(0.0);
    }
    int count = u_pages_size.w;
    Fan fan = fan_of(passage, 1.0 / (beam.closeness * BEAM_AIR_SHARPNESS), count, jitter_at(texel));
    vec3 closest = in_beam_axes(beam, passage.closest);
    vec3 direction = in_beam_axes(beam, passage.direction);
    vec3 lamp_from_viewpoint = in_beam_axes(beam, lamp - beam.viewpoint);
    vec3 sum = vec3(0.0);
    do {
        float along = fan_next(fan);
        float distance_squared = dot(passage.closest, passage.closest) + along * along + TINY;
        vec3 from_lamp = closest + direction * along;
        vec3 from_viewpoint = lamp_from_viewpoint + from_lamp;
        sum += FALLOFF_WINDOW(distance_squared * beam.closeness) *
               cone_at(beam, from_lamp.z * inversesqrt(distance_squared)) *
               is_unshadowed(spot_of(beam, from_viewpoint)) * cookie_at(beam, from_lamp) *
               beam_tint_at(beam, from_viewpoint);
    } while (--count > 0);
    // Haze sends little light back the way it came, which is what lets a torch's holder see.
    float alongside = max(direction.z, 0.0);
    float density = beam.air_density * mix(1.0, BACK_SCATTER, alongside * alongside);
    return seen_through_fog(beam.color * sum * (density * fan.weight), lamp, passage);
}

// `drift` is how far it has moved since its air map was drawn.
vec3 point_air(ivec2 texel, int seat, vec3 drift) {
    Point point = point_in(seat);
    // Neighbours take a line's light from different ninths of it.
    float on_line = has_flag(point, POINT_IS_LINE) ? 2.0 * jitter_at(texel.yx) - 1.0 : 0.0;
    vec3 shift = point.stretch * on_line;
    Passage passage = passage_of(texel_at(u_rays, texel), point.place + shift, point.range);
    if (passage.span.x >= passage.span.y) {
        return vec3(0.0);
    }
    // A ray that passes far off gathers little, and can do with few samples.
    float nearby = 1.0 - dot(passage.closest, passage.closest) * point.closeness;
    int count = FEWEST_SAMPLES + int(float(u_pages_size.w) * 0.5 * nearby);
    Fan fan =
        fan_of(passage, point.range * point.range / POINT_AIR_SHARPNESS, count, jitter_at(texel));
    float in_ranges = point.range * point.closeness;
    vec3 sum = vec3(0.0);
    do {
        vec3 from_lamp = (passage.closest + passage.direction * fan_next(fan)) * in_ranges;
        sum += FALLOFF_WINDOW(dot(from_lamp, from_lamp)) *
               air_map_visibility(seat, from_lamp + (shift + drift) * in_ranges);
    } while (--count > 0);
    return seen_through_fog(point.color * sum * (point.air_density * fan.weight), point.place,
                            passage);
}
#endif
