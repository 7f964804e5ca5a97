/* The first half of the light pass: the light in the air, and bloom, at half size. */
#ifndef AF_LIGHT_PASS_AIR_GL_H
#define AF_LIGHT_PASS_AIR_GL_H

#include "gl/device.h"
#include "light_pass/air.h"

typedef struct AirPass {
    Texture rays, ray_depths, gathered, blurred, maps;
    GLuint ray_framebuffer, gathering_framebuffer, blur_framebuffer, map_framebuffer;
    /* What the present view works on. */
    AfRect viewport;
    Quad region;
} AirPass;

void af_air_pass_init(AirPass *air);
void af_air_pass_free(AirPass *air, Context *context);

/* Picks the tiles' view rays, and fills their air with the sun's light alone. */
bool af_air_begin(AirPass *air, Device *device, const TileGrid *grid, const AirPlan *plan,
                  ScreenTileRect tiles, uint32_t frame);
static inline DrawTarget af_air_target(const AirPass *air) {
    return (DrawTarget){air->gathering_framebuffer, air->viewport, air->viewport};
}

/* Also blurs the air, and binds it for the scene pass. */
bool af_air_draw_haze(AirPass *air, Device *device, const AirPlan *plan);

#endif
