// Octahedral shadow maps store how far a point's light gets in each direction. The air uses them,
// since a DDA ray for every sample would cost too much. The mapping is that of Cigolle and others,
// "A Survey of Efficient Representations for Independent Unit Vectors", 2014.
//
// From the top, a texel has 11 bits for the distance to the occluder, 6 for the distance to the
// first pane, and 15 for the tint. Both distances are fractions of the range.
#include "base/math.glsl"
#include "shared/layouts.h"

uniform usampler2D u_octahedral_shadows;

const float OCTAHEDRAL_MARGIN = 0.997; // for corners that stand out between the directions
const float STEEPEST_WALL = 1.5;       // texels that differ by more than this factor span an edge

vec2 fold(vec2 square) {
    return (1.0 - abs(square.yx)) * (2.0 * step(0.0, square) - 1.0);
}

// The outer texels lie on the square's edge, so that no lookup has to wrap.
vec3 octahedral_direction(ivec2 texel) {
    vec2 square = vec2(texel % OCTAHEDRAL_SIDE) * (2.0 / float(OCTAHEDRAL_SIDE - 1)) - 1.0;
    float height = 1.0 - abs(square.x) - abs(square.y);
    return normalize(vec3(height < 0.0 ? fold(square) : square, height).xzy);
}

// Five bits are coarse for a tint, so it is dithered among neighbours.
uint octahedral_texel(ivec2 texel, float reached, float pane, vec3 tint) {
    float rounding = (float(((texel.x ^ texel.y) & 1) * 2 + (texel.y & 1)) + 0.5) / 4.0;
    uvec3 levels = uvec3(tint * 31.0 + rounding);
    return uint(reached * 2047.0) << 21 | uint(pane * 63.0 + 0.5) << 15 | levels.r << 10 |
           levels.g << 5 | levels.b;
}

// Interpolates the distance between four texels, given in the order of a gather. The inverse of the
// distance is linear across a flat wall, and errs toward shadow in a room's corners. Across an edge
// the closest texel is used. Its ray passes within half a texel, which is too little to leak
// through a block while the light is bright.
float distance_between(uvec4 texels, vec2 along, uint closest) {
    vec4 distances = vec4(texels >> 21) + TINY;
    vec4 fractions = vec4(1.0 - along, along);
    float blended = 1.0 / dot(fractions.xzzx * fractions.wwyy, 1.0 / distances);
    bool is_edge = max(largest(distances.xyz), distances.w) >
                   STEEPEST_WALL * min(smallest(distances.xyz), distances.w);
    return (is_edge ? float(closest >> 21) : blended) * (1.0 / 2047.0);
}

// Returns linear transmittance. `offset` is from the point, in units of its range.
vec3 octahedral_visibility(int slot, vec3 offset) {
    vec2 square = offset.xz * (1.0 / (dot(abs(offset), vec3(1.0)) + TINY));
    vec2 within = (offset.y < 0.0 ? fold(square) : square) * 0.5 + 0.5;
    vec2 first = vec2(ivec2(slot % OCTAHEDRAL_ACROSS, slot / OCTAHEDRAL_ACROSS) * OCTAHEDRAL_SIDE);
    vec2 coord = within * (float(OCTAHEDRAL_SIDE) - 1.001);
    vec2 corner = first + 1.0 + floor(coord);
    uvec4 texels = textureGather(u_octahedral_shadows,
                                 corner * (1.0 / vec2(textureSize(u_octahedral_shadows, 0))));
    vec2 along = fract(coord);
    uvec2 row = along.y > 0.5 ? texels.xy : texels.wz;
    uint texel = along.x > 0.5 ? row.y : row.x;

    float fraction = length(offset);
    vec3 tint = vec3(uvec3(texel >> 10, texel >> 5, texel) & 31u) * (1.0 / 31.0);
    float lit = step(fraction, OCTAHEDRAL_MARGIN * distance_between(texels, along, texel));
    return lit * (fraction * 63.0 > float(texel >> 15 & 63u) ? tint * tint : vec3(1.0));
}
