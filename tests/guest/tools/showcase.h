/* One small scene that needs every pass, and ways to compare pictures of it. */
#ifndef GUEST_SHOWCASE_H
#define GUEST_SHOWCASE_H

#include "support/suite.h"

enum {
    SHOWCASE_WIDTH = 128,
    SHOWCASE_HEIGHT = 72,
    SHOWCASE_COOKIE = 6,
    SHOWCASE_SUN_DISTANCE = 24
};

/* A beam with a lens, a point, a torch block and a glow, among cubes, stairs, leaves, coloured
 * glass and an entity. It also sizes the target. */
void Showcase_build(Game *game);

/* The beam's cookie is plain white until this is called. */
AfResult Showcase_defineCookie(LightRenderer *renderer);

/* An AfSource. */
void Showcase_setSun(void *user, AfFrame *frame);
/* Makes that shine for as long as the game's renderer lives. */
void Showcase_raiseSun(Game *game);

/* Takes out the lights that are not blocks, and the torch block. */
void Showcase_putOut(Game *game);

/* The settled picture. Fails unless lights change a fair part of it. */
const Picture *Showcase_lit(Game *game);

/* Fails if more than `share` of the pixels differ by more than `steps` of an 8-bit channel. */
void expect_alike(const Picture *a, const Picture *b, int steps, double share, const char *label);
void expect_same(const Picture *a, const Picture *b, const char *label);

#endif
