// The ambient: the colour that the game multiplied a surface's texture by.
#include "drawn_light/estimate.glsl"
#include "lights/flood.glsl"
#include "scene/baked_light.glsl"
#include "solids/looks.glsl"

const float BLOCK_DEPTH = 0.02;   // blocks behind a surface, at which its block is looked up
const float BRIGHT_TEXTURE = 0.6; // a pixel alone is taken to have a texture of at most this peak

const vec2 FACE_SHADES = vec2(0.7, 0.9); // that games may give to walls and to floors

// An estimate overrules a guess only if it differs by more than this fraction, and this amount.
const float ESTIMATE_DOUBT = 0.05;
const float ROUNDING_DOUBT = 4.0 / 255.0;

#ifdef ALBEDO
uniform sampler2D u_albedo;

vec3 given_albedo() {
    return texelFetch(u_albedo, ivec2(not_shared(gl_FragCoord.xy)), 0).rgb;
}
#endif

ivec3 block_behind(Surface surface) {
    return ivec3(
        floor(2.0 * surface.drawn_position - surface.position - surface.normal * BLOCK_DEPTH));
}

// An estimate includes the face's shade. Returns the most that the light may be without that.
float unshaded(float peak, vec3 normal) {
    return peak / mix(FACE_SHADES.x, FACE_SHADES.y, saturate(normal.y));
}

// What the picture says of the light. `color` has no fog in it.
Estimate drawn_light_on(ivec2 pixel, Surface surface, vec3 color) {
#if defined(DRAWN_LIGHT)
    return estimate_at(pixel, surface.drawn_position);
#elif defined(ALBEDO)
    return Estimate(largest(color) / max(largest(given_albedo()), 0.1), 1.0, 0.0);
#else
    return Estimate(min(largest(color) * (1.0 / BRIGHT_TEXTURE), u_open_sky_peak), 0.0, 0.0);
#endif
}

// Each lamp has a guess from the skyline, which is right if the game darkens rooms in the usual
// way. On blocks of known colour the picture overrules that, but for the shade that a face may
// have. On others it may only raise it: freely up to the light that the sky and the game's lamps
// could give, and beyond that as far as the palest texture demands.
Ambient guess_ambient(vec3 normal, Light light, Flood flood, Estimate estimate) {
    vec4 sum = vec4(light.ambient, dot(light.total, vec3(1.0))) +
               vec4(u_open_sky * (flood.sky_peak / u_open_sky_peak), 1.0) * flood.amount;
    vec3 guess = sum.rgb / max(sum.w, TINY);
    float possible = sqrt(u_open_sky_peak * u_open_sky_peak + flood.amount);
    float demanded = estimate.peak * mix(USUAL_TEXTURE / PALEST_TEXTURE, 1.0, estimate.known);
    float seen = min(estimate.peak, max(possible, demanded));
    float least =
        max(seen * (1.0 - ESTIMATE_DOUBT) - ROUNDING_DOUBT, 0.0) * float(u_lamps_use_estimate);
    float peak = largest(guess);
    float most = mix(peak, unshaded(seen, normal) + ROUNDING_DOUBT,
                     estimate.known * float(u_lamps_use_estimate));
    vec3 hue = guess + TINY;
#ifdef DRAWN_LIGHT
    hue = u_lamps_use_estimate != 0 ? with_warmth(u_open_sky + TINY, estimate.warmth) : hue;
#endif
    return Ambient(hue * (max(min(peak, most), least) / largest(hue)), false, flood.sky_peak, 0.0);
}

Ambient ambient_on(Surface surface, vec3 color, Look look, Light light, Flood flood,
                   Estimate estimate) {
#if defined(BAKED_LEVELS) || defined(BAKED_COLORS)
    Page page = page_of(ivec3(floor(surface.position)));
    if (page.baked_brick == 0) {
        vec3 at_eye = unpackUnorm4x8(uint(page.ambient)).rgb;
        return Ambient(at_eye, false, largest(at_eye), 0.0);
    }
#endif
#if defined(BAKED_LEVELS)
    return baked_light_at(surface.position, page);
#elif defined(BAKED_COLORS)
    vec3 seen_hue = hue_of(look.has_color ? color / (look.color + 1.0 / 255.0) : color);
    return baked_light_at(surface.position, page, seen_hue, flood.sky_peak);
#else
    return guess_ambient(surface.normal, light, flood, estimate);
#endif
}
