/* The first half of the light pass: the light in the air, and bloom, at half size. */
#ifndef AF_LIGHT_PASS_AIR_GL_H
#define AF_LIGHT_PASS_AIR_GL_H

#include "gl/device.h"
#include "light_pass/air.h"

typedef struct Air {
    Texture rays, ray_depths, gathered, blurred, maps;
    GLuint ray_framebuffer, gathering_framebuffer, blur_framebuffer, map_framebuffer;
    /* What the present view works on. */
    AfRect viewport;
    Quad region;
} Air;

void af_air_init(Air *air);
void af_air_free(Air *air, Context *context);

/* Picks the tiles' view rays, and fills their air with the sun's light alone. */
bool af_air_begin(Air *air, Device *device, const Screen *screen, const Haze *haze, TileRect tiles,
                  uint32_t frame);
void af_air_draw_bloom(Air *air, Device *device, const Quads *blooms);
/* Also blurs the air, and binds it for the scene pass. */
bool af_air_draw_haze(Air *air, Device *device, const Haze *haze);

#endif
