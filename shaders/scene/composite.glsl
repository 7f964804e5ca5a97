// Composites light over a finished pixel. Colours here are display colours, and their squares are
// linear.
#include "scene/ambient.glsl"
#include "screen/view.glsl"

#ifdef ALBEDO
uniform sampler2D u_albedo;
#endif

// Under an ambient this dim, half of what a pixel says of its texture is taken for rounding.
const float DOUBT_OF_BRIGHTNESS = 3.0 / 255.0;
const float DOUBT_OF_HUE = 7.0 / 255.0;
const float MIN_TRANSMITTANCE = 1.0e-4;
const float USUAL_ALBEDO = 0.45;
const float MIN_ALBEDO = 0.07;
// Below this linear value, inscatter brightens a pixel in proportion, as on the toe of the sRGB
// curve. A bare square root would lift the faintest haze into a grey sky.
const float INSCATTER_TOE = 0.01;
const float BRIGHTEST_LIGHT = 1.3; // linear; what ambient and lamps together tend to

// The pixel is albedo times ambient. Where the ambient is too dim to tell, the hue falls back to
// grey, and then the grey to a usual one. Fog adds to the doubt.
vec3 albedo_of(vec3 color, vec3 ambient, float transmittance) {
#ifdef ALBEDO
    return texelFetch(u_albedo, ivec2(gl_FragCoord.xy), 0).rgb;
#else
    vec2 doubt = vec2(DOUBT_OF_BRIGHTNESS, DOUBT_OF_HUE) * (1.0 / transmittance);
    doubt *= doubt;
    vec3 weights = ambient * (1.0 / 3.0);
    float grey = (dot(color, weights) + USUAL_ALBEDO * doubt.x) / (dot(ambient, weights) + doubt.x);
    vec3 albedo = (color * ambient + grey * doubt.y) / (ambient * ambient + doubt.y);
    float peak = largest(albedo);
    return albedo * (1.0 / max(peak, 1.0)) + max(MIN_ALBEDO - peak, 0.0);
#endif
}

// Returns how much a display colour gains from a linear change. It is exactly 0 where there is no
// change.
vec3 gain_from(vec3 color, vec3 change) {
    return mix(vec3(0.0), sqrt(color * color + change) - color, notEqual(change, vec3(0.0)));
}

// Scales linear light so that the sum stays below white. One factor for all channels keeps the hue.
vec3 short_of_white(vec3 there, vec3 added) {
    return added * saturate(smallest((1.0 - there + TINY) / (added + TINY)));
}

vec3 without_fog(vec3 color, float transmittance) {
    return max(color - u_fog_color * (1.0 - transmittance), 0.0) * (1.0 / transmittance);
}

// The game has drawn baked lamps already, so they add only what they give beyond its light. With no
// word of that, it is taken to equal theirs.
vec3 unbaked_light(Light light, inout Ambient ambient) {
    if (!ambient.is_exact) {
        ambient.color = min(sqrt(squared(ambient.color) + light.baked), max(ambient.color, 1.0));
    }
    float baked = largest(light.baked);
    float drawn = max(largest(squared(ambient.color)), ambient.is_exact ? 0.0 : baked);
    float excess = baked / (sqrt(baked * baked + drawn * drawn) + drawn + TINY);
    return max(light.total - light.baked * (1.0 - excess), 0.0);
}

// Returns how much brighter the pixel gets than `sunlit`, which is its colour after the sun is
// applied.
vec3 surface_gain(vec3 color, vec3 sunlit, float transmittance, Light light, Ambient ambient) {
    vec3 amount = unbaked_light(light, ambient);
    vec3 albedo = albedo_of(without_fog(color, transmittance), ambient.color, transmittance);
    float headroom = BRIGHTEST_LIGHT - min(largest(squared(ambient.color)), 1.0);
    float peak = largest(amount);
    vec3 added =
        squared(albedo) * amount * headroom * inversesqrt(headroom * headroom + peak * peak);
    vec3 unfogged = without_fog(sunlit, transmittance);
    return gain_from(unfogged, short_of_white(squared(unfogged), added)) *
           (transmittance - MIN_TRANSMITTANCE);
}

// Composites inscatter. Its channels roll off one by one, so that the core of a bright lamp turns
// white.
vec3 inscatter_gain(vec3 color, vec3 inscatter) {
    inscatter *= largest(inscatter) / (largest(inscatter) + INSCATTER_TOE);
    return gain_from(color, max(1.0 - squared(color), 0.0) * inscatter *
                                inversesqrt(1.0 + inscatter * inscatter));
}
