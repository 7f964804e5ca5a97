/* The first half of the light pass: the light in the air, and bloom, at half size. */
#ifndef AF_LIGHT_PASS_AIR_GL_H
#define AF_LIGHT_PASS_AIR_GL_H

#include "gl/device.h"
#include "light_pass/air.h"

typedef struct AirPass {
    Texture ray_depths, gathered, blurred, maps;
    GLuint gathering_framebuffer, blur_framebuffer, map_framebuffer;
    AfRect viewport; /* of the present view */
} AirPass;

void af_air_pass_init(AirPass *air);
void af_air_pass_free(AirPass *air, Context *context);

/* Draws the octahedral shadow maps that are out of date. It then fills the air with the haze of
 * the sun and of lamp blocks, and leaves it bound for drawing. */
bool af_air_begin(AirPass *air, Device *device, const TileGrid *grid, const AirPlan *plan,
                  uint32_t frame);
static inline DrawTarget af_air_target(const AirPass *air) {
    return (DrawTarget){air->gathering_framebuffer, air->viewport, air->viewport};
}

/* The air must still be bound for drawing. This also blurs it, and binds it for the scene pass. */
bool af_air_draw_haze(AirPass *air, Device *device, const AirPlan *plan);

#endif
