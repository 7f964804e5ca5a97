/* Callbacks that draw over the lit level, and their helpers. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

#include <string.h>

typedef struct Journal {
    Game *game;
    char calls[32]; /* a letter for each */
    AfView view;    /* the last call's */
} Journal;

typedef struct Callback {
    Journal *journal;
    char letter;
    struct Callback *removes, *adds;
    AfHandle handle;
} Callback;

static void add(Callback *callback);

static void take_away(const Callback *callback) {
    AfAfterLights_remove(callback->journal->game->renderer, callback->handle);
}

static void note_call(void *user, const AfView *view) {
    Callback *callback = user;
    Journal *journal = callback->journal;
    journal->calls[strlen(journal->calls)] = callback->letter;
    journal->view = *view;
    if (callback->removes != NULL) {
        take_away(callback->removes);
    }
    if (callback->adds != NULL) {
        add(callback->adds);
        callback->adds = NULL;
    }
}

static void add(Callback *callback) {
    assert_ok(AfAfterLights_add(callback->journal->game->renderer, note_call, callback,
                                &callback->handle));
    assert_int_not_equal(callback->handle, 0);
}

static void callbacks_run_in_the_order_they_were_added_even_with_no_lights(Game *game) {
    Journal journal = {.game = game};
    Callback all[] = {
        {&journal, .letter = 'a'}, {&journal, .letter = 'b'}, {&journal, .letter = 'c'}};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        add(&all[i]);
    }
    Game_frame(game);
    take_away(&all[0]);
    Game_frame(game);
    add(&all[0]);
    Game_frame(game);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        take_away(&all[i]);
    }
    Game_frame(game);
    assert_string_equal(journal.calls, "abcbcbca");
}

static void callbacks_may_add_and_remove_callbacks(Game *game) {
    Journal journal = {.game = game};
    Callback late = {&journal, .letter = 'd'};
    Callback victim = {&journal, .letter = 'c'};
    Callback remover = {&journal, .letter = 'b', .removes = &victim, .adds = &late};
    Callback once = {&journal, .letter = 'a', .removes = &once};
    add(&once);
    add(&remover);
    add(&victim);
    Game_play(game, 2);
    take_away(&remover);
    take_away(&late);
    assert_string_equal(journal.calls, "abbd");
}

static void a_callback_gets_the_view_that_the_level_was_drawn_with(Game *game) {
    Journal journal = {.game = game};
    Callback callback = {&journal, .letter = 'a'};
    Stage_fair(game);
    game->view.partial_tick = 0.375f;
    add(&callback);
    Game_settled(game);
    take_away(&callback);
    assert_memory_equal(journal.view.projection, game->projection, sizeof game->projection);
    assert_memory_equal(journal.view.model_view, game->model_view, sizeof game->model_view);
    assert_near(length_of(minus(journal.view.camera, game->scene.camera.eye)), 0, 0);
    assert_near(journal.view.partial_tick, 0.375, 0);
}

typedef struct Smoke {
    Game *game;
    const Picture *under; /* the picture as the callback found it */
    GLint program, vertex_array;
} Smoke;

static const AfRect SMOKE = {150, 80, 20, 20};

static void draw_smoke(void *user, const AfView *view) {
    Smoke *smoke = user;
    (void)view;
    glGetIntegerv(GL_CURRENT_PROGRAM, &smoke->program);
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &smoke->vertex_array);
    glEnable(GL_SCISSOR_TEST);
    glScissor(SMOKE.x, SMOKE.y, SMOKE.width, SMOKE.height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    smoke->under = Game_read(smoke->game);
}

static void smoke_sits_over_the_lit_level_and_in_front_of_the_haze(Game *game) {
    Smoke smoke = {.game = game};
    AfHandle handle = 0;
    Stage_fair(game);
    game->settings.light_pass.in_place = false;
    const Picture *lit = Game_settled(game);
    assert_ok(AfAfterLights_add(game->renderer, draw_smoke, &smoke, &handle));
    const Picture *smoky = Game_settled(game);
    AfAfterLights_remove(game->renderer, handle);
    assert_near(Picture_peak(smoky, SMOKE), 0, 0);
    assert_int_equal(Picture_countChanged(smoky, lit), SMOKE.width * SMOKE.height);
    assert_int_equal(Picture_countChanged(smoky, smoke.under), 0);
    assert_int_equal(smoke.program, game->rasteriser.program);
    assert_int_equal(smoke.vertex_array, game->rasteriser.vertex_array);
}

static const char VERTEX_SHADER[] = "#version 410\n"
                                    "in vec4 place;\n"
                                    "in vec4 drift;\n"
                                    "void main() { gl_Position = place + drift; }\n";
static const char *const ATTRIBUTES[] = {"drift", "place", NULL};

static void a_program_is_linked_with_its_attributes_in_order(Game *game) {
    uint32_t program = 0;
    assert_ok(AfAfterLights_linkProgram(
        game->renderer, VERTEX_SHADER,
        "#version 410\nout vec4 color;\nvoid main() { color = vec4(1); }\n", ATTRIBUTES, &program));
    assert_int_equal(glGetAttribLocation(program, "drift"), 0);
    assert_int_equal(glGetAttribLocation(program, "place"), 1);
    glDeleteProgram(program);
}

static void a_program_that_fails_brings_the_compilers_log(Game *game) {
    uint32_t program = 1;
    const AfResult result = AfAfterLights_linkProgram(
        game->renderer, VERTEX_SHADER,
        "#version 410\nout vec4 color;\nvoid main() { color = misspelt; }\n", ATTRIBUTES, &program);
    assert_int_equal(result, AF_SHADER_FAILED);
    assert_int_equal(program, 0);
    Log_expectOne(&game->log, AF_SHADER_FAILED, "misspelt");
    GlContext_takeFaults(game->context); /* the driver complains of it too */
}

static void a_texture_is_bound_to_its_unit_and_unit_0_is_left_active(Game *game) {
    GLint found = 0;
    AfAfterLights_bindTexture(game->renderer, 5, game->rasteriser.atlas);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &found);
    assert_int_equal(found, GL_TEXTURE0);
    glActiveTexture(GL_TEXTURE5);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &found);
    assert_int_equal(found, game->rasteriser.atlas);
    AfAfterLights_bindTexture(game->renderer, 5, 0);
}

int test_after_lights(void) {
    const GameTest tests[] = {
        GAME_TEST(callbacks_run_in_the_order_they_were_added_even_with_no_lights),
        GAME_TEST(callbacks_may_add_and_remove_callbacks),
        GAME_TEST(a_callback_gets_the_view_that_the_level_was_drawn_with),
        GAME_TEST(smoke_sits_over_the_lit_level_and_in_front_of_the_haze),
        GAME_TEST(a_program_is_linked_with_its_attributes_in_order),
        GAME_TEST(a_program_that_fails_brings_the_compilers_log),
        GAME_TEST(a_texture_is_bound_to_its_unit_and_unit_0_is_left_active),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
