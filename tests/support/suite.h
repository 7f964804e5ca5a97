/* Runs tests that share one game, and so one context and one renderer. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include "support/expect.h"
#include "support/game.h"

typedef struct GameTest {
    const char *name;
    void (*run)(Game *game);
} GameTest;

#define GAME_TEST(function) ((GameTest){#function, function})

/* The game is reset before each test. A test also fails on any GL fault, and on any message that it
 * leaves in the log. A failing test's last pictures are saved in the working directory.
 *
 * With the environment variable ALTFLUX_TEST set to a pattern, in which * and ? are wildcards, only
 * the tests that match run, and their pictures are always saved. Returns the exit status. */
int Suite_run(GlProfile profile, const GameTest *tests, size_t count);

#endif
