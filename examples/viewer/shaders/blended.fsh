#version 410
// Glass and water come after the library, so no lamp lights them. They mostly filter what lies
// behind, and so glow in their own colour when that is lit.
#include "terrain.glsl"

layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept; // of the picture so far

const float REFLECTED_SHARE = 0.55;
const float FILTERED_SHARE = 0.9;

void main() {
    vec4 color = face_color();
    float filtered = FILTERED_SHARE * (1.0 - tint.a) * (1.0 - fog_cover(place));
    added = vec4(color.a * lit(color.rgb * max(REFLECTED_SHARE, tint.a)), 0.0);
    kept = vec4(mix(vec3(1.0), filtered * min(color.rgb, 1.0), color.a), 1.0);
}
