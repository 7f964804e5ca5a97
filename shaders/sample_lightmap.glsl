// For a game's own shaders: reads libaltflux's 16x16 lightmap. Needs GLSL 130 or later.
#ifndef ALTFLUX_SAMPLE_LIGHTMAP_GLSL
#define ALTFLUX_SAMPLE_LIGHTMAP_GLSL

// The colour at (block light level, sky light level), each 0..15. Fractions blend between texel
// centres, given linear filtering. Alpha is the game's data, not opacity, so it is left out.
vec3 sample_lightmap(sampler2D lightmap, vec2 levels) {
    return textureLod(lightmap, (clamp(levels, 0.0, 15.0) + 0.5) / 16.0, 0.0).rgb;
}

// The value that the game stored at `index`, 0..255. It is never filtered.
float read_lightmap_value(sampler2D lightmap, int index) {
    int texel = clamp(index, 0, 255);
    return texelFetch(lightmap, ivec2(texel % 16, texel / 16), 0).a;
}

#endif
