// Taps one pixel of the game's picture. The output is the log2 of the light that it suggests, its
// log_depth, its weight, which is negated if its block's colour is not known, and its warmth.
#include "drawn_light/estimate.glsl"
#include "screen/scene_color.glsl"
#include "screen/view.glsl"
#include "solids/looks.glsl"

out vec4 o_tap;

const float DARKEST_PIXEL = 0.5 / 255.0;
const float DARK_TEXTURE = 0.25;    // a darker one says less, since its pixels are mostly rounding
const float INSIDE_DISTANCE = 0.03; // blocks along the view ray, from a surface into its block
const float INSIDE_GROWTH = 0.002;  // and this many more for each block of depth

const float UNKNOWN_WEIGHT = 0.03; // so that a mob, say, has little say among known blocks
const float HUE_DOUBT = 2.0 / 255.0;
const vec2 TELLING_CHANNELS =
    vec2(0.1, 0.35); // from a texture that hides the hue, to one that shows it

// Where the texture does not tell, light beyond the open sky's is taken for that of white lamps.
float warmth_at(vec3 color, Look look, float light) {
    float over_sky = max(light * light - u_open_sky_peak * u_open_sky_peak, 0.0);
    float guessed = warmth_of(sqrt(squared(u_open_sky) + over_sky) + HUE_DOUBT);
    float seen = warmth_of(color / (look.color + HUE_DOUBT) + HUE_DOUBT);
    float trust =
        smoothstep(TELLING_CHANNELS.x, TELLING_CHANNELS.y, min(look.color.r, look.color.b));
    return mix(guessed, seen, look.has_color ? trust : 0.0);
}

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
    vec3 color = without_fog(color_at(pixel, 0).rgb, transmittance);
    float light = min(largest(color) + DARKEST_PIXEL, 1.0) / mean;
    float weight =
        transmittance * (look.has_color ? saturate(mean / DARK_TEXTURE) : -UNKNOWN_WEIGHT);
    bool counts = may_be_lit(reversed_depth) && !look.glows && color.r + color.g + color.b < HUGE;
    o_tap = counts ? vec4(log2(light), log_depth(position), weight, warmth_at(color, look, light))
                   : vec4(0.0);
}
