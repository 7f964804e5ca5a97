// The attributes of a Quad, as src/gpu_data/quad_instances.h has them.

layout(location = 0) in uvec4 a_rect;
layout(location = 1) in uvec4 a_first;
layout(location = 2) in uvec4 a_second;
layout(location = 3) in uvec4 a_third;

// 0 or 1 each way, anticlockwise.
vec2 quad_corner() {
    return vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);
}

vec2 quad_position() {
    vec4 rect = uintBitsToFloat(a_rect);
    return mix(rect.xy, rect.zw, bvec2(quad_corner()));
}

// For a quad whose first record's w is its depth.
vec4 quad_clip_position() {
    return vec4(quad_position(), 2.0 * uintBitsToFloat(a_first.w) - 1.0, 1.0);
}
