/* All that this game needed in order to use libaltflux. */
#ifndef LEGACY_LIGHTING_H
#define LEGACY_LIGHTING_H

#include "render.h"

#include <altflux/altflux.h>

/* NULL on an OpenGL older than 4.1, where the game then looks as it always did. */
LightRenderer *Lighting_create(World *world, const Textures *textures);
void Lighting_draw(LightRenderer *lights, const Player *player, const mat4s *matrix);

#endif
