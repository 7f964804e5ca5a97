/* Scenes and measurements that several subjects use. */
#ifndef LIBRARY_STAGES_H
#define LIBRARY_STAGES_H

#include "support/game.h"

/* The yard is a floor under the default camera. A lamp at LAMP, aimed at AIM, throws the shadow of
 * what stands in block (0, 0, 0) toward the camera: over BEHIND, and clear of BEFORE and ASIDE. */
extern const Vector LAMP, AIM, BEHIND, BEFORE, ASIDE;

void Stage_yard(Game *game);
/* The yard with a plaster pillar, two blocks high, in that block. */
void Stage_pillar(Game *game);
/* Takes the lights away, and puts one lamp at LAMP. */
void Stage_lamp(Game *game, LampKind kind);
AfBeam *Stage_beam(Game *game);
/* Takes the lights away, and hangs 36 points over the yard, all `shift` blocks along x. */
void Stage_crowd(Game *game, double shift);
/* The yard with every kind of block, entity and light in it. */
void Stage_fair(Game *game);

/* Turns off all but the light that goes straight from a lamp to a surface. */
void keep_to_direct_light(Game *game);
/* Makes every frame from now on a debug view in a float target. */
void watch(Game *game, AfShow show);
/* From a settled picture of AF_SHOW_LIGHT. */
double light_at(Game *game, Vector place);
/* How many pixels of a settled frame differ from the level alone. */
int pixels_changed(Game *game);
AfStats last_stats(const Game *game);
/* Of green to red, which says whether a white light has been tinted. */
double green_share(Vector color);

#endif
