#include "ambient/drawn_light_gl.h"

#include "base/grid.h"

#include "shared/layouts.h"

void af_drawn_light_init(DrawnLight *light) {
    *light = (DrawnLight){.taps = {.unit = UNIT_LIGHTMAP},
                          .lines = {.unit = UNIT_LIGHTMAP, .is_smooth = true}};
}

void af_drawn_light_free(DrawnLight *light, Context *context) {
    context->gl.DeleteFramebuffers(1, &light->taps_framebuffer);
    context->gl.DeleteFramebuffers(1, &light->lines_framebuffer);
    af_texture_free(&light->taps, context);
    af_texture_free(&light->lines, context);
}

static bool draw_to(Texture *texture, GLuint *framebuffer, Context *context, int32_t side) {
    return af_texture_fit(texture, context, (TextureShape){GL_RGBA16F, side, side, 0, 0}) !=
               FIT_FAILED &&
           af_texture_draw_to(framebuffer, context, texture, NULL, NULL);
}

/* The taps that lie wholly within the pixels. */
static AfRect taps_within(AfRect pixels, float scale) {
    const int32_t left = (int32_t)ceilf((float)pixels.x * scale);
    const int32_t bottom = (int32_t)ceilf((float)pixels.y * scale);
    const int32_t right = (int32_t)((float)(pixels.x + pixels.width) * scale);
    const int32_t top = (int32_t)((float)(pixels.y + pixels.height) * scale);
    return (AfRect){left, bottom, af_max(right - left, 0), af_max(top - bottom, 0)};
}

bool af_drawn_light_draw(DrawnLight *light, Device *device, AfRect pixels, float scale) {
    enum { LINES_SIDE = DRAWN_LIGHT_TAPS / DRAWN_LIGHT_DOWNSCALE };
    Context *context = &device->context;
    const AfRect taps = taps_within(pixels, scale);
    Quad whole = {{{-1.0f, -1.0f, 1.0f, 1.0f}},
                  {[DRAWN_LIGHT_RECT] = (uint32_t)taps.x,
                   (uint32_t)taps.y,
                   (uint32_t)(taps.x + taps.width - 1),
                   (uint32_t)(taps.y + taps.height - 1)}};
    if (!draw_to(&light->taps, &light->taps_framebuffer, context, DRAWN_LIGHT_TAPS)) {
        return false;
    }
    af_device_set_viewport(device, taps);
    af_device_draw(device, PROGRAM_DRAWN_LIGHT_TAP, 0, &(Quads){&whole, 1});

    if (!draw_to(&light->lines, &light->lines_framebuffer, context, LINES_SIDE)) {
        return false;
    }
    af_texture_bind(&light->taps, context);
    af_device_set_viewport(device, (AfRect){0, 0, LINES_SIDE, LINES_SIDE});
    af_device_draw(device, PROGRAM_DRAWN_LIGHT_FIT, 0, &(Quads){&whole, 1});
    af_texture_bind(&light->lines, context);
    return true;
}
