#include "gl/light_pass.h"

void af_light_pass_free(LightPass *pass, Host *host) {
    af_release(host, pass->quads.quads);
}

void af_light_pass_draw(LightPass *pass, Device *device, const Coverage *coverage,
                        GLuint framebuffer) {
    const Screen *screen = &coverage->screen;
    const AfRect canvas = af_screen_canvas(screen);
    device->context.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    af_device_set_viewport(
        device, (AfRect){screen->visible.x, screen->visible.y, canvas.width, canvas.height});
    af_device_begin_scissor(device, screen->visible);
    const Features shared = device->programs.shared;
    TileMask left = coverage->any;
    for (size_t i = af_first_scene_variant(shared); i < SCENE_VARIANTS; i++) {
        pass->quads.count = 0;
        pass->pixels_shaded +=
            af_coverage_take(coverage, af_scene_variants[i] | shared, &left, &pass->quads);
        af_device_draw(device, PROGRAM_SCENE, af_scene_variants[i], &pass->quads);
    }
    af_device_end_scissor(device);
}
