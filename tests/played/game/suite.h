/* Runs tests that each get a new played game, in one context. */
#ifndef PLAYED_SUITE_H
#define PLAYED_SUITE_H

#include "played/game/play.h"
#include "support/expect.h"

typedef struct PlayTest {
    const char *name;
    void (*run)(Play *play);
} PlayTest;

#define PLAY_TEST(function) ((PlayTest){#function, function})

/* A test also fails on any GL fault, and on any message that it leaves in the log. Pictures are
 * saved, and ALTFLUX_TEST picks tests, as for Suite_run. Returns the exit status. */
int PlaySuite_run(const PlayTest *tests, size_t count);

#endif
