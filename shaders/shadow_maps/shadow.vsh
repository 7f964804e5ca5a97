// A face of an occluder, seen from a lamp.
#include "base/shadow_block.glsl"
#include "shared/layouts.h"

layout(location = 0) in uvec4 a_vertex; // a Vertex of src/occluders/mesh_cache.h

#if defined(CUTOUT)
out vec2 v_uv;
#elif defined(TINT)
flat out vec3 v_tint;
out float v_fraction; // of the way to the far plane
#else
out vec2 v_excess; // of the depth bias over the most that each axis allows, as clip z
#endif

// Only back faces are drawn, so the depth bias moves shadows toward the lamp. It is large enough
// that the filter finds no light at the foot of a wall's dark side, but a shadow never starts
// before its solid does.
const float DEPTH_BIAS = 1.75; // texels

const float MAX_BIAS_FRACTION = 0.5; // of the way to the solid's lit side
const float MIN_APPROACH = 0.01;
const float UNLIMITED_BIAS = 1.0e4;

const float LIT_FACE_BIAS = 0.6; // of a solid's thickness

vec3 offset_from_viewpoint() {
    const int SPARE_BITS = 32 - VERTEX_BITS;
    ivec3 steps =
        ivec3(a_vertex.xy, a_vertex.x >> VERTEX_BITS | a_vertex.y >> VERTEX_BITS << SPARE_BITS);
    ivec3 wrapped = (steps - u_viewpoint_steps) << SPARE_BITS >> SPARE_BITS;
    return vec3(wrapped) / VERTEX_STEPS - u_viewpoint_within;
}

// The sun's projection is the one whose w is not a depth.
bool is_sun() {
    return u_clip_from_offset[3].w != 0.0;
}

vec3 ray_through(vec3 offset) {
    return is_sun() ? normalize(transpose(mat3(u_clip_from_offset))[2]) : offset;
}

// For the sun the bias is in blocks. For a beam it is in 1 / depth, in which a plane has one slope
// all over.
float depth_bias(vec3 offset, vec4 normal_and_thickness) {
    float thickness = normal_and_thickness.w / (is_sun() ? 1.0 : max(dot(offset, offset), 1.0));
    float facing = dot(normal_and_thickness.xyz, ray_through(offset));
    float bias = DEPTH_BIAS * u_texel_width / max(abs(facing), 1.0e-4);
    // The sun and soft beams draw front faces too. Those are biased away from the lamp, so as not
    // to shadow themselves.
    return facing > 0.0 ? min(bias, thickness) : -bias - LIT_FACE_BIAS * thickness;
}

// The distance back along the ray to where the solid ends on one axis, in depth_bias's units times
// clip w.
float max_bias_along(float ray, uint edges) {
    float size = float(edges & (EDGE_AT_HIGH_END - 1u)) / EDGE_STEPS;
    float from_low = (edges & EDGE_AT_HIGH_END) != 0u ? size : 0.0;
    vec2 inside = vec2(from_low, size - from_low);
    vec2 approach = vec2(ray, -ray) - (is_sun() ? vec2(0.0) : inside); // from the lamp to each side
    bool by_low = approach.x > MIN_APPROACH && (edges & EDGE_LOW_IS_OPEN) != 0u;
    bool by_high = approach.y > MIN_APPROACH && (edges & EDGE_HIGH_IS_OPEN) != 0u;
    return by_low    ? MAX_BIAS_FRACTION * inside.x / approach.x
           : by_high ? MAX_BIAS_FRACTION * inside.y / approach.y
                     : UNLIMITED_BIAS;
}

void main() {
    vec3 offset = offset_from_viewpoint();
    gl_Position = u_clip_from_offset * vec4(offset, 1.0);
    vec4 shape = unpackSnorm4x8(a_vertex.z);
#if defined(TINT)
    v_tint = unpackUnorm4x8(a_vertex.w).rgb;
    v_fraction =
        is_sun() ? gl_Position.z * u_tint_scale + u_tint_offset : gl_Position.w * u_tint_scale;
#else
    float bias = depth_bias(offset, shape) * gl_Position.w;
    gl_Position.z -= bias * u_bias_scale;
#ifdef CUTOUT
    v_uv = unpackUnorm2x16(a_vertex.w);
#else
    vec3 axis = abs(shape.xyz);
    vec3 ray = ray_through(offset);
    v_excess = u_bias_scale * (bias - vec2(max_bias_along(dot(ray, axis.zxy), a_vertex.w),
                                           max_bias_along(dot(ray, axis.yzx), a_vertex.w >> 16)));
#endif
#endif
}
