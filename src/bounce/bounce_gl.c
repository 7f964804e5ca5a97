#include "bounce/bounce_gl.h"

#include "shared/layouts.h"

bool af_bounce_init(Bounce *bounce, BlockCache *cache, BufferPool *records) {
    *bounce = (Bounce){.hues = {.unit = UNIT_BOUNCE_HUES, .is_smooth = true},
                       .axes = {.unit = UNIT_BOUNCE_AXES}};
    return af_bounce_plan_init(&bounce->plan, cache, records);
}

void af_bounce_free(Bounce *bounce, Context *context) {
    context->gl.DeleteFramebuffers(1, &bounce->framebuffer);
    af_texture_free(&bounce->hues, context);
    af_texture_free(&bounce->axes, context);
    af_bounce_plan_free(&bounce->plan, context->host);
}

/* Rounding up moves a quad by half a texel at most, which the tile of margin makes up for. */
static int32_t texels_across(int32_t tiles) {
    return (tiles * BOUNCE_SIDE + MAX_TILES - 1) / MAX_TILES;
}

bool af_bounce_begin(Bounce *bounce, Context *context, AfRect guest, uint32_t frame) {
    const TextureShape shape = {GL_RGBA16F, af_max(BOUNCE_SIDE, guest.x + guest.width),
                                af_max(BOUNCE_SIDE, guest.y + guest.height), 0, 0};
    return af_texture_fit_screen(&bounce->hues, context, shape, frame) &&
           af_texture_fit_screen(&bounce->axes, context, shape, frame) &&
           ((bounce->plan.light_count == 0 && guest.width == 0) ||
            af_texture_draw_to(&bounce->framebuffer, context, &bounce->hues, &bounce->axes, NULL));
}

void af_bounce_draw(const BouncePlan *plan, Device *device, const TileGrid *grid,
                    ScreenTileRect tiles) {
    if (plan->light_count == 0) {
        return;
    }
    Quad region = {af_tile_grid_clip_of(grid, tiles),
                   {[BOUNCE_FIRST_LIGHT] = af_record_address(plan->lights),
                    [BOUNCE_LIGHT_COUNT] = plan->light_count}};
    af_device_set_viewport(device,
                           (AfRect){0, 0, texels_across(grid->columns), texels_across(grid->rows)});
    af_device_begin_second_buffer(device, false);
    af_device_draw(device, PROGRAM_BOUNCE, 0, &(Quads){&region, 1});
    af_device_end_second_buffer(device);
}
