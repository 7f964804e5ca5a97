#include "support/suite.h"

#include <stdlib.h>

typedef struct Trial {
    GameTest test;
    Game *game;
    bool always_saves;
    bool passed;
} Trial;

static void run(void **state) {
    Trial *trial = *state;
    Game *game = trial->game;
    Game_reset(game);
    trial->test.run(game);
    assert_int_equal(GlContext_takeFaults(game->context), 0);
    assert_string_equal(game->log.text, "");
    trial->passed = true;
}

static int finish(void **state) {
    const Trial *trial = *state;
    Game *game = trial->game;
    if (!trial->passed || trial->always_saves) {
        Album_save(&game->album, trial->test.name);
    }
    if (!trial->passed) {
        /* It may have stopped in mid-frame, or left callbacks that point into its stack. */
        game->has_own_renderer = true;
        print_message("%s", game->log.text);
        GlContext_takeFaults(game->context);
    }
    return 0;
}

int Suite_run(GlProfile profile, const GameTest *tests, size_t count) {
    const char *pattern = getenv("ALTFLUX_TEST");
    Game *game = Game_create(profile);
    Trial *trials = must_allocate(count, sizeof *trials);
    struct CMUnitTest *units = must_allocate(count, sizeof *units);
    for (size_t i = 0; i < count; i++) {
        trials[i] = (Trial){.test = tests[i], .game = game, .always_saves = pattern != NULL};
        units[i] = (struct CMUnitTest){.name = tests[i].name,
                                       .test_func = run,
                                       .teardown_func = finish,
                                       .initial_state = &trials[i]};
    }
    cmocka_set_test_filter(pattern);
    const int failures = _cmocka_run_group_tests("game", units, count, NULL, NULL);
    free(units);
    free(trials);
    Game_destroy(game);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
