// Fits a line to the taps around one texel of the estimate, by least squares. Here u_drawn_light
// holds the taps.
#include "base/instance.glsl"
#include "drawn_light/estimate.glsl"

out vec4 o_line;

const int RADIUS = 6;               // taps
const float DEPTH_SMOOTHING = 0.06; // a variance of log_depth; well below it, the line is level
const float SKY_WEIGHT = 0.001;     // where less was tapped, the light is the open sky's

// Returns the tap with its weight multiplied by a tent around `center`.
vec4 tap_at(int x, int y, vec2 center) {
    vec2 tent = 1.0 - abs(vec2(x, y) + 0.5 - center) * (1.0 / float(RADIUS));
    return texelFetch(u_drawn_light, ivec2(x, y), 0) * vec4(1.0, 1.0, tent.x * tent.y, 1.0);
}

// The line's height comes from a mean of the light itself. A mean of its logarithm would follow the
// darkest taps, and too little light washes a texture out, where too much only dims a lamp.
float sum_of_light(ivec2 first, ivec2 last, vec2 center, float slope, float mean_depth) {
    float sum = 0.0;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            vec4 tap = tap_at(x, y, center);
            sum += abs(tap.z) * exp2(tap.x - slope * (tap.y - mean_depth));
        }
    }
    return sum;
}

void main() {
    vec2 center = gl_FragCoord.xy * float(DRAWN_LIGHT_DOWNSCALE);
    ivec4 rect = ivec4(instance_record(DRAWN_LIGHT_RECT / RECORD_WORDS));
    ivec2 first = max(ivec2(center) - RADIUS, rect.xy);
    ivec2 last = min(ivec2(center) + RADIUS - 1, rect.zw);
    // These are weighted sums: of light, depth, known and warmth; and of depth times the first two.
    vec4 sums = vec4(0.0);
    vec2 products = vec2(0.0);
    float weights = TINY;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            vec4 tap = tap_at(x, y, center);
            sums += vec4(tap.xy, step(0.0, tap.z), tap.w) * abs(tap.z);
            products += tap.xy * (tap.y * abs(tap.z));
            weights += abs(tap.z);
        }
    }
    vec4 means = sums / weights;
    vec2 covariances = products / weights - means.xy * means.y;
    float slope = covariances.x / (covariances.y + DEPTH_SMOOTHING);
    float height = log2(sum_of_light(first, last, center, slope, means.y) / weights + TINY);
    o_line = mix(vec4(log2(u_open_sky_peak), 0.0, 0.0, warmth_of(u_open_sky)),
                 vec4(height - slope * means.y, slope, means.zw), saturate(weights / SKY_WEIGHT));
}
