// Estimates the light that a game drew with, where it does not say. A pixel is its texture times
// that light, so the picture over the blocks' mean colours, averaged over many texels, is the
// light. The average is a guided filter (He, Sun and Tang, "Guided Image Filtering", 2010) with
// depth as the guide, so that the view through a window does not spill onto the wall around it.
#include "base/eye.glsl"

// Each texel holds the log2 of the light as a line over log_depth: its value at 0 (x), and its
// slope (y). In z is the fraction that comes from blocks of known colour, and in w the warmth.
uniform sampler2D u_drawn_light;

const float USUAL_TEXTURE = 0.55; // the mean peak that is taken for a block of unknown colour
const float PALEST_TEXTURE = 0.8; // a paler one is taken for this, so that it has room to brighten
const float NEAREST_GUIDE = 0.5;  // blocks

float log_depth(vec3 position) {
    return log2(max(depth_of(position), 0.0) + NEAREST_GUIDE);
}

const float GREEN_WARMTH =
    0.3; // how far green follows blue in warm light; in cool light it stays with red

// Games' light runs from torches to the night sky, so one number is enough for its hue.
float warmth_of(vec3 color) {
    return log2((color.r + TINY) / (color.b + TINY));
}

vec3 with_warmth(vec3 color, float warmth) {
    float own = warmth_of(color);
    return color * exp2(vec3(0.0, GREEN_WARMTH * (max(own, 0.0) - max(warmth, 0.0)), own - warmth));
}

struct Estimate {
    float peak;  // of the display colour, or 0
    float known; // 0..1
    float warmth;
};

Estimate estimate_at(ivec2 pixel, vec3 position) {
    if (u_drawn_light_scale == 0.0) {
        return Estimate(0.0, 0.0, 0.0);
    }
    vec2 last = vec2(u_viewport.zw - u_viewport.xy) * u_drawn_light_scale;
    vec2 tap = min((vec2(pixel - u_viewport.xy) + 0.5) * u_drawn_light_scale, last);
    vec4 line = textureLod(u_drawn_light, tap / float(DRAWN_LIGHT_TAPS), 0.0);
    return Estimate(exp2(line.x + line.y * log_depth(position)), line.z, line.w);
}
