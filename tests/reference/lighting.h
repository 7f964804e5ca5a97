/* The formulas of docs/light.md, evaluated for each pixel of the game's camera. */
#ifndef REFERENCE_LIGHTING_H
#define REFERENCE_LIGHTING_H

#include "reference/tracer.h"
#include "support/game.h"

/* A scene's beams, points and lines, as they stand. Release them with free(). */
typedef struct Lamps Lamps;

typedef struct Received {
    Vector light, unshadowed;
} Received;

Lamps *Lamps_of(const Scene *scene);
/* With a NULL normal, the surface faces each lamp. */
Received Lamps_lightAt(const Lamps *lamps, Vector place, const Vector *normal);

/* The surface in the middle of a pixel. */
Hit Reference_see(const Scene *scene, const Picture *picture, Pixel pixel);

/* The pictures belong to the game's album. */
typedef struct Traced {
    const Picture *light;      /* what AF_SHOW_LIGHT should show; NaN where nothing is right */
    const Picture *unshadowed; /* the same, if nothing stood in the light's way */
} Traced;

/* Of the scene's beams, points and lines; blocks that emit are left out. */
Traced Reference_light(Game *game);

/* What AF_SHOW_AIR should show without bloom, at one pixel in `stride` each way, and NaN at the
 * rest. The library is asked for AfEnclosure_at, which the formula takes as given. */
const Picture *Reference_air(Game *game, int stride);

/* 0.5 * n + 0.5, and black for the sky. */
const Picture *Reference_normals(Game *game);

/* A display colour: albedo under ambient, with linear `light` added. Not held below white. */
Vector Reference_compose(Vector albedo, Vector ambient, Vector light);

#endif
