// Opaque faces write only depth. Cut-out faces do the same after an alpha test. Panes write their
// tint, which blending multiplies, and their distance, of which blending keeps the least.
#include "base/math.glsl"
#include "base/shadow_block.glsl"
#include "solids/alpha_test.glsl"

#if defined(CUTOUT)
in vec2 v_uv;
#elif defined(TINT)
uniform sampler2D u_shadow_depth;
flat in vec3 v_tint;
in float v_fraction;
out vec4 o_tint;
#else
// Near an open edge, some of the depth bias is taken back. That only moves a fragment away from the
// lamp, so a driver that is told so can still reject hidden fragments early.
in vec2 v_excess;
#ifdef GL_ARB_conservative_depth
layout(depth_greater) out float gl_FragDepth;
#endif
#endif

void main() {
#if defined(CUTOUT)
    if (is_transparent(v_uv)) {
        discard;
    }
#elif defined(TINT)
    // A pane that light never gets to must not tint what an earlier pane lets through.
    vec4 depths =
        textureGather(u_shadow_depth, gl_FragCoord.xy * 2.0 / vec2(textureSize(u_shadow_depth, 0)));
    if (all(greaterThan(vec4(gl_FragCoord.z), depths))) {
        discard;
    }
    o_tint = vec4(v_tint, sqrt(clamp(v_fraction, 0.0, 1.0)));
#else
    gl_FragDepth = gl_FragCoord.z + 0.5 * largest(vec3(v_excess, 0.0)) * gl_FragCoord.w;
#endif
}
