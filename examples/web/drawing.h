/* How the game draws with WebGL 2. It knows nothing of libaltflux. */
#ifndef WEB_DRAWING_H
#define WEB_DRAWING_H

#include "level.h"

#define MOONLIGHT 0.13f, 0.14f, 0.19f /* what the blocks' textures are multiplied by */

typedef struct Drawing {
    uint32_t program;
    int32_t solid_vertices, glass_vertices;
    /* A library cannot read a canvas's depth, so the level is drawn into these, and then shown. */
    uint32_t framebuffer, color, depth;
    int width, height;
} Drawing;

/* False for want of memory. */
bool Drawing_open(Drawing *drawing, const Level *level);

/* The three steps of a frame. Light goes between the first and the second. */
void Drawing_drawSolids(Drawing *drawing, int width, int height, const float *clip_from_world);
void Drawing_drawGlass(const Drawing *drawing);
void Drawing_show(const Drawing *drawing);

#endif
