/* Estimates the light that the game drew with from its picture, where it gives no levels.
 * shaders/drawn_light/estimate.glsl says how. */
#ifndef AF_AMBIENT_DRAWN_LIGHT_GL_H
#define AF_AMBIENT_DRAWN_LIGHT_GL_H

#include "gl/device.h"

typedef struct DrawnLight {
    Texture taps, lines;
    GLuint taps_framebuffer, lines_framebuffer;
} DrawnLight;

void af_drawn_light_init(DrawnLight *light);
void af_drawn_light_free(DrawnLight *light, Context *context);

/* Only `pixels` of the view can be read, and `scale` is the taps for each pixel. Also binds the
 * result for the scene pass. False if memory runs out. */
bool af_drawn_light_draw(DrawnLight *light, Device *device, AfRect pixels, float scale);

#endif
