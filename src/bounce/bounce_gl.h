/* Sums the light of the virtual lights, at a few texels for each tile of the screen. */
#ifndef AF_BOUNCE_BOUNCE_GL_H
#define AF_BOUNCE_BOUNCE_GL_H

#include "bounce/bounce.h"
#include "camera/tile_grid.h"
#include "gl/device.h"

typedef struct Bounce {
    BouncePlan plan;
    Texture hues, axes; /* shaders/bounce/texel.glsl says what is in them */
    GLuint framebuffer;
} Bounce;

bool af_bounce_init(Bounce *bounce, BlockCache *cache, BufferPool *records);
void af_bounce_free(Bounce *bounce, Context *context);

/* Binds its textures for the scene pass, and for drawing if there is anything to draw. `guest` is
 * room in them for another pass, which then needs no framebuffer of its own. */
bool af_bounce_begin(Bounce *bounce, Context *context, AfRect guest, uint32_t frame);
void af_bounce_draw(const BouncePlan *plan, Device *device, const TileGrid *grid,
                    ScreenTileRect tiles);

#endif
