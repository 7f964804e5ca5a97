// The vertex stage of a quad instance, which src/gpu_data/quad_instances.h describes.
#define READS_ATTRIBUTES
#include "base/instance.glsl"
#include "base/view_block.glsl"

layout(location = 0) in uvec4 a_rect;

flat out uvec4 v_record_0;
flat out uvec4 v_record_1;
flat out uvec4 v_record_2;

void hand_on_instance() {
    v_record_0 = a_record_0;
    v_record_1 = a_record_1;
    v_record_2 = a_record_2;
}

// 0 or 1 each way, anticlockwise.
vec2 quad_corner() {
    return vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);
}

vec2 quad_position() {
    vec4 rect = uintBitsToFloat(a_rect);
    return mix(rect.xy, rect.zw, bvec2(quad_corner()));
}

vec4 quad_clip_position() {
    return vec4(quad_position(), 2.0 * instance_float(QUAD_DEPTH) - 1.0, 1.0);
}
