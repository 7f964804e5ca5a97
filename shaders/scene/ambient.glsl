// The ambient: the colour that the game multiplied a surface's texture by.
#include "base/page_table.glsl"
#include "lights/light.glsl"

uniform sampler2DArray u_baked_light; // src/ambient/baked_light.h says what is in it
uniform sampler2D u_lightmap;         // a: the peak of what the sky alone gives

struct Ambient {
    vec3 color;     // display
    bool is_exact;  // it has the game's own torches in it
    float from_sky; // linear, at its peak; known only from levels
};

Ambient baked_light_at(vec3 position, Page page) {
    const ivec3 BRICKS = ivec3(BRICKS_ACROSS, BRICKS_UP, BRICKS_DEEP);
    uint index = uint(page.baked_brick - 1);
    ivec3 brick = ivec3(index / uvec3(1, BRICKS.x, BRICKS.x * BRICKS.y)) & (BRICKS - 1);
    vec3 within = fract(position);
    vec3 brick_coord = vec3(brick * BAKED_BRICK_SIDE + page.block.xzy);
    brick_coord.xy = (brick_coord.xy + within.xz + 0.5) / vec2(BRICKS.xy * BAKED_BRICK_SIDE);
    vec4 layer = textureLod(u_baked_light, brick_coord, 0.0);
#ifdef BAKED_LEVELS
    vec2 baked = mix(layer.xy, layer.zw, within.y);
    vec2 texel = (baked * 15.0 + 0.5) / 16.0;
    vec4 drawn = textureLod(u_lightmap, texel, 0.0);
    // At the lowest levels, what is left is the lightmap's own floor.
    return Ambient(drawn.rgb, true, drawn.a * drawn.a * saturate(3.0 * baked.y));
#else
    vec4 above = textureLod(u_baked_light, brick_coord + vec3(0.0, 0.0, 1.0), 0.0);
    return Ambient(mix(layer.rgb, above.rgb, within.y), true, 0.0);
#endif
}

Ambient ambient_at(vec3 position, Page page, Light light) {
#if defined(BAKED_LEVELS) || defined(BAKED_COLORS)
    if (page.baked_brick != 0) {
        return baked_light_at(position, page);
    }
    return Ambient(vec3(ivec3(page.ambient, page.ambient >> 8, page.ambient >> 16) & 0xFF) *
                       (1.0 / 255.0),
                   false, 0.0);
#else
    return Ambient(light.ambient.rgb / max(light.ambient.w, TINY), false, 0.0);
#endif
}
