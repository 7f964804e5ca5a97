#version 410
// A face of an occluder, seen from a lamp.
#include "layouts.h"
#include "uniform_blocks.h"

layout(location = 0) in uvec4 a_vertex; // a Vertex of src/cpu/meshes.h

#ifdef CUTOUT
out vec2 v_uv;
#endif
#ifdef TINT
flat out vec3 v_tint;
out float v_share; // of the way to the far plane
#endif

// Only faces turned away from the lamp are drawn, so shadows can start early: far enough that the
// filter finds no light at the foot of a wall's dark side, but never before the solid does.
const float HEAD_START = 1.75; // texels

const float LATE_START = 0.6; // of a solid's thickness

vec3 offset_from_viewpoint() {
    const int SPARE_BITS = 32 - VERTEX_BITS;
    ivec3 steps =
        ivec3(a_vertex.xy, a_vertex.x >> VERTEX_BITS | a_vertex.y >> VERTEX_BITS << SPARE_BITS);
    ivec3 wrapped = (steps - u_viewpoint_steps.xyz) << SPARE_BITS >> SPARE_BITS;
    return vec3(wrapped) / VERTEX_STEPS - u_viewpoint_within.xyz;
}

// For the sun, in blocks. For a beam, in 1 / depth, in which a plane has one slope all over.
float head_start(vec3 offset, vec4 normal_and_thickness) {
#ifdef SUN
    vec3 along = normalize(transpose(mat3(u_clip_from_offset))[2]);
    float thickness = normal_and_thickness.w;
#else
    vec3 along = offset;
    float thickness = normal_and_thickness.w / max(dot(offset, offset), 1.0);
#endif
    float facing = dot(normal_and_thickness.xyz, along);
    float start = HEAD_START * u_map.x / max(abs(facing), 1.0e-4);
    // The sun and soft beams have lit faces drawn too. Those start late, so as not to shadow
    // themselves.
    return facing > 0.0 ? min(start, thickness) : -start - LATE_START * thickness;
}

void main() {
    vec3 offset = offset_from_viewpoint();
    gl_Position = u_clip_from_offset * vec4(offset, 1.0);
#ifdef TINT
    v_tint = unpackUnorm4x8(a_vertex.w).rgb;
#ifdef SUN
    v_share = gl_Position.z * u_map.z + u_map.w;
#else
    v_share = gl_Position.w * u_map.z;
#endif
#else
    gl_Position.z -= head_start(offset, unpackSnorm4x8(a_vertex.z)) * u_map.y * gl_Position.w;
#endif
#ifdef CUTOUT
    v_uv = unpackUnorm2x16(a_vertex.w);
#endif
}
