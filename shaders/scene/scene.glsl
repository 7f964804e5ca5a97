// The scene pass: one pixel of the game's picture, with all that is added to it.
#include "air/upsample.glsl"
#include "bounce/upsample.glsl"
#include "lights/beam_shading.glsl"
#include "lights/point_shading.glsl"
#include "scene/composite.glsl"
#include "scene/debug_views.glsl"
#include "scene/sun_composite.glsl"
#include "screen/scene_color.glsl"

#ifndef AIR_PASS
const float EDGE_DEPTH_FRACTION =
    0.05; // the fraction by which the depths of one surface's samples may differ

// Returns how much brighter a sample gets. For a debug view, it returns the colour to show.
vec3 light_sample(ivec2 pixel, int sample_index, vec3 color, uvec2 beam_slots) {
    float reversed_depth = reversed_depth_at(pixel, sample_index);
    if (reversed_depth > u_nearest_lit_depth) {
        return vec3(0.0);
    }
#ifdef BACKDROP
    const bool is_sky = true;
#else
    bool is_sky = reversed_depth <= 0.0;
#endif
    Surface surface = surface_at(pixel, sample_index, reversed_depth);
    Page page = page_of(ivec3(floor(surface.position)));
    Light light = NO_LIGHT;
    if (!is_sky) {
#if defined(BOUNCE) && !defined(DEBUG_VIEW)
        vec4 bounce = bounce_at(pixel, surface);
#endif
#ifdef BEAMS
        add_beams(light, surface, beam_slots);
#endif
#ifdef POINTS
        add_points(light, surface, page);
#endif
#if defined(BOUNCE) && !defined(DEBUG_VIEW)
        add_bounce(light, bounce);
#endif
    }
    float transmittance = max(fog_transmittance_at(surface.position), MIN_TRANSMITTANCE);
    Ambient ambient = ambient_at(surface.position, page, light);
    vec3 air = air_at(pixel, surface.drawn_position);
#ifdef DEBUG_VIEW
    return debug_view(pixel, is_sky, surface, light, ambient, air);
#else
    vec3 gain = vec3(0.0);
#ifdef SUN
    if (!is_sky) {
        gain = daylight_gain(color, surface, transmittance, ambient);
    }
#endif
    if (largest(light.total) > 0.0) {
        gain += surface_gain(color, color + gain, transmittance, light, ambient);
    }
    return gain + inscatter_gain(color + gain, air + sprites_at(pixel));
#endif
}

#ifdef COLOR_SAMPLES
// Only a pixel on an edge needs more than one of its samples lit.
int samples_to_light(ivec2 pixel) {
    vec4 color = texelFetch(u_scene_color, pixel, 0);
    float reversed_depth = reversed_depth_at(pixel, 0);
    bool is_edge = false;
    int i = 1;
    do {
        is_edge = is_edge || texelFetch(u_scene_color, pixel, i) != color ||
                  abs(reversed_depth_at(pixel, i) - reversed_depth) >
                      EDGE_DEPTH_FRACTION * reversed_depth;
    } while (++i < u_sample_count);
    return is_edge ? u_sample_count : 1;
}

// Both are means over the samples.
vec3 gain_of_pixel(ivec2 pixel, uvec2 beam_slots, out vec4 color) {
    int count = samples_to_light(pixel);
    vec3 gain = vec3(0.0);
    color = vec4(0.0);
    int i = 0;
    do {
        vec4 own = color_at(pixel, i);
        color += own / float(count);
        gain += light_sample(pixel, i, own.rgb, beam_slots);
    } while (++i < count);
    return gain / float(count);
}
#else
vec3 gain_of_pixel(ivec2 pixel, uvec2 beam_slots, out vec4 color) {
    color = color_at(pixel, 0);
    return light_sample(pixel, 0, color.rgb, beam_slots);
}
#endif

// False if the pixel is to stay as it is.
bool light_pixel(ivec2 pixel, uvec2 beam_slots, out vec4 stored) {
#ifdef DEBUG_VIEW
    stored = vec4(light_sample(pixel, 0, vec3(0.0), beam_slots), 1.0);
    return true;
#else
    vec4 color;
    vec3 gain = gain_of_pixel(pixel, beam_slots, color);
    stored = to_stored(color + vec4(gain, 0.0), pixel);
    return dot(abs(gain), vec3(1.0)) > 0.0 && color.r + color.g + color.b < HUGE;
#endif
}
#endif
