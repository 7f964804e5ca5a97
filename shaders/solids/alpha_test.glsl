// The holes in the game's block atlas.
#include "base/buffers.glsl"

bool is_hole(ivec4 holes, vec2 uv) {
    ivec2 texel = clamp(ivec2(uv * vec2(holes.zw)), ivec2(0), holes.zw - 1);
    return (word_at(holes.x + texel.y * holes.y + (texel.x >> 5)) >> (texel.x & 31) & 1u) != 0u;
}
