#version 410
// Glass and water come after the library, so no lamp lights them. They mostly filter what lies
// behind, and so glow in their own colour when that is lit.
#include "terrain.glsl"

layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept; // of the picture so far

const float REFLECTED_SHARE = 0.5;
const float FILTER_PER_ALPHA = 1.7;

void main() {
    vec4 color = face_color();
    vec3 filtered = mix(vec3(1.0), min(color.rgb, 1.0), min(FILTER_PER_ALPHA * color.a, 1.0));
    // What shines by itself, or is deep in fog, covers by its alpha alone.
    float covering = max(tint.a, fog_cover(place));
    added = vec4(color.a * lit(color.rgb * max(REFLECTED_SHARE, tint.a)), 0.0);
    kept = vec4(
        mix(filtered * (1.0 - REFLECTED_SHARE * color.a * color.a), vec3(1.0 - color.a), covering),
        1.0);
}
