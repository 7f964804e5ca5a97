/* Closed huts in the yard, for light that must stay in or out. */
#ifndef EFFECTS_HUTS_H
#define EFFECTS_HUTS_H

#include "support/game.h"

typedef enum Hut {
    HUT_OF_CUBES,
    HUT_OF_EDGES,   /* its walls and roof meet only along edges */
    HUT_WITH_DOORS, /* its +z wall is of thin doors with no window */
    HUT_WITH_SLAB_ROOF,
    HUT_KINDS
} Hut;

/* Inside, x and z run from -2 to 3, and y from 0 to 3. The world's other blocks go. */
void Hut_build(Game *game, Hut hut);
const char *Hut_name(Hut hut);

/* Fails if the scene's lights change a pixel from any side, or none once the hut is opened. */
void assert_hut_holds_light_in(Game *game, Hut hut);

#endif
