// Puts glints and a reflection on a pixel that the scene pass has lit.
#define GLINTS
#include "base/instance.glsl"
#include "fluids/absorption.glsl"
#include "lights/beam_shading.glsl"
#include "lights/cascades.glsl"
#include "lights/point_shading.glsl"
#include "shared/shine.h"
#include "shine/reflection.glsl"

const float SOLID_REFLECTANCE = 0.04; // head on, as is the next
const float WATER_REFLECTANCE = 0.02;
const vec2 BLURRED_ROUGHNESS = vec2(0.15, 0.45); // between these, a mirror loses its shapes
const float GLINT_WHITENING = 0.25; // of a glint's peak, that spills into its other channels

float shine_fade_at(vec3 position) {
    float from_eye = distance_from_eye(position) * u_eye.w;
    float transmittance = fog_transmittance_at(position);
    return saturate((1.0 - from_eye / u_shine_distance) * (1.0 / SHINE_FADE_FRACTION)) *
           transmittance * transmittance;
}

// Returns the linear light that `gloss` sends to the eye from the frame's lamps and its sun.
vec3 glints_on(Surface surface) {
    Light light = NO_LIGHT;
#ifdef POINTS
    add_points(light, surface, points_at(surface));
#endif
#ifdef BEAMS
    add_beams(light, surface,
              uvec2(instance_uint(TILES_BEAMS_LOW), instance_uint(TILES_BEAMS_HIGH)));
#endif
#ifdef FULL_LIGHTING
    light.total *= u_lamp_gain;
#endif
#ifdef SUN
    float fade_in = sun_fade(surface.position);
    if (fade_in > 0.0 && dot(surface.normal, u_sun_direction) > 0.0) {
        light.total += u_sun_light * sun_visibility(surface.position, surface.normal) *
                       sun_filter_at(surface.position) * (fade_in * glint_from(u_sun_direction));
    }
#endif
    return light.total;
}

float roughness_of_gloss() {
    return sqrt(sqrt(gloss.alpha2));
}

// The fraction of its surroundings that `gloss` mirrors.
float mirrored_fraction() {
    float smoothness = 1.0 - roughness_of_gloss();
    return schlick(gloss.reflectance, max(smoothness, gloss.reflectance),
                   dot(gloss.normal, gloss.toward_eye)) *
           smoothness;
}

// A ripple may not send the ray into the surface.
vec3 mirrored_in(Surface surface, vec3 unknown) {
    vec3 direction = reflect(-gloss.toward_eye, gloss.normal);
    direction -= surface.normal * (2.0 * min(dot(direction, surface.normal), 0.0));
    float sharpness =
        1.0 - smoothstep(BLURRED_ROUGHNESS.x, BLURRED_ROUGHNESS.y, roughness_of_gloss());
    return mirrored_color(surface, direction, unknown, sharpness);
}

// Both are linear. The glints roll off short of white, and the core of a bright one is white.
vec3 with_glints(vec3 light, vec3 glints) {
    float peak = largest(glints);
    glints += GLINT_WHITENING * max(peak - 1.0, 0.0);
    return light + max(1.0 - light, 0.0) * glints * inversesqrt(1.0 + glints * glints);
}

// The result is added to its alpha times the target. That turns the pixel from `color` to the root
// of `light`, and keeps most of what an earlier face has put there.
vec4 blended(vec3 color, vec3 light) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 dither = to_stored(vec4(0.0), pixel).rgb;
    vec3 before = to_stored(vec4(color, 0.0), pixel).rgb - dither;
    vec3 after = max(to_stored(vec4(sqrt(light), 0.0), pixel).rgb, 0.0);
    float kept = min(smallest((after + TINY) / (max(before, 0.0) + TINY)), 1.0);
    return after.r + after.g + after.b < HUGE ? vec4(after - before * kept, kept)
                                              : vec4(0, 0, 0, 1);
}

// AF_SHOW_GLINTS has a black picture to add them to.
vec4 shown(vec3 glints) {
    return vec4(glints, 1.0);
}
