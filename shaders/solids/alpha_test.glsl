// The alpha mask: a bit for each pixel of the game's block atlas, which is set where light passes.
#include "base/buffers.glsl"

// Both uniform blocks say where the mask is.
bool is_transparent(vec2 uv) {
    ivec2 texel = clamp(ivec2(uv * vec2(u_alpha_mask_size)), ivec2(0), u_alpha_mask_size - 1);
    uint bits = word_at(u_alpha_mask_address + texel.y * u_alpha_mask_row_words + (texel.x >> 5));
    return (bits >> (texel.x & 31) & 1u) != 0u;
}
