// The air pass: the light that one lamp scatters along one view ray. Samples are spaced by the
// angle that the lamp sees them under, which integrates the peak of its falloff exactly (Kulla and
// Fajardo, "Importance Sampling Techniques for Path Tracing in Participating Media", 2012).
#include "air_map.glsl"
#include "beam.glsl"
#include "point.glsl"
#include "sun.glsl"
#include "view.glsl"

#ifdef AIR_PASS
uniform sampler2DRect u_rays; // where each ray ends, and its depth there

const float SHAFT_DEPTH = 12.0;     // blocks over which the sun's air thins to a third
const float FORWARD_SCATTER = 0.45; // Henyey and Greenstein's g
const int FEWEST_SAMPLES = 3;
const float BRIGHTEST_AIR = 100.0; // keeps sums within a half float

// A view ray as a lamp sees it: from the point where it passes closest.
struct Passage {
    vec3 closest; // from the lamp
    vec3 direction;
    vec2 span; // of the ray, in blocks from there
};

Passage passage_of(ivec2 texel, vec3 lamp, float range) {
    vec4 end = texel_at(u_rays, texel);
    vec3 direction = away_from_eye(end.xyz);
    float ray_length = end.w / dot(direction, u_near_plane.xyz);
    float to_end = dot(end.xyz - lamp, direction);
    vec3 closest = end.xyz - lamp - direction * to_end;
    float half_chord = sqrt(max(range * range - dot(closest, closest), 0.0));
    return Passage(closest, direction,
                   clamp(vec2(to_end - ray_length, to_end), -half_chord, half_chord));
}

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

// Neighbours start at different ninths of a step, and the blur puts them together.
float jitter_at(ivec2 texel) {
    return (float((texel.x % 3) * 3 + (texel.x + 2 * texel.y) % 3) + 0.5) / 9.0;
}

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
    Passage passage = passage_of(texel, lamp, inversesqrt(beam.closeness));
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
    Passage passage = passage_of(texel, point.place + shift, point.range);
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

// From where the sun's air has lost `share`, until it has lost `more`. The midpoint rule stands in
// for a logarithm, and falls a little short, so no sample lies behind the surface.
float blocks_to_thin(float share, float more) {
    return SHAFT_DEPTH * more / (1.0 - share - 0.5 * more);
}

// The samples of the sun's air along one ray.
struct March {
    float along;  // blocks along the passage to the next one
    float share;  // of the air, that lies before it
    float weight; // the share that each stands for
    int left;
};

bool is_within(March march, Passage passage, float reach) {
    return dot(passage.closest, passage.closest) + march.along * march.along < reach * reach;
}

// Sums the samples that one cascade serves, up to `reach` blocks from the eye.
vec3 march_within(inout March march, Passage passage, float reach) {
    Cascade cascade = cascade_at(reach);
    vec3 closest = spot_in(cascade, u_eye.xyz * u_eye.w + passage.closest);
    vec3 direction = vec4(passage.direction, 0.0) * cascade.to_spot;
    vec3 sum = vec3(0.0);
    do {
        sum += sun_in_air(cascade, closest + direction * march.along);
        march.along += blocks_to_thin(march.share, march.weight);
        march.share += march.weight;
    } while (--march.left > 0 && is_within(march, passage, reach));
    return sum;
}

// Shafts are a thing of the room that the eye is in, so they thin with distance, and samples are
// spaced to match.
vec3 sun_air(ivec2 texel) {
    float farthest = u_sun_reach.y * SUN_CASCADE_RATIO;
    Passage passage = passage_of(texel, u_eye.xyz * u_eye.w, min(u_sun_reach.x, farthest));
    float thinning = 1.0 - exp((passage.span.x - passage.span.y) / SHAFT_DEPTH);
    float weight = thinning / float(u_sun_cascades.y);
    float share = jitter_at(texel) * weight;
    March march =
        March(passage.span.x + blocks_to_thin(0.0, share), share, weight, u_sun_cascades.y);
    vec3 sum = vec3(0.0);
    do {
        bool is_near = u_sun_cascades.z == 0 && is_within(march, passage, u_sun_reach.y);
        sum += march_within(march, passage, is_near ? u_sun_reach.y : farthest);
    } while (march.left > 0);
    float g = FORWARD_SCATTER;
    float apart = 1.0 + g * g - 2.0 * g * dot(passage.direction, u_sun_direction.xyz);
    float phase = mix(1.0, (1.0 - g * g) * inversesqrt(apart) / apart, 0.5);
    return min(u_sun_light.rgb * sum * (u_sun_light.w * phase * SHAFT_DEPTH * weight),
               BRIGHTEST_AIR);
}
#endif
