/* A full-size layer for small bright things: motes, and the discs and glare of glows. It is one
 * texel until the first of them is seen. */
#ifndef AF_LIGHT_PASS_SPRITE_LAYER_GL_H
#define AF_LIGHT_PASS_SPRITE_LAYER_GL_H

#include "camera/tile_grid.h"
#include "gl/device.h"

typedef struct SpriteLayer {
    Texture texture;
    GLuint framebuffer;
    AfRect dirty; /* all else is black */
} SpriteLayer;

void af_sprite_layer_free(SpriteLayer *layer, Context *context);

/* Clears the layer, and binds it for the scene pass. Only `tiles` may be drawn on afterwards. */
bool af_sprite_layer_begin(SpriteLayer *layer, Device *device, const TileGrid *grid,
                           ScreenTileRect tiles, uint32_t frame);

static inline DrawTarget af_sprite_layer_target(const SpriteLayer *layer, const TileGrid *grid) {
    return (DrawTarget){layer->framebuffer, af_tile_grid_canvas(grid), layer->dirty};
}

#endif
