// What the game has said of how a block looks.
#include "base/page_table.glsl"

struct Look {
    vec3 color; // the mean of its texture
    bool has_color;
    bool glows;
    bool is_foliage;
};

// A block whose id is not on the GPU has the look of one that was never defined.
Look look_of(ivec3 block) {
    Page page = page_of(block);
    uint word = word_at(page.ids != 0 ? u_looks_address + min(id_in(page), u_last_shape + 1) : 0);
    return Look(unpackUnorm4x8(word).rgb, (word & LOOK_HAS_COLOR) != 0u, (word & LOOK_GLOWS) != 0u,
                (word & LOOK_IS_FOLIAGE) != 0u);
}
