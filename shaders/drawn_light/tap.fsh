// Taps one pixel of the game's picture. The output is the log2 of the light that it suggests, its
// log_depth, its weight, and its weight again if its block's colour is known.
#include "drawn_light/estimate.glsl"
#include "screen/scene_color.glsl"
#include "screen/view.glsl"
#include "solids/looks.glsl"

out vec4 o_tap;

const float DARKEST_PIXEL = 0.5 / 255.0;
const float DARK_TEXTURE = 0.25;    // a darker one says less, since its pixels are mostly rounding
const float INSIDE_DISTANCE = 0.03; // blocks along the view ray, from a surface into its block
const float INSIDE_GROWTH = 0.002;  // and this many more for each block of depth

// The R2 sequence (Roberts, 2018) keeps the taps from falling in step with a texture.
ivec2 tapped_pixel(vec2 tap) {
    vec2 jitter = fract(dot(tap, vec2(1.0, 37.0)) * vec2(0.7548777, 0.5698403));
    return min(u_viewport.xy + ivec2((tap + jitter) / u_drawn_light_scale), u_viewport.zw);
}

void main() {
    ivec2 pixel = tapped_pixel(floor(gl_FragCoord.xy));
    float reversed_depth = reversed_depth_at(pixel, 0);
    vec3 position = unproject(sample_position(pixel, 0), reversed_depth).xyz;
    float inside = INSIDE_DISTANCE + u_surface_offset + INSIDE_GROWTH * depth_of(position);
    Look look = look_of(ivec3(floor(position + away_from_eye(position) * inside)));
    float mean =
        look.has_color ? clamp(largest(look.color), DARKEST_PIXEL, PALEST_TEXTURE) : USUAL_TEXTURE;
    float transmittance = max(fog_transmittance_at(position), MIN_TRANSMITTANCE);
    float peak = largest(without_fog(color_at(pixel, 0).rgb, transmittance));
    float weight = saturate(mean / DARK_TEXTURE) * transmittance;
    bool counts = may_be_lit(reversed_depth) && !look.glows && peak < HUGE;
    o_tap = counts ? vec4(log2(min(peak + DARKEST_PIXEL, 1.0) / mean), log_depth(position), weight,
                          look.has_color ? weight : 0.0)
                   : vec4(0.0);
}
