// Analytic bloom: a sprite as it would look after a tight blur and a wide one. It is added to the
// air.
#include "base/instance.glsl"
#include "base/math.glsl"
#include "base/view_block.glsl"
#include "shared/layouts.h"

flat in vec3 v_color; // at the peak of the tight glow

out vec4 o_air;

void main() {
    vec2 offset = gl_FragCoord.xy * float(AIR_DOWNSCALE) + vec2(u_viewport.xy) -
                  instance_vec3(SPRITE_CENTER).xy;
    vec3 widths = vec3(instance_float(HALO_TIGHT_WIDTH), instance_float(HALO_WIDE_WIDTH),
                       instance_float(HALO_RADIUS));
    vec3 normalized_distances2 = dot(offset, offset) / squared(widths);
    vec2 spreads = 1.0 + normalized_distances2.xy;
    float height = dot(vec2(1.0, instance_float(HALO_WIDE_HEIGHT)), 1.0 / (spreads * spreads));
    o_air = vec4(v_color * height * FALLOFF_WINDOW(min(normalized_distances2.z, 1.0)), 0.0);
}
