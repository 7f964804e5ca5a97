// The part of a view ray that is sampled for the light in the air.
#include "base/instance.glsl"
#include "screen/view.glsl"

const float BRIGHTEST_AIR = 100.0; // keeps sums within a half float

// A view ray, parametrised from the point where it passes closest to a lamp.
struct RaySegment {
    vec3 closest; // from the lamp
    vec3 direction;
    vec2 span; // of the ray, in blocks from there
};

#ifdef COARSE_AIR
const int SAMPLE_FACTOR = 2; // for the sun and lamp blocks, since fewer texels share their samples
#else
const int SAMPLE_FACTOR = 1;
#endif

// The texel that is being drawn, within its level of the air.
ivec2 drawn_texel() {
    return ivec2(gl_FragCoord.xy) - ivec2(0, instance_int(COARSE_FIRST_ROW));
}

// Picks the view ray of one texel.
DepthSample air_sample(ivec2 texel) {
#ifdef COARSE_AIR
    return pick_coarse_pixel(texel, instance_float(COARSE_SIDE));
#else
    int downscale = int(1.0 / u_air_scale + 0.5);
    return pick_pixel(texel, u_viewport.xy + texel * downscale, downscale - 1);
#endif
}

// Returns where a view ray ends, and its depth there.
vec4 ray_end_of(DepthSample picked) {
    vec2 coord = sample_position(picked.pixel, 0);
    vec3 end = unproject(coord, picked.reversed_depth + u_depth_error).xyz;
    float depth = max(depth_of(end), TINY);
    end = mix(unproject(coord, 1.0).xyz, end, min(AIR_DEPTH / depth, 1.0));
    return vec4(end, min(depth, AIR_DEPTH));
}

vec4 ray_end_at(ivec2 texel) {
    return ray_end_of(air_sample(texel));
}

// `end` is where the ray ends, and its depth there.
RaySegment segment_of(vec4 end, vec3 lamp, float range) {
    vec3 direction = away_from_eye(end.xyz);
    float ray_length = end.w / dot(direction, u_near_plane.xyz);
    float to_end = dot(end.xyz - lamp, direction);
    vec3 closest = end.xyz - lamp - direction * to_end;
    float half_chord = sqrt(max(range * range - dot(closest, closest), 0.0));
    return RaySegment(closest, direction,
                      clamp(vec2(to_end - ray_length, to_end), -half_chord, half_chord));
}

// Each texel of a 3x3 square starts at a different ninth of a step, and the blur averages them. The
// coarse air has 2x2 squares. There the two texels that prefer the nearer surface lie half a step
// apart, as do the other two.
float jitter_at(ivec2 texel) {
#ifdef COARSE_AIR
    return (float((texel.y & 1) * 2 + ((texel.x ^ texel.y) & 1)) + 0.5) / 4.0;
#else
    return (float((texel.x % 3) * 3 + (texel.x + 2 * texel.y) % 3) + 0.5) / 9.0;
#endif
}
