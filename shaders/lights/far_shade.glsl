// The soft shadow of the sun's casters that are fading in or out.
#include "base/buffers.glsl"

// Returns linear transmittance. `address` is that of the map's records.
float far_shade_at(int address, vec3 position) {
    ivec2 size = ivec2(uint_field(address, FAR_SHADE_WIDTH), uint_field(address, FAR_SHADE_HEIGHT));
    if (size.x == 0) {
        return 1.0;
    }
    int rows = address + FAR_SHADE_ROWS / RECORD_WORDS;
    vec3 coord =
        vec4(position, 1.0) * mat3x4(floats_at(rows), floats_at(rows + 1), floats_at(rows + 2));
    vec2 within = clamp(coord.xy, vec2(0.0), vec2(size - 1));
    ivec2 texel = ivec2(within);
    uint word = word_at(int(uint_field(address, FAR_SHADE_ADDRESS)) + texel.y * size.x + texel.x);
    vec4 corners =
        vec4(uvec4(word) >> (uvec4(0, 1, 2, 3) * uint(FAR_SHADE_BITS)) & uint(FAR_SHADE_OPAQUE));
    vec2 pair = mix(corners.xz, corners.yw, fract(within.x));
    float opacity = mix(pair.x, pair.y, fract(within.y)) * (1.0 / float(FAR_SHADE_OPAQUE));
    return coord.z <= float(word >> (4 * FAR_SHADE_BITS)) ? 1.0 - opacity : 1.0;
}
