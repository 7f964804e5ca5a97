// Reads the light levels or colours that the game has given with its blocks.
#include "base/compiler_hints.glsl"
#include "base/math.glsl"
#include "base/page_table.glsl"

struct Ambient {
    vec3 color;     // display
    bool is_exact;  // the game has given it for this very place
    float sky_peak; // of the display colour that it would be without the game's lamps
    float from_sky; // linear, at its peak; known only if it is exact
};

#if defined(BAKED_LEVELS) || defined(BAKED_COLORS)
uniform sampler2DArray u_baked_light; // src/ambient/baked_light.h says what is in it

// The texel of the lowest corner of the page's block.
ivec3 first_corner(Page page) {
    const ivec3 BRICKS = ivec3(BRICKS_ACROSS, BRICKS_UP, BRICKS_DEEP);
    uint index = uint(page.baked_brick - 1);
    ivec3 brick = ivec3(index / uvec3(1, BRICKS.x, BRICKS.x * BRICKS.y)) & (BRICKS - 1);
    return brick * BAKED_BRICK_SIDE + page.block.xzy;
}

// Blends the four corners of the position's block that are in one layer: 0 for the lower ones.
vec4 blend_layer(vec3 position, Page page, int layer) {
    ivec3 first = first_corner(page);
    vec2 size = vec2(ivec2(BRICKS_ACROSS, BRICKS_UP) * BAKED_BRICK_SIDE);
    vec2 uv = (vec2(first.xy) + fract(position.xz) + 0.5) / size;
    return textureLod(u_baked_light, vec3(uv, first.z + layer), 0.0);
}
#endif

#ifdef BAKED_LEVELS
uniform sampler2D u_lightmap; // a: the peak of what the sky alone gives

Ambient baked_light_at(vec3 position, Page page) {
    vec4 layer = blend_layer(position, page, 0);
    vec2 levels = mix(layer.xy, layer.zw, fract(position.y));
    vec4 drawn = textureLod(u_lightmap, (levels * 15.0 + 0.5) / 16.0, 0.0);
    // At the lowest levels, what is left is the lightmap's own floor.
    return Ambient(drawn.rgb, true, drawn.a, drawn.a * drawn.a * saturate(3.0 * levels.y));
}
#endif

#ifdef BAKED_COLORS
vec3 hue_of(vec3 color) {
    return (color + TINY) / (largest(color) + TINY);
}

vec3 with_sky(vec4 baked) {
    return sqrt(squared(baked.rgb) + squared(u_open_sky * baked.a));
}

// A game may blend its light between corners, or draw each face with one colour. Both lie within
// the hues of the block's corners, so `seen_hue`, which the pixel suggests, decides within those.
Ambient baked_light_at(vec3 position, Page page, vec3 seen_hue, float guessed_sky_peak) {
    ivec3 first = first_corner(page);
    vec3 least = vec3(1.0);
    vec3 most = vec3(0.0);
    for (int i = 0; not_unrolled(i) < 8; i++) {
        ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 hue = hue_of(with_sky(texelFetch(u_baked_light, first + corner, 0)));
        least = min(least, hue);
        most = max(most, hue);
    }
    vec4 blended =
        mix(blend_layer(position, page, 0), blend_layer(position, page, 1), fract(position.y));
    vec3 color = largest(with_sky(blended)) * hue_of(clamp(seen_hue, least, most));
    if (u_has_sky_channel != 0) {
        float sky_peak = u_open_sky_peak * blended.a;
        return Ambient(color, true, sky_peak, sky_peak * sky_peak);
    }
    return Ambient(color, true, guessed_sky_peak,
                   largest(squared(min(color, u_open_sky))) * u_eye_sky_level);
}
#endif
