/* A layer at full size for small bright things: motes, and the discs and glare of sparks. */
#ifndef AF_LIGHT_PASS_SPRITE_LAYER_GL_H
#define AF_LIGHT_PASS_SPRITE_LAYER_GL_H

#include "dust/dust.h"
#include "gl/device.h"

typedef struct SpriteLayer {
    Texture texture;
    GLuint framebuffer;
    AfRect dirty; /* all else is black */
} SpriteLayer;

void af_sprite_layer_free(SpriteLayer *layer, Context *context);

/* Makes it black, and binds it for the scene pass. `tiles` are all that may be drawn on. */
bool af_sprite_layer_begin(SpriteLayer *layer, Device *device, const TileGrid *grid,
                           ScreenTileRect tiles, uint32_t frame);

void af_sprite_layer_draw_discs(SpriteLayer *layer, Device *device, const TileGrid *grid,
                                const Quads *discs);
void af_sprite_layer_draw_dust(SpriteLayer *layer, Device *device, const TileGrid *grid,
                               const Dust *dust);

#endif
