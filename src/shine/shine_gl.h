/* The passes for what shines, and the depth of what lies behind water and glass. */
#ifndef AF_SHINE_SHINE_GL_H
#define AF_SHINE_SHINE_GL_H

#include "gl/device.h"
#include "light_pass/target_gl.h"
#include "shine/shine.h"

typedef struct Shine {
    ShinePlan plan;
    Texture uncovered; /* the game's depth, as if water and glass had written none */
    Texture panes;
    GLuint framebuffer, panes_framebuffer;
} Shine;

void af_shine_gl_free(Shine *shine, Context *context);

/* Puts that depth in the place of the game's, for all later passes. False for want of memory. */
bool af_shine_uncover(Shine *shine, Device *device, const TileGrid *grid, const Target *target,
                      uint32_t frame);

/* Between these two, the passes of the sprites and the air are filtered by the panes in view. The
 * first is false for want of memory. */
bool af_shine_draw_panes(Shine *shine, Device *device, const TileGrid *grid, uint32_t frame);
void af_shine_end_panes(const Device *device, const Target *target);

/* It mirrors the lit picture, and so follows the scene pass. False for want of memory. */
bool af_shine_draw(const Shine *shine, Device *device, const TileGrid *grid, Target *target,
                   AfDepthConvention depth, uint32_t frame);

#endif
