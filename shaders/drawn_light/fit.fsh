// Fits a line to the taps around one texel of the estimate, by least squares. Here u_drawn_light
// holds the taps.
#include "base/instance.glsl"
#include "drawn_light/estimate.glsl"

out vec4 o_line;

const int RADIUS = 6;               // taps
const float DEPTH_SMOOTHING = 0.06; // a variance of log_depth; well below it, the line is level
// Too much light only dims a lamp, but too little washes a texture out. So the line is raised by
// this much of the variance about it, up to a limit. Both are in log2.
const float DOUBT_MARGIN = 0.4;
const float LARGEST_MARGIN = 0.7;
const float SKY_WEIGHT = 0.01; // where nothing was tapped, the light is the open sky's

void main() {
    vec2 center = gl_FragCoord.xy * float(DRAWN_LIGHT_DOWNSCALE);
    ivec4 rect = ivec4(instance_record(DRAWN_LIGHT_RECT / RECORD_WORDS));
    ivec2 first = max(ivec2(center) - RADIUS, rect.xy);
    ivec2 last = min(ivec2(center) + RADIUS - 1, rect.zw);
    // These are weighted sums: of light, depth, 1 and known; and of the products of the first two.
    vec4 sums = vec4(0.0);
    vec3 products = vec3(0.0);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            vec4 tap = texelFetch(u_drawn_light, ivec2(x, y), 0);
            vec2 tent = 1.0 - abs(vec2(x, y) + 0.5 - center) * (1.0 / float(RADIUS));
            sums += vec4(tap.xy * tap.z, tap.zw) * (tent.x * tent.y);
            products += tap.xxy * tap.xyy * (tap.z * tent.x * tent.y);
        }
    }
    vec4 means = sums / (sums.z + TINY);
    vec3 covariances = products / (sums.z + TINY) - means.xxy * means.xyy;
    float slope = covariances.y / (covariances.z + DEPTH_SMOOTHING);
    float margin =
        clamp(DOUBT_MARGIN * (covariances.x - slope * covariances.y), 0.0, LARGEST_MARGIN);
    vec4 line = vec4(means.x + margin - slope * means.y, slope, means.w, 0.0);
    o_line = mix(vec4(log2(u_open_sky_peak), 0.0, 0.0, 0.0), line, saturate(sums.z / SKY_WEIGHT));
}
