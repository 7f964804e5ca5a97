#include "light_pass/scene_gl.h"

#define RASTER_DEPTH_ERROR 1.0e-6 /* what a quad's own depth may be rounded by */

void af_scene_pass_free(ScenePass *pass, Host *host) {
    af_release(host, pass->quads.quads);
}

static void draw_lit_tiles(ScenePass *pass, Device *device, const TileClassifier *classifier,
                           TileMask left) {
    const Features shared = device->programs.shared;
    const ProgramRecipe *recipe = af_program_recipe(PROGRAM_SCENE);
    for (size_t i = 0; i < recipe->variant_count; i++) {
        if (!af_program_variant_is_used(PROGRAM_SCENE, i, shared)) {
            continue;
        }
        pass->quads.count = 0;
        pass->pixels_shaded +=
            af_tile_classifier_take(classifier, recipe->variants[i] | shared, &left, &pass->quads);
        af_device_draw(device, PROGRAM_SCENE, recipe->variants[i], &pass->quads);
    }
}

static void draw_backdrop_tiles(ScenePass *pass, Device *device, const TileClassifier *classifier) {
    pass->quads.count = 0;
    af_tile_classifier_backdrop(classifier, device->programs.shared, &pass->quads);
    af_device_draw(device, PROGRAM_BACKDROP, FEATURE_BACKDROP | FEATURE_SPRITES, &pass->quads);
}

/* All quads lie at the depth where the backdrop begins, so the depth test separates it from the
 * lit surfaces. */
static void draw_parted(ScenePass *pass, Device *device, const TileClassifier *classifier,
                        const Target *target, AfDepthConvention convention) {
    const GladGLContext *gl = &device->context.gl;
    const double error = af_depth_error(convention, &target->precision) + RASTER_DEPTH_ERROR;
    const double reversed_depth = fmax(classifier->depth_bounds.farthest - error, 0.0);
    const double depth = convention.reversed ? reversed_depth : 1.0 - reversed_depth;
    TileMask parted = classifier->any;
    af_tile_mask_remove(&parted, &classifier->foreground);
    draw_lit_tiles(pass, device, classifier, classifier->foreground);
    gl->DepthRangeIndexed(0, depth, depth);
    af_device_begin_depth_test(device, convention.reversed ? GL_LESS : GL_GREATER);
    draw_lit_tiles(pass, device, classifier, parted);
    gl->DepthFunc(convention.reversed ? GL_GEQUAL : GL_LEQUAL);
    draw_backdrop_tiles(pass, device, classifier);
    gl->DepthRangeIndexed(0, 0.0, 1.0);
    af_device_end_depth_test(device);
}

void af_scene_pass_draw(ScenePass *pass, Device *device, const TileClassifier *classifier,
                        const Target *target, AfDepthConvention convention) {
    const TileGrid *grid = &classifier->grid;
    const AfRect canvas = af_tile_grid_canvas(grid);
    device->context.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    af_device_set_viewport(device,
                           (AfRect){grid->visible.x, grid->visible.y, canvas.width, canvas.height});
    af_device_begin_scissor(device, grid->visible);
    /* A multisampled pixel is lit as a whole, so its samples must stay together. */
    if (af_target_holds_depth(target) && target->samples == 0 &&
        !(device->programs.shared & FEATURE_DEBUG_VIEW)) {
        draw_parted(pass, device, classifier, target, convention);
    } else {
        draw_lit_tiles(pass, device, classifier, classifier->any);
    }
    af_device_end_scissor(device);
}
