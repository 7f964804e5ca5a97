// Moves the sky's light from the shade into the sun.
#include "lights/cascades.glsl"
#include "scene/composite.glsl"
#include "screen/surface.glsl"

#ifdef SUN
// With no word from the game, a pixel's ambient is the eye's, unless it is too bright for that.
const float BRIGHT_ALBEDO = 0.6;
const float BRIGHTEST_ALBEDO = 0.95;
const float CAVE_FRACTION = 0.4; // of the open sky's ambient, as is the next
const float OUTDOOR_FRACTION = 0.6;

// The ambient that a pixel was drawn under, and the fraction of it that is the sky's.
struct Daylight {
    vec3 color;
    float sky_fraction;
};

Daylight guess_daylight(vec3 color) {
    float brightness = largest(color);
    float level =
        max(min(max(u_eye_ambient_peak, brightness * (1.0 / BRIGHT_ALBEDO)), u_open_sky_peak),
            brightness * (1.0 / BRIGHTEST_ALBEDO)) /
        u_open_sky_peak;
#ifdef BAKED_LEVELS
    // Beyond the levels, an eye under a roof takes what is bright for outdoors, and the rest for a
    // cave.
    float fraction = max(u_eye_sky_level, smoothstep(CAVE_FRACTION, OUTDOOR_FRACTION, level));
#else
    float fraction = u_eye_sky_level;
#endif
    return Daylight(u_open_sky * level, fraction / max(level * level, 1.0));
}

Daylight known_daylight(Ambient ambient) {
#ifdef BAKED_LEVELS
    float from_sky = ambient.from_sky;
#else
    float from_sky = largest(squared(min(ambient.color, u_open_sky))) * u_eye_sky_level;
#endif
    float peak = largest(ambient.color);
    return Daylight(ambient.color, saturate(from_sky / (peak * peak + TINY)));
}

// Returns how much brighter the pixel gets, which in the shade is less than 0.
vec3 daylight_gain(vec3 color, Surface surface, float transmittance, Ambient ambient) {
    float fade_in = sun_fade(surface.position);
    if (fade_in == 0.0) {
        return vec3(0.0);
    }
    vec3 unfogged = without_fog(color, transmittance);
    Daylight drawn;
    if (ambient.is_exact)
        drawn = known_daylight(ambient);
    else
        drawn = guess_daylight(unfogged);
    vec3 lost = squared(unfogged) * (u_sun_direct_fraction * fade_in * drawn.sky_fraction);
    vec3 light = u_sun_light * sun_on_surface(surface.position, surface.normal) *
                 (fade_in * max(dot(surface.normal, u_sun_direction), 0.0));
    vec3 added = squared(albedo_of(unfogged, drawn.color, transmittance)) * light;
    return gain_from(unfogged, short_of_white(squared(unfogged) - lost, added) - lost) *
           transmittance;
}
#endif
