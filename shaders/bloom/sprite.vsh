#version 410
// The rectangle round a glow or a lens, dimmed by how much of it the scene and its fog hide.
// src/bloom/bloom.c says what is in the records.
#include "base/quad.glsl"
#include "screen/view.glsl"

flat out vec3 v_center; // pixel and nearness
flat out vec3 v_color;
flat out vec4 v_shape;

const int PROBES = 16;

void main() {
    vec4 center = uintBitsToFloat(a_first);
    float seen = 0.0;
    for (int i = 0; i < PROBES; i++) {
        ivec2 pixel = ivec2(floor(center.xy + disc_point(i, PROBES) * center.w));
        bool is_in_view = pixel == clamp(pixel, u_viewport.xy, u_viewport.zw);
        seen += is_in_view && reversed_depth_near(pixel) <= center.z ? 1.0 / PROBES : 0.0;
    }
    float transmittance = fog_transmittance_at(unproject(center.xy, center.z).xyz);

    v_center = center.xyz;
    v_color = uintBitsToFloat(a_second.xyz) * seen * transmittance * transmittance;
    v_shape = uintBitsToFloat(a_third);
    gl_Position = vec4(seen > 0.0 ? quad_position() : vec2(0.0), 0.0, 1.0);
}
