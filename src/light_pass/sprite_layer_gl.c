#include "light_pass/sprite_layer_gl.h"

void af_specks_free(Specks *specks, Context *context) {
    context->gl.DeleteFramebuffers(1, &specks->framebuffer);
    af_texture_free(&specks->layer, context);
}

bool af_specks_begin(Specks *specks, Device *device, const Screen *screen, TileRect tiles,
                     uint32_t frame) {
    static const GLfloat black[4];
    const AfRect canvas = af_screen_canvas(screen);
    specks->layer.unit = UNIT_SPECKS;
    const Fit fit = af_texture_fit_screen(
        &specks->layer, &device->context,
        (TextureShape){GL_R11F_G11F_B10F, canvas.width, canvas.height, 0, 0}, frame);
    if (fit == FIT_RENEWED) {
        specks->stained = (AfRect){0, 0, specks->layer.shape.width, specks->layer.shape.height};
    }
    if (!fit ||
        !af_texture_draw_to(&specks->framebuffer, &device->context, &specks->layer, NULL, NULL)) {
        return false;
    }
    if (specks->stained.width > 0) {
        af_device_begin_scissor(device, specks->stained);
        device->context.gl.ClearBufferfv(GL_COLOR, 0, black);
        af_device_end_scissor(device);
    }
    specks->stained = af_screen_pixels_of(screen, tiles);
    return true;
}

static void draw(Specks *specks, Device *device, const Screen *screen, ProgramId program,
                 Features features, const Quads *quads, uint32_t faces) {
    if (quads->count == 0) {
        return;
    }
    device->context.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, specks->framebuffer);
    af_device_set_viewport(device, af_screen_canvas(screen));
    af_device_begin_scissor(device, specks->stained);
    af_device_begin_adding(device);
    af_device_draw_faces(device, program, features, quads, faces);
    af_device_end_blending(device);
    af_device_end_scissor(device);
}

void af_specks_draw_discs(Specks *specks, Device *device, const Screen *screen,
                          const Quads *discs) {
    draw(specks, device, screen, PROGRAM_GLOW, 0, discs, 1);
}

void af_specks_draw_dust(Specks *specks, Device *device, const Screen *screen, const Dust *dust) {
    draw(specks, device, screen, PROGRAM_DUST, FEATURE_BEAM_DETAIL, &dust->in_beams, DUST_BATCH);
    draw(specks, device, screen, PROGRAM_DUST, FEATURE_SUN | FEATURE_SUN_TINT, &dust->in_sun,
         DUST_BATCH);
}
