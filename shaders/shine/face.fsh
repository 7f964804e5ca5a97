// The shine of a face of water, of glass, or of a block that is not matt.
#include "shine/shine.glsl"

#include "shine/face.glsl"

out vec4 o_color;

const float WATER_INDEX = 1.33;
const float MOST_MIRRORED_INSIDE = 0.85; // so that some of the game's own water always shows
const float METAL_DIFFUSE = 0.45; // of the light that it was drawn with, which keeps its texture
const float LEAST_FACING = 0.05;  // the cosine at which a ripple would turn away from the eye

void add_ripples(Surface surface, float strength) {
    float facing = dot(surface.normal, gloss.toward_eye);
    float pixel_width = mix(1.0, distance_from_eye(surface.position), u_eye.w) /
                        (u_pixels_per_block * sqrt(facing));
    bool is_level = abs(surface.normal.y) > 0.5;
    vec3 position = surface.drawn_position;
    vec3 ripples =
        ripples_at(is_level ? position.xz : position.xz + position.y, pixel_width) * strength;
    vec3 tilt = is_level ? vec3(ripples.x, 0.0, ripples.y) : vec3(0.0, ripples.x, 0.0);
    // Slopes that look away from a low eye are hidden behind the others.
    float turning = max(-dot(tilt, gloss.toward_eye), 0.0);
    gloss.normal = normalize(surface.normal + tilt * (facing / (facing + turning + LEAST_FACING)));
    gloss.alpha2 += ripples.z * strength;
}

// Beyond the critical angle, the surface mirrors all that is under it.
float fraction_from_inside() {
    float cosine = dot(gloss.normal, gloss.toward_eye);
    float outside2 = 1.0 - WATER_INDEX * WATER_INDEX * (1.0 - cosine * cosine);
    return MOST_MIRRORED_INSIDE * schlick(WATER_REFLECTANCE, 1.0, sqrt(max(outside2, 0.0)));
}

void main() {
    Surface surface = face_surface();
    int kind = instance_int(SHINY_KIND);
    bool is_clear = kind >= SHINY_FLUID;
    float lead = lead_of_scene(surface, reversed_depth_at(ivec2(gl_FragCoord.xy), 0),
                               kind == SHINY_FLUID ? 0.0 : FACE_SLACK);
    bool is_submerged = kind != SHINY_FLUID && is_in_fluid(surface.position);
    if (lead > 1.0 || (lead < -1.0 && !is_clear) || is_submerged || depth_of(v_position) < 0.0) {
        discard;
    }
    vec2 finish = unpackUnorm2x16(instance_uint(SHINY_FINISH));
    gloss = Gloss(-away_from_eye(surface.position), surface.normal,
                  finish.x * finish.x * finish.x * finish.x,
                  kind == SHINY_METAL   ? 1.0
                  : kind == SHINY_FLUID ? WATER_REFLECTANCE
                                        : SOLID_REFLECTANCE);
    if (finish.y > 0.0) {
        add_ripples(surface, finish.y);
    }
    bool is_inside = instance_int(SHINY_IS_BACK) != 0;
    vec3 glints = is_inside ? vec3(0.0) : glints_on(surface);
    vec3 tint =
        kind == SHINY_METAL ? squared(unpackUnorm4x8(instance_uint(SHINY_COLOR)).rgb) : vec3(1.0);
    float fade = shine_fade_at(surface.position);
    glints *= tint * fade;
    if (u_show == SHOW_GLINTS) {
        o_color = shown(glints);
        return;
    }
    vec3 color = color_at(ivec2(gl_FragCoord.xy), 0).rgb;
    float fraction = fade * (is_inside ? fraction_from_inside() : mirrored_fraction());
    fraction *= kind == SHINY_METAL ? 1.0 - METAL_DIFFUSE : 1.0;
    vec3 light = mix(squared(color), squared(mirrored_in(surface, color)) * tint, fraction);
    o_color = blended(color, with_glints(light, glints));
}
