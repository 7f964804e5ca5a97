// The holes in the game's block atlas.
#include "base/buffers.glsl"

bool is_transparent(ivec4 alpha_mask, vec2 uv) {
    ivec2 texel = clamp(ivec2(uv * vec2(alpha_mask.zw)), ivec2(0), alpha_mask.zw - 1);
    return (word_at(alpha_mask.x + texel.y * alpha_mask.y + (texel.x >> 5)) >> (texel.x & 31) &
            1u) != 0u;
}
