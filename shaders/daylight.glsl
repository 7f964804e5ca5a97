// Moves the sky's light from the shade into the sun.
#include "relight.glsl"
#include "sun.glsl"
#include "surface.glsl"

#ifdef SUN
// With no word from the game, a pixel's ambient is the eye's, unless it is too bright for that.
const float BRIGHT_ALBEDO = 0.6;
const float BRIGHTEST_ALBEDO = 0.95;
const float CAVE_SHARE = 0.4; // of the open sky's ambient, as is the next
const float OUTDOOR_SHARE = 0.6;

vec3 guess_ambient(vec3 color) {
    float open = largest(u_open_sky.rgb) + TINY;
    float peak = min(max(u_sun_reach.w, largest(color) * (1.0 / BRIGHT_ALBEDO)), open);
    return u_open_sky.rgb * (max(peak, largest(color) * (1.0 / BRIGHTEST_ALBEDO)) / open);
}

// Returns how much brighter the pixel gets, which in the shade is less than 0.
vec3 daylight_gain(vec3 color, Surface surface, Ambient ambient) {
    float presence = sun_presence(surface.place);
    if (presence == 0.0) {
        return vec3(0.0);
    }
    float clarity = max(clarity_at(surface.place), LEAST_CLARITY);
    vec3 unfogged = without_fog(color, clarity);
    vec3 drawn = ambient.is_exact ? ambient.color : guess_ambient(unfogged);
    float most_from_sky = largest(squared(min(drawn, u_open_sky.rgb)));
    float from_sky = most_from_sky * u_sun_reach.z;
#ifdef BAKED_LEVELS
    // Beyond the levels, an eye under a roof takes what is bright for outdoors, and the rest for a
    // cave.
    float outdoors =
        smoothstep(CAVE_SHARE, OUTDOOR_SHARE, largest(drawn) / (largest(u_open_sky.rgb) + TINY));
    from_sky = ambient.is_exact ? ambient.from_sky : max(from_sky, most_from_sky * outdoors);
#endif
    float kept =
        1.0 - u_sun_direction.w * presence * saturate(from_sky / (largest(squared(drawn)) + TINY));
    vec3 shaded = unfogged * sqrt(kept);
    vec3 light = u_sun_light.rgb * sun_on_surface(surface.place, surface.normal) *
                 (presence * max(dot(surface.normal, u_sun_direction.xyz), 0.0));
    vec3 added = squared(albedo_of(unfogged, drawn, clarity)) * light;
    return (shaded - unfogged + gain_short_of_white(shaded, added)) * clarity;
}
#endif
