// Area lights: points with a radius, and lines. Each takes many shadow rays.
#include "lights/point_shadow.glsl"

#ifdef AREA_LIGHTS
const int SOFT_FIRST_SAMPLES = 12; // the outermost; if these agree, the rest are skipped
const int LINE_FIRST_SAMPLES = 4;
const int LINE_SAMPLE_STRIDE = 5; // spreads the first ones from end to end
const int LINE_STEPS = 8;

// A soft point is a disc that faces the position, sampled from the rim inward.
vec3 lamp_sample(Point point, vec3 position, int index) {
    vec3 away = position - point.position;
    vec3 right = cross(away, abs(away.y) < 0.99 * length(away) ? vec3(0, 1, 0) : vec3(1, 0, 0));
    vec3 up = cross(right, away);
    vec2 on_disc = disc_point(SOFT_SAMPLES - 1 - index, SOFT_SAMPLES) * point.half_segment.x;
    on_disc *= inversesqrt(vec2(dot(right, right), dot(up, up)) + TINY);
    float on_line = (float(index * LINE_SAMPLE_STRIDE % LINE_SAMPLES) + 0.5) / float(LINE_SAMPLES);
    return point.position + (has_flag(point, POINT_IS_LINE)
                                 ? point.half_segment * (2.0 * on_line - 1.0)
                                 : right * on_disc.x + up * on_disc.y);
}

float mean_irradiance(Point point, Surface surface) {
    int steps = has_flag(point, POINT_IS_LINE) ? LINE_STEPS : 1;
    float sum = 0.0;
    int i = 0;
    do {
        vec3 lamp = point.position + point.half_segment * (float(2 * i + 1 - steps) / float(steps));
        sum += irradiance_from(point, lamp, surface);
    } while (++i < steps);
    return sum / float(steps);
}

// The sum of the shadow rays so far.
struct SampleSum {
    vec4 sum; // w: of the weights
    vec3 least, most;
};

// Each sample of a line is weighted by how much it would light the surface.
void count_ray(inout SampleSum samples, Point point, vec3 lamp, Surface surface, vec3 seen) {
    float weight = has_flag(point, POINT_IS_LINE) ? irradiance_from(point, lamp, surface) : 1.0;
    samples = SampleSum(samples.sum + vec4(seen, 1.0) * (weight + TINY), min(samples.least, seen),
                        max(samples.most, seen));
}

// Adds rays for as long as the coarse trace settles them, and stops at the first that it does not.
CoarseTrace count_settled(inout SampleSum samples, Point point, Surface surface, inout int ray,
                          int end, out vec3 lamp) {
    CoarseTrace coarse;
    do {
        lamp = lamp_sample(point, surface.position, ray);
        coarse = trace_coarse(point, lamp, surface.position);
        if (coarse.is_settled) {
            count_ray(samples, point, lamp, surface, vec3(coarse.visibility != VIS_NONE));
            bool tells_all = coarse.is_at_once && point.entity_azimuths == 0u;
            ray = tells_all ? end : ray + 1;
        }
    } while (coarse.is_settled && ray < end);
    return coarse;
}

void count_rays(inout SampleSum samples, Point point, Surface surface, int ray, int end) {
    do {
        vec3 lamp;
        CoarseTrace coarse = count_settled(samples, point, surface, ray, end, lamp);
        if (ray < end) {
            count_ray(samples, point, lamp, surface, trace(coarse, point, lamp, surface.position));
        }
    } while (++ray < end);
}

// Linear.
vec3 point_visibility(Point point, Surface surface) {
    ivec2 counts = has_flag(point, POINT_IS_LINE)   ? ivec2(LINE_FIRST_SAMPLES, LINE_SAMPLES)
                   : has_flag(point, POINT_IS_SOFT) ? ivec2(SOFT_FIRST_SAMPLES, SOFT_SAMPLES)
                                                    : ivec2(1);
    SampleSum samples = SampleSum(vec4(0.0), vec3(1.0), vec3(0.0));
    ivec2 batch = ivec2(0, counts.x);
    do {
        count_rays(samples, point, surface, batch.x, batch.y);
        batch = ivec2(batch.y, counts.y);
    } while (batch.x < batch.y && samples.least != samples.most);
    return samples.sum.rgb / samples.sum.w;
}
#endif
