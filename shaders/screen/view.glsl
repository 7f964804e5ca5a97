// The camera, the game's depth and its fog.
#include "base/math.glsl"
#include "base/texels.glsl"
#include "shared/layouts.h"
#include "shared/uniform_blocks.h"

#ifdef DEPTH_SAMPLES
uniform sampler2DMS u_scene_depth;
#else
uniform sampler2D u_scene_depth;
#endif

const float MIN_REVERSED_DEPTH = 1.0e-7; // keeps the sky short of an infinite far plane

// The sky's is 0.
float reversed_depth_at(ivec2 pixel, int sample_index) {
#ifdef DEPTH_SAMPLES
    float depth = texelFetch(u_scene_depth, pixel, sample_index).x;
#else
    float depth = texture(u_scene_depth, (vec2(pixel) + 0.5) * u_texel_sizes.xy).x;
#endif
    return u_depth.x + u_depth.y * depth;
}

float reversed_depth_near(ivec2 pixel) {
    return reversed_depth_at(clamp(pixel, u_viewport.xy, u_viewport.zw), 0);
}

// For a texel of a smaller target, one of the four corners of a square of pixels. Texels take the
// nearest and the farthest by turns, so that both sides of an edge have one close by.
ivec2 pick_pixel(ivec2 texel, ivec2 first, int side) {
    float preference = ((texel.x ^ texel.y) & 1) == 0 ? 1.0 : -1.0;
    float best = -HUGE;
    ivec2 chosen = u_viewport.xy;
    for (int i = 0; i < 4; i++) {
        ivec2 pixel = min(first + ivec2(i & 1, i >> 1) * side, u_viewport.zw);
        float score = preference * reversed_depth_at(pixel, 0);
        chosen = score > best ? pixel : chosen;
        best = max(best, score);
    }
    return chosen;
}

vec2 sample_position(ivec2 pixel, int sample_index) {
#ifdef DEPTH_SAMPLES
    return vec2(pixel) + u_sample_offsets[sample_index].xy;
#else
    return vec2(pixel) + 0.5;
#endif
}

vec4 unproject(vec2 coord, float reversed_depth) {
    vec4 position =
        u_position_from_pixel * vec4(coord, max(reversed_depth, MIN_REVERSED_DEPTH), 1.0);
    float scale = 1.0 / max(abs(position.w), TINY);
    return vec4(position.xyz * scale, scale);
}

vec3 away_from_eye(vec3 position) {
    return normalize(position * u_eye.w - u_eye.xyz);
}

float distance_from_eye(vec3 position) {
    return distance(position, u_eye.xyz * u_eye.w);
}

// In blocks beyond the near plane.
float depth_of(vec3 position) {
    return dot(u_near_plane.xyz, position) + u_near_plane.w;
}

// How much of what is there the game's fog leaves: 0..1.
float fog_transmittance_at(vec3 position) {
    vec3 offset = position - u_eye.xyz * u_eye.w;
    float depth = dot(offset, u_near_plane.xyz);
    vec3 squares = vec3(dot(offset, offset), offset.y * offset.y, depth * depth);
    float span = sqrt(max(dot(squares, u_fog_axes.xyz), 0.0));
    float t = pow(clamp(u_fog_curve.x * span + u_fog_curve.y, TINY, u_fog_curve.w), u_fog_curve.z);
    float linear_or_smooth = 1.0 - mix(t, t * t * (3.0 - 2.0 * t), u_fog_color.w);
    return u_fog_color.w > 1.0 ? exp(-t) : linear_or_smooth;
}
