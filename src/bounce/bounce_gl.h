/* Sums the light of the patches, at a few texels for each tile of the screen. */
#ifndef AF_BOUNCE_BOUNCE_GL_H
#define AF_BOUNCE_BOUNCE_GL_H

#include "camera/tile_grid.h"
#include "gl/device.h"

typedef struct BouncePass {
    Texture depths, places, hues, axes, packed;
    GLuint place_framebuffer, sum_framebuffer, pack_framebuffer;
    Quads beam_patches, point_patches;
} BouncePass;

void af_bounce_pass_init(BouncePass *pass);
void af_bounce_pass_free(BouncePass *pass, Context *context);

/* Also binds the result for the scene pass. */
bool af_bounce_pass_draw(BouncePass *pass, Device *device, const Screen *screen, TileRect tiles);

#endif
