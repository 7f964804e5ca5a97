/* A layer at full size for small bright things: motes, and the discs and glare of sparks. */
#ifndef AF_LIGHT_PASS_SPRITE_LAYER_GL_H
#define AF_LIGHT_PASS_SPRITE_LAYER_GL_H

#include "dust/dust.h"
#include "gl/device.h"

typedef struct Specks {
    Texture layer;
    GLuint framebuffer;
    AfRect stained; /* all else is black */
} Specks;

void af_specks_free(Specks *specks, Context *context);

/* Makes it black, and binds it for the scene pass. `tiles` are all that may be drawn on. */
bool af_specks_begin(Specks *specks, Device *device, const Screen *screen, TileRect tiles,
                     uint32_t frame);

void af_specks_draw_discs(Specks *specks, Device *device, const Screen *screen, const Quads *discs);
void af_specks_draw_dust(Specks *specks, Device *device, const Screen *screen, const Dust *dust);

#endif
