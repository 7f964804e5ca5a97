/* Sums the light of the patches, at a few texels for each tile of the screen. */
#ifndef AF_BOUNCE_BOUNCE_GL_H
#define AF_BOUNCE_BOUNCE_GL_H

#include "camera/tile_grid.h"
#include "gl/device.h"

typedef struct Bounce {
    Texture depths, gbuffer, hues, axes, packed;
    GLuint gbuffer_framebuffer, sum_framebuffer, pack_framebuffer;
    Quads of_beams, of_points;
} Bounce;

void af_bounce_pass_init(Bounce *pass);
void af_bounce_pass_free(Bounce *pass, Context *context);

/* Also binds the result for the scene pass. */
bool af_bounce_pass_draw(Bounce *pass, Device *device, const TileGrid *grid, ScreenTileRect tiles);

#endif
