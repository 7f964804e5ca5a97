#include "light_pass/sprite_layer_gl.h"

void af_sprite_layer_free(SpriteLayer *layer, Context *context) {
    context->gl.DeleteFramebuffers(1, &layer->framebuffer);
    af_texture_free(&layer->texture, context);
}

bool af_sprite_layer_begin(SpriteLayer *layer, Device *device, const TileGrid *grid,
                           ScreenTileRect tiles, uint32_t frame) {
    static const GLfloat black[4];
    const bool is_unused = af_tiles_empty(tiles) && layer->texture.shape.width <= 1;
    const AfRect canvas = is_unused ? (AfRect){0, 0, 1, 1} : af_tile_grid_canvas(grid);
    layer->texture.unit = UNIT_SPRITES;
    const TextureShape shape = {GL_R11F_G11F_B10F, canvas.width, canvas.height, 0, 0};
    if (!af_texture_fit_screen(&layer->texture, &device->context, shape, frame) ||
        !af_texture_draw_to(&layer->framebuffer, &device->context, &layer->texture, NULL, NULL)) {
        return false;
    }
    if (layer->dirty.width > 0) {
        af_device_begin_scissor(device, layer->dirty);
        device->context.gl.ClearBufferfv(GL_COLOR, 0, black);
        af_device_end_scissor(device);
    }
    layer->dirty = af_tile_grid_pixels_of(grid, tiles);
    return true;
}
