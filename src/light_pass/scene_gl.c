#include "light_pass/scene_gl.h"

#define RASTER_DEPTH_ERROR 1.0e-6 /* what a quad's own depth may be rounded by */

void af_light_pass_free(LightPass *pass, Host *host) {
    af_release(host, pass->quads.quads);
}

static void draw_lit_tiles(LightPass *pass, Device *device, const Coverage *coverage,
                           TileMask left) {
    const Features shared = device->programs.shared;
    for (size_t i = af_first_scene_variant(shared); i < SCENE_VARIANTS; i++) {
        pass->quads.count = 0;
        pass->pixels_shaded +=
            af_coverage_take(coverage, af_scene_variants[i] | shared, &left, &pass->quads);
        af_device_draw(device, PROGRAM_SCENE, af_scene_variants[i], &pass->quads);
    }
}

static void draw_veiled_tiles(LightPass *pass, Device *device, const Coverage *coverage) {
    pass->quads.count = 0;
    af_coverage_veiled(coverage, device->programs.shared, &pass->quads);
    af_device_draw(device, PROGRAM_BACKDROP, FEATURE_BACKDROP | FEATURE_SPECKS, &pass->quads);
}

/* All quads lie at the depth where the backdrop begins, so the depth test parts it from the rest.
 */
static void draw_parted(LightPass *pass, Device *device, const Coverage *coverage,
                        const Target *target, AfDepthConvention convention) {
    const GladGLContext *gl = &device->context.gl;
    const double error = af_depth_error(convention, &target->precision) + RASTER_DEPTH_ERROR;
    const double nearness = fmax(coverage->backdrop.nearness - error, 0.0);
    const double depth = convention.reversed ? nearness : 1.0 - nearness;
    TileMask parted = coverage->any;
    af_tile_mask_remove(&parted, &coverage->foreground);
    draw_lit_tiles(pass, device, coverage, coverage->foreground);
    gl->DepthRangeIndexed(0, depth, depth);
    af_device_begin_depth_test(device, convention.reversed ? GL_LESS : GL_GREATER);
    draw_lit_tiles(pass, device, coverage, parted);
    gl->DepthFunc(convention.reversed ? GL_GEQUAL : GL_LEQUAL);
    draw_veiled_tiles(pass, device, coverage);
    gl->DepthRangeIndexed(0, 0.0, 1.0);
    af_device_end_depth_test(device);
}

void af_light_pass_draw(LightPass *pass, Device *device, const Coverage *coverage,
                        const Target *target, AfDepthConvention convention) {
    const Screen *screen = &coverage->screen;
    const AfRect canvas = af_screen_canvas(screen);
    device->context.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    af_device_set_viewport(
        device, (AfRect){screen->visible.x, screen->visible.y, canvas.width, canvas.height});
    af_device_begin_scissor(device, screen->visible);
    /* A multisampled pixel is lit as a whole, so its samples must stay together. */
    if (af_target_holds_depth(target) && target->samples == 0 &&
        !(device->programs.shared & FEATURE_DEBUG_VIEW)) {
        draw_parted(pass, device, coverage, target, convention);
    } else {
        draw_lit_tiles(pass, device, coverage, coverage->any);
    }
    af_device_end_scissor(device);
}
