#version 410
// Depth alone for opaque faces; the same, less the holes, for cut-out ones; and for panes, their
// tint, which blending multiplies, and their distance, of which it keeps the least.
#include "base/math.glsl"
#include "shared/uniform_blocks.h"
#include "solids/alpha_test.glsl"

#if defined(CUTOUT)
in vec2 v_uv;
#elif defined(TINT)
uniform sampler2D u_shadow_depth;
flat in vec3 v_tint;
in float v_fraction;
out vec4 o_tint;
#else
in vec3 v_biases;
#endif

void main() {
#if defined(CUTOUT)
    if (is_transparent(u_map_alpha_mask, v_uv)) {
        discard;
    }
#elif defined(TINT)
    // A pane that light never gets to must not tint what an earlier pane lets through.
    vec4 depths =
        textureGather(u_shadow_depth, gl_FragCoord.xy * 2.0 / vec2(ATLAS_WIDTH, ATLAS_HEIGHT));
    if (all(greaterThan(vec4(gl_FragCoord.z), depths))) {
        discard;
    }
    o_tint = vec4(v_tint, sqrt(clamp(v_fraction, 0.0, 1.0)));
#else
    gl_FragDepth = gl_FragCoord.z - 0.5 * smallest(v_biases) * gl_FragCoord.w;
#endif
}
