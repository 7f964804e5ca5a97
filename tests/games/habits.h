/* Makes the test game draw as real games do, without telling the library. */
#ifndef GAMES_HABITS_H
#define GAMES_HABITS_H

#include "library/stages.h"
#include "support/expect.h"

/* The level is drawn with this grey everywhere, even under a roof. */
void draw_with_daylight(Game *game, float daylight);

/* Sets a lamp block with the default emission. Its light spreads through the region around any
 * obstacle, a level less for each block, and the level is drawn with it. */
void flood_lamp(Game *game, Region within, AfCoord at, Block lamp);

/* The library takes the block for an id that was never defined. */
void withhold_type(Game *game, Block block);

/* Multiplies the block's texture, and tells the library nothing. */
void repaint(Game *game, Tile tile, double factor);

/* The picture after three seconds of play. Nothing is settled. */
const Picture *played(Game *game);

AfRect patch_at(const Game *game, Vector place, int radius);

/* The standard deviation of the brightness, as a fraction of its mean. */
double contrast_in(const Picture *picture, AfRect rect);

#endif
