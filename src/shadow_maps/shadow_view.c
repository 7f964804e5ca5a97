#include "shadow_maps/shadow_view.h"

#include "shared/layouts.h"

#include <cglm/struct.h>
#include <string.h>

static int32_t wrapped_steps(int32_t block) {
    return (int32_t)((uint32_t)block * (uint32_t)VERTEX_STEPS & ((1U << VERTEX_BITS) - 1));
}

ShadowBlock af_shadow_view_block(const ShadowView *view, const ShapeRecords *shapes) {
    const AfCoord block = af_block_of(view->viewpoint);
    return (ShadowBlock){
        .u_clip_from_offset = glms_mat4_mul(view->projection, view->rotation),
        .u_viewpoint_steps = {wrapped_steps(block.x), wrapped_steps(block.y),
                              wrapped_steps(block.z)},
        .u_viewpoint_within = af_relative(view->viewpoint, block),
        .u_texel_width = view->texel_width,
        .u_bias_scale = view->bias_scale,
        .u_tint_scale = view->tint_scale,
        .u_tint_offset = view->tint_offset,
        .u_alpha_mask_size = shapes->alpha_mask_size,
        .u_alpha_mask_address = (int32_t)shapes->alpha_mask.address,
        .u_alpha_mask_row_words = shapes->alpha_mask_row_words,
    };
}

AfShadowTile af_shadow_view_describe(const ShadowView *view, AfPosition origin,
                                     AfPosition grid_origin) {
    const mat4s model_view =
        glms_translate(view->rotation, af_between(view->viewpoint, grid_origin));
    AfShadowTile tile = {
        .origin = origin, .texels = view->texels, .key = view->key, .holder = view->holder};
    memcpy(tile.projection, view->projection.raw, sizeof tile.projection);
    memcpy(tile.model_view, model_view.raw, sizeof tile.model_view);
    return tile;
}
