// Reading the sun's cascaded shadow maps.
#include "base/buffers.glsl"
#include "base/compiler_hints.glsl"
#include "base/eye.glsl"
#include "lights/far_shade.glsl"
#include "shadow_maps/pcf.glsl"

const float SUN_FADE_START = 1.0 / SUN_FADE_RATIO; // of the sun's distance

const float SUN_NORMAL_OFFSET = 0.25; // texels

struct Cascade {
    mat3x4 to_shadow_coord;
    float texel_width; // blocks
    vec2 to_fraction;  // x * depth + y, for the tint
    bool has_tint;
};

Cascade cascade_at(float from_eye) {
    bvec2 is_beyond = greaterThan(vec2(from_eye), u_cascade_radius * vec2(1.0, SUN_CASCADE_RATIO));
    vec2 growth = mix(vec2(1.0), vec2(SUN_CASCADE_RATIO), is_beyond);
    int address = u_cascades_address + (int(is_beyond.x) + int(is_beyond.y)) * CASCADE_RECORDS;
    int rows = address + CASCADE_ROWS / RECORD_WORDS;
    return Cascade(
        mat3x4(floats_at(rows), floats_at(rows + 1), floats_at(rows + 2)),
        u_cascade_texel_width * growth.x * growth.y,
        vec2(float_field(address, CASCADE_TINT_SCALE), float_field(address, CASCADE_TINT_OFFSET)),
        uint_field(address, CASCADE_HAS_TINT) != 0u);
}

vec3 sun_tint_at(Cascade cascade, vec3 shadow_coord) {
    if (cascade.has_tint) {
        return tint_at(shadow_coord.xy,
                       shadow_coord.z * cascade.to_fraction.x + cascade.to_fraction.y);
    }
    return vec3(1.0);
}

vec3 shadow_coord_in(Cascade cascade, vec3 position) {
    return vec4(position, 1.0) * cascade.to_shadow_coord;
}

// Returns linear transmittance. Texels are wide, so the nearest of four is used, or light would
// leak through creases.
vec3 sun_in_air(Cascade cascade, vec3 shadow_coord) {
    vec4 depths = textureGather(u_shadow_depth, atlas_uv(shadow_coord.xy));
    return step(shadow_coord.z, min(smallest(depths.xyz), depths.w)) *
           sun_tint_at(cascade, shadow_coord);
}

// How much the sun affects a position: 0 beyond its distance, and 0 below the floor of its column.
float sun_fade(vec3 position) {
    ivec3 block = ivec3(floor(position));
    ivec2 column = clamp((block.xz - u_sun_floors_origin) >> 4, 0, SUN_COLUMNS - 1);
    int floors = int(word_at(u_sun_floors_address + column.y * SUN_COLUMNS + column.x));
    int section = ((block.y + (u_camera_block_y & 15)) >> 4) + SUN_FLOOR_BIAS;
    float fade_in = section >= (floors & 0xFF) ? 1.0 : float(floors >> 16) * (1.0 / 255.0);
    float fade = 1.0 - smoothstep(SUN_FADE_START, 1.0,
                                  distance_from_eye(position) / (u_sun_distance + TINY));
    return section >= (floors >> 8 & 0xFF) ? fade * fade_in : 0.0;
}

// Returns linear transmittance.
vec3 sun_visibility(vec3 position, vec3 normal) {
    vec3 filtered = vec3(1.0);
#ifdef SUN_EXTRAS
    int cascades = not_hoisted(u_cascades_address, position.x);
    filtered *= far_shade_at(cascades + SUN_CASCADES * CASCADE_RECORDS, position);
#endif
    Cascade cascade = cascade_at(distance_from_eye(position));
    vec3 shadow_coord =
        shadow_coord_in(cascade, position + normal * (SUN_NORMAL_OFFSET * cascade.texel_width));
#ifdef SUN_EXTRAS
    filtered *= sun_tint_at(cascade, shadow_coord);
#endif
    return filtered * shadow_pcf(shadow_coord);
}
