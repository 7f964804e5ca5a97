#include "played/game/suite.h"

#include <stdlib.h>

typedef struct Trial {
    PlayTest test;
    GlContext *context;
    Play *play;
    bool always_saves;
    bool passed;
} Trial;

static void run(void **state) {
    Trial *trial = *state;
    trial->play = Play_create();
    trial->test.run(trial->play);
    assert_int_equal(GlContext_takeFaults(trial->context), 0);
    assert_string_equal(trial->play->log.text, "");
    trial->passed = true;
}

static int finish(void **state) {
    const Trial *trial = *state;
    if (trial->play->shown && (!trial->passed || trial->always_saves)) {
        Play_keep(trial->play);
        Album_save(&trial->play->album, trial->test.name);
        print_message("%s", trial->play->log.text);
    }
    Play_destroy(trial->play);
    GlContext_takeFaults(trial->context);
    return 0;
}

int PlaySuite_run(const PlayTest *tests, size_t count) {
    const char *pattern = getenv("ALTFLUX_TEST");
    GlContext *context = GlContext_create(PROFILE_CORE);
    Trial *trials = must_allocate(count, sizeof *trials);
    struct CMUnitTest *units = must_allocate(count, sizeof *units);
    for (size_t i = 0; i < count; i++) {
        trials[i] = (Trial){.test = tests[i], .context = context, .always_saves = pattern != NULL};
        units[i] = (struct CMUnitTest){.name = tests[i].name,
                                       .test_func = run,
                                       .teardown_func = finish,
                                       .initial_state = &trials[i]};
    }
    cmocka_set_test_filter(pattern);
    const int failures = _cmocka_run_group_tests("played", units, count, NULL, NULL);
    free(units);
    free(trials);
    GlContext_destroy(context);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
