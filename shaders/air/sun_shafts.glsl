// Sun shafts: a ray march through the cascades, for the sunlight that the air scatters toward the
// eye.
#include "air/ray_segment.glsl"
#include "base/cookies.glsl"
#include "lights/cascades.glsl"
#include "lights/skyline.glsl"

const float SHAFT_DEPTH = 12.0;     // blocks over which the sun's air thins to a third
const float SPACINGS = 4.0;         // sizes of step between one size and its double
const float FORWARD_SCATTER = 0.45; // Henyey and Greenstein's g

// Dense air sets in between these many blocks from the eye. Otherwise a player who stood in a
// shaft, as one does at a window, would see everything through a veil.
const vec2 CLEAR_DISTANCES = vec2(1.5, 6.0);

float shaft_density_at(vec3 position) {
#ifdef SUN_EXTRAS
    float dense = smoothstep(CLEAR_DISTANCES.x, CLEAR_DISTANCES.y, distance_from_eye(position));
    return mix(u_open_air_density, air_density_at(position), dense);
#else
    return 1.0;
#endif
}

// Returns the distance from where `fraction` of the air lies behind to where `more` does too. The
// midpoint rule replaces a logarithm. It falls a little short, so no sample lies behind the
// surface.
float blocks_to_thin(float fraction, float more) {
    return SHAFT_DEPTH * more / (1.0 - fraction - 0.5 * more);
}

// The samples of the sun's air along one ray.
struct March {
    float along;    // blocks along the segment to the next sample
    float fraction; // of the air, that lies before it
    float spacing;  // as a fraction
    int left;
};

// The spacing is quantised, so that neighbouring rays share it even if their lengths differ.
// Otherwise their jitter would not average out, and shafts would ripple.
March march_through(RaySegment segment, float thinning, float jitter) {
    float widest = thinning / float(SAMPLE_FACTOR * u_sun_air_samples);
    float spacing = exp2(floor(log2(widest) * SPACINGS) * (1.0 / SPACINGS));
    float fraction = jitter * spacing;
    return March(segment.span.x + blocks_to_thin(0.0, fraction), fraction, spacing,
                 int(max(ceil(thinning / spacing - jitter), 1.0)));
}

bool is_within(March march, RaySegment segment, float max_distance) {
    return dot(segment.closest, segment.closest) + march.along * march.along <
           max_distance * max_distance;
}

// Sums the samples that one cascade serves, up to `max_distance` blocks from the eye.
vec3 march_within(inout March march, RaySegment segment, float max_distance) {
    Cascade cascade = cascade_at(max_distance);
#ifndef SUN_EXTRAS
    cascade.has_tint = false;
#endif
    vec3 origin = u_eye.xyz * u_eye.w + segment.closest;
    vec3 closest = shadow_coord_in(cascade, origin);
    vec3 direction = vec4(segment.direction, 0.0) * cascade.to_shadow_coord;
    vec3 sum = vec3(0.0);
    do {
        vec3 position = origin + segment.direction * march.along;
        sum += sun_in_air(cascade, closest + direction * march.along) * shaft_density_at(position) *
               sun_cookie_at(position);
        march.along += blocks_to_thin(march.fraction, march.spacing);
        march.fraction += march.spacing;
    } while (--march.left > 0 && is_within(march, segment, max_distance));
    return sum;
}

// Shafts belong to the room that the eye is in, so their density falls off with distance. Samples
// are spaced in proportion.
vec3 sun_air(ivec2 texel, vec4 end) {
    float farthest = u_cascade_radius * SUN_CASCADE_RATIO;
    RaySegment segment = segment_of(end, u_eye.xyz * u_eye.w, min(u_sun_distance, farthest));
    float thinning = max(1.0 - exp((segment.span.x - segment.span.y) / SHAFT_DEPTH), TINY);
    March march = march_through(segment, thinning, jitter_at(texel));
    float weight = thinning / float(march.left);
    vec3 sum = vec3(0.0);
    do {
        bool is_near = is_within(march, segment, u_cascade_radius);
        sum += march_within(march, segment, is_near ? u_cascade_radius : farthest);
    } while (march.left > 0);
    float g = FORWARD_SCATTER;
    float apart = 1.0 + g * g - 2.0 * g * dot(segment.direction, u_sun_direction);
    float phase = mix(1.0, (1.0 - g * g) * inversesqrt(apart) / apart, 0.5);
    return min(u_sun_light * sum * (u_sun_haze * phase * SHAFT_DEPTH * weight), BRIGHTEST_AIR);
}
