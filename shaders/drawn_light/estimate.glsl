// Estimates the light that a game drew with, where it does not say. A pixel is its texture times
// that light, so the picture over the blocks' mean colours, averaged over many texels, is the
// light. The average is a guided filter (He, Sun and Tang, "Guided Image Filtering", 2010) with
// depth as the guide, so that the view through a window does not spill onto the wall around it.
#include "base/eye.glsl"

// Each texel holds the log2 of the light as a line over log_depth: its value at 0 (x), and its
// slope (y). In z is the fraction of the blocks whose colours are known.
uniform sampler2D u_drawn_light;

const float USUAL_TEXTURE = 0.55; // the mean peak that is taken for a block of unknown colour
const float PALEST_TEXTURE = 0.8; // a paler one is taken for this, so that it has room to brighten
const float NEAREST_GUIDE = 0.5;  // blocks

float log_depth(vec3 position) {
    return log2(max(depth_of(position), 0.0) + NEAREST_GUIDE);
}

struct Estimate {
    float peak;  // of the display colour, or 0
    float known; // 0..1
};

Estimate estimate_at(ivec2 pixel, vec3 position) {
    if (u_drawn_light_scale == 0.0) {
        return Estimate(0.0, 0.0);
    }
    vec2 last = vec2(u_viewport.zw - u_viewport.xy) * u_drawn_light_scale;
    vec2 tap = min((vec2(pixel - u_viewport.xy) + 0.5) * u_drawn_light_scale, last);
    vec3 line = textureLod(u_drawn_light, tap / float(DRAWN_LIGHT_TAPS), 0.0).xyz;
    return Estimate(exp2(line.x + line.y * log_depth(position)), line.z);
}
