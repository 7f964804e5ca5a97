/* Text and flat rectangles over the picture. Places are in font pixels, from the top left. */
#ifndef VIEWER_WINDOW_OVERLAY_H
#define VIEWER_WINDOW_OVERLAY_H

#include "draw/gl_objects.h"
#include "heap.h"

enum { OVERLAY_LINE_HEIGHT = 11 };

typedef struct Ink {
    uint8_t rgba[4];
} Ink;

typedef struct Overlay {
    GLuint program, vertex_array, buffer;
    QuadIndices indices;
    List vertices;
    int width, height; /* of the window, in font pixels */
    int scale;         /* screen pixels to a font pixel */
    int screen_width, screen_height;
} Overlay;

/* Release it even on failure. */
bool overlay_init(Overlay *overlay, Problem *problem);
void overlay_release(Overlay *overlay);

/* `content_scale` is 2 on a screen of twice the usual density. */
void overlay_begin(Overlay *overlay, int screen_width, int screen_height, float content_scale);

void overlay_rectangle(Overlay *overlay, int x, int y, int width, int height, Ink ink);

/* One line. The font has only ASCII, and shows '?' for the rest. */
void overlay_text(Overlay *overlay, int x, int y, const char *text, Ink ink);
int overlay_text_width(const char *text);

/* Draws what was added, to the bound framebuffer. */
void overlay_end(Overlay *overlay);

#endif
