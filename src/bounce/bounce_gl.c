#include "bounce/bounce_gl.h"

#include "shared/layouts.h"

bool af_bounce_init(Bounce *bounce, BlockCache *cache, BufferPool *records) {
    *bounce = (Bounce){.depths = {.unit = UNIT_BOUNCE_HUES},
                       .hues = {.unit = UNIT_BOUNCE_HUES, .is_smooth = true},
                       .axes = {.unit = UNIT_BOUNCE_AXES}};
    return af_bounce_plan_init(&bounce->plan, cache, records);
}

void af_bounce_free(Bounce *bounce, Context *context) {
    context->gl.DeleteFramebuffers(1, &bounce->framebuffer);
    af_texture_free(&bounce->depths, context);
    af_texture_free(&bounce->hues, context);
    af_texture_free(&bounce->axes, context);
    af_bounce_plan_free(&bounce->plan, context->host);
}

/* Rounding up moves a quad by half a texel at most, which the tile of margin makes up for. */
static int32_t texels_across(int32_t tiles) {
    return (tiles * BOUNCE_SIDE + MAX_TILES - 1) / MAX_TILES;
}

static bool fit(Texture *texture, Context *context, GLenum format) {
    return af_texture_fit(texture, context,
                          (TextureShape){format, BOUNCE_SIDE, BOUNCE_SIDE, 0, 0}) != FIT_FAILED;
}

static void set_up_texels(Device *device, Quad region) {
    af_device_begin_second_buffer(device, false);
    af_device_begin_depth_test(device, GL_ALWAYS);
    af_device_draw(device, PROGRAM_BOUNCE_SETUP, 0, &(Quads){&region, 1});
    af_device_end_depth_test(device);
    af_device_end_second_buffer(device);
}

static void accumulate(Device *device, const Quads *virtual_lights) {
    af_device_begin_second_buffer(device, true);
    af_device_begin_adding(device);
    af_device_begin_depth_test(device, GL_GEQUAL);
    af_device_draw(device, PROGRAM_BOUNCE_ACCUMULATE, 0, virtual_lights);
    af_device_end_depth_test(device);
    af_device_end_blending(device);
    af_device_end_second_buffer(device);
}

bool af_bounce_draw(Bounce *bounce, Device *device, const TileGrid *grid, ScreenTileRect tiles) {
    Context *context = &device->context;
    /* The hues share a unit with the depths, and are bound last. */
    if (!fit(&bounce->depths, context, GL_DEPTH_COMPONENT32F) ||
        !fit(&bounce->hues, context, GL_RGBA16F) || !fit(&bounce->axes, context, GL_RGBA16F)) {
        return false;
    }
    if (bounce->plan.quads.count == 0) {
        return true;
    }
    if (!af_texture_draw_to(&bounce->framebuffer, context, &bounce->hues, &bounce->axes,
                            &bounce->depths)) {
        return false;
    }
    af_device_set_viewport(device,
                           (AfRect){0, 0, texels_across(grid->columns), texels_across(grid->rows)});
    set_up_texels(device, (Quad){.rect = af_tile_grid_clip_of(grid, tiles)});
    accumulate(device, &bounce->plan.quads);
    return true;
}
