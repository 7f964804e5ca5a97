#include "light_pass/backdrop_gl.h"

#include "camera/clip_state.h"

/* Steps of the depth buffer, so that rounding puts no lit pixel in the backdrop. */
#define MARGIN_STEPS 4.0

enum { FLOAT_MANTISSA_BITS = 23 };

/* It is sampled too, which a driver with a texture barrier allows while nothing is written to it.
 */
static void attach_depth(const Device *device, const Target *target, GLuint texture) {
    if (target->textures.color != 0) {
        device->context.gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                                GL_TEXTURE_2D, texture, 0);
    }
}

static bool is_reversed(AfDepthConvention convention) {
    const StoredDepths depths = af_stored_depths(convention);
    return depths.at_near > depths.at_far;
}

bool af_game_depth_begin_test(const Device *device, const Target *target,
                              AfDepthConvention convention, bool passes_nearer) {
    const bool has_depth = target->textures.color != 0 ? device->context.texture_barrier != NULL
                                                       : target->copies_depth;
    if (target->samples > 0 || !has_depth) {
        return false;
    }
    attach_depth(device, target, target->textures.depth);
    if (target->textures.color != 0) {
        device->context.texture_barrier();
    }
    af_device_begin_depth_test(device,
                               is_reversed(convention) == passes_nearer ? GL_GREATER : GL_LESS);
    return true;
}

void af_game_depth_end_test(const Device *device, const Target *target) {
    af_device_end_depth_test(device);
    attach_depth(device, target, 0);
}

Backdrop af_backdrop_begin(Device *device, const Target *target, AfDepthConvention convention,
                           DepthBounds bounds) {
    if (!af_game_depth_begin_test(device, target, convention, false)) {
        return (Backdrop){0};
    }
    const StoredDepths depths = af_stored_depths(convention);
    const double toward_near = depths.at_near - depths.at_far;
    const double margin = ldexp(MARGIN_STEPS, -af_min(target->depth.bits, FLOAT_MANTISSA_BITS));
    const double depth =
        depths.at_far + bounds.farthest * toward_near - copysign(margin, toward_near);
    return (Backdrop){true, glm_clamp_zo((float)depth), is_reversed(convention)};
}

void af_backdrop_place(const Backdrop *backdrop, Quads *quads) {
    for (uint32_t i = 0; i < quads->count; i++) {
        af_put_float(quads->quads[i].words, QUAD_DEPTH, backdrop->depth);
    }
}

void af_backdrop_end(const Backdrop *backdrop, Device *device, const Target *target,
                     const TileClassifier *classifier, Quads *quads) {
    if (!backdrop->is_split) {
        return;
    }
    TileMask tiles = device->programs.shared & FEATURE_AIR
                         ? classifier->any
                         : classifier->needing[FEATURE_INDEX_SPRITES];
    quads->count = 0;
    for (ScreenTileRect rect; af_tile_mask_take(&tiles, &rect);) {
        af_quads_add(quads, classifier->host,
                     (Quad){.rect = af_tile_grid_clip_of(&classifier->grid, rect)});
    }
    af_backdrop_place(backdrop, quads);
    af_device_begin_depth_test(device, backdrop->is_reversed ? GL_GEQUAL : GL_LEQUAL);
    /* Glows show even with the effects off that always have sprites. */
    const Features sprites = af_tile_classifier_features(classifier) & FEATURE_SPRITES;
    af_device_draw(device, PROGRAM_BACKDROP, FEATURE_BRANCHLESS | sprites, quads);
    af_game_depth_end_test(device, target);
}
