/* A bad view is refused by name, and leaves the game's picture and state untouched. */
#include "guest/tools/fields.h"
#include "guest/tools/showcase.h"
#include "guest/tools/snapshot.h"

#include <string.h>

typedef struct Trial {
    Game *game;
    const Picture *lit, *unlit;
} Trial;

/* With a renderer of its own, which has told of no fault yet. */
static Trial begin(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    Showcase_build(game);
    const Picture *lit = Showcase_lit(game);
    Game_beginFrame(game);
    return (Trial){game, lit, Game_unlit(game)};
}

static void expect_refusal(Trial trial, const AfView *view, AfResult result, const char *label) {
    const Snapshot before = Snapshot_take();
    const AfResult returned = LightRenderer_afterLevel(trial.game->renderer, view);
    if (returned != result) {
        fail_msg("%s: got %s, not %s", label, AfResult_name(returned), AfResult_name(result));
    }
    Snapshot_expect(&before, label);
    expect_same(Game_read(trial.game), trial.unlit, label);
}

static void expect_told(Trial trial, const AfView *view, AfResult result, const char *words) {
    expect_refusal(trial, view, result, words);
    Log_expectOne(&trial.game->log, result, words);
}

static void expect_recovery(Trial trial) {
    LightRenderer_endFrame(trial.game->renderer);
    expect_same(Game_settled(trial.game), trial.lit, "afterwards");
}

static void expect_each_refused(Trial trial, AfView good, const Field *fields, size_t count) {
    for (const Field *field = fields; field < fields + count; field++) {
        AfView view = good;
        for (size_t which = 0; Field_spoil(field, &view, which); which++) {
            expect_refusal(trial, &view, AF_INVALID_ARGUMENT, field->name);
        }
        Log_expectOne(&trial.game->log, AF_INVALID_ARGUMENT, field->name);
    }
}

static void each_bad_field_is_refused(Game *game) {
    const Field fields[] = {FIELD_PART(AfView, origin, .x, 2e9),
                            FIELD_PART(AfView, camera, .z, -2e9),
                            FIELD(AfView, time, 1e300),
                            FIELD_PART(AfView, ambient, .g, -1),
                            FIELD(AfView, viewport.x, INT32_MIN),
                            FIELD(AfView, viewport.y, INT32_MAX),
                            FIELD(AfView, viewport.width, INT32_MAX),
                            FIELD(AfView, viewport.height, -1),
                            FIELD(AfView, textures.depth, 0),
                            FIELD(AfView, encoding, 2),
                            FIELD(AfView, depth.unlit_nearer_than, 1.5),
                            FIELD(AfView, depth.range.from, -0.5),
                            FIELD(AfView, depth.range.to, 1.5),
                            FIELD(AfView, clip_origin, 3),
                            FIELD(AfView, fog.curve, 4),
                            FIELD(AfView, fog.shape, -1),
                            FIELD(AfView, fog.start, -1e30),
                            FIELD(AfView, fog.end, -1e30),
                            FIELD(AfView, fog.exponent, 0),
                            FIELD_PART(AfView, fog.color, .r, -1)};
    const Trial trial = begin(game);
    AfView view = game->view;
    view.viewport = Picture_bounds(trial.lit);
    view.fog = (AfFog){.curve = AF_FOG_POWER, .start = 10, .end = 50, .exponent = 1};
    expect_each_refused(trial, view, fields, COUNT_OF(fields));
    view.fog.end = 5;
    expect_told(trial, &view, AF_INVALID_ARGUMENT, "fog.end");
    view.fog.curve = AF_FOG_EXPONENTIAL;
    expect_each_refused(trial, view, &(Field)FIELD(AfView, fog.density, -1), 1);
    expect_told(trial, NULL, AF_INVALID_ARGUMENT, "view is NULL");
    expect_recovery(trial);
}

static void expect_bad_matrices_refused(Trial trial, AfView *view, const float **matrix,
                                        const char *name) {
    const float *good = *matrix;
    float bad[16];
    *matrix = bad;
    for (int i = 0; i < 16; i++) {
        memcpy(bad, good, sizeof bad);
        bad[i] = i % 2 ? NAN : INFINITY;
        expect_refusal(trial, view, AF_INVALID_ARGUMENT, name);
    }
    Log_expectOne(&trial.game->log, AF_INVALID_ARGUMENT, name);

    memcpy(bad, good, sizeof bad);
    memcpy(&bad[4], &bad[0], 4 * sizeof *bad);
    expect_refusal(trial, view, AF_INVALID_ARGUMENT, "two equal columns");
    memset(bad, 0, sizeof bad);
    expect_told(trial, view, AF_INVALID_ARGUMENT, name);
    *matrix = good;
}

static void a_missing_singular_or_infinite_matrix_is_refused(Game *game) {
    const Trial trial = begin(game);
    AfView view = game->view;
    expect_bad_matrices_refused(trial, &view, &view.projection, "projection");
    expect_bad_matrices_refused(trial, &view, &view.model_view, "model_view");
    view.projection = NULL;
    expect_told(trial, &view, AF_INVALID_ARGUMENT, "projection");
    expect_recovery(trial);
}

static void a_name_that_is_no_texture_is_refused(Game *game) {
    const Field fields[] = {
        FIELD(AfView, textures.color, 54321), FIELD(AfView, textures.depth, 54321),
        FIELD(AfView, textures.albedo, 54321), FIELD(AfView, textures.normals, 54321)};
    const Trial trial = begin(game);
    expect_each_refused(trial, game->view, fields, COUNT_OF(fields));
    expect_recovery(trial);
}

static void expect_textures_refused(Trial trial, AfTextures textures, const char *words) {
    AfView view = trial.game->view;
    view.textures = textures;
    const AfResult result = LightRenderer_afterLevel(trial.game->renderer, &view);
    assert_true(result == AF_INVALID_ARGUMENT || result == AF_UNUSABLE_FRAMEBUFFER);
    expect_told(trial, &view, result, words);
}

static void textures_of_the_wrong_kind_or_size_are_refused(Game *game) {
    Target small = {0};
    Target_bind(&small, (TargetFormat){16, 16, GL_RGBA8, GL_DEPTH_COMPONENT24, 0});
    const Trial trial = begin(game);
    const GLuint color = game->target.color;
    const GLuint depth = game->target.depth;
    expect_textures_refused(trial, (AfTextures){.color = depth, .depth = color}, "textures.");
    expect_textures_refused(trial, (AfTextures){.color = color, .depth = small.depth}, "textures.");
    expect_textures_refused(
        trial, (AfTextures){.color = color, .depth = depth, .albedo = small.color}, "albedo");
    Target_release(&small);
    expect_recovery(trial);
}

static void an_unusable_framebuffer_is_refused(Game *game) {
    game->options.gives_textures = false;
    const Trial trial = begin(game);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    expect_told(trial, &game->view, AF_UNUSABLE_FRAMEBUFFER, "complete");

    glBindFramebuffer(GL_FRAMEBUFFER, 0); /* this context has no window */
    expect_refusal(trial, &game->view, AF_UNUSABLE_FRAMEBUFFER, "no window");
    Log_clear(&game->log);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, game->target.color, 0);
    expect_told(trial, &game->view, AF_UNUSABLE_FRAMEBUFFER, "depth");

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, 0, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, game->target.depth, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    expect_told(trial, &game->view, AF_UNUSABLE_FRAMEBUFFER, "colo");
    glDeleteFramebuffers(1, &framebuffer);
    expect_recovery(trial);
}

static void a_bad_view_does_not_spoil_the_frames_next_view(Game *game) {
    const Trial trial = begin(game);
    AfView view = game->view;
    view.time = NAN;
    LightRenderer_settle(game->renderer);
    expect_told(trial, &view, AF_INVALID_ARGUMENT, "time");
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    expect_same(Game_endFrame(game), trial.lit, "the next view");
}

static void time_may_jump_either_way(Game *game) {
    static const double times[] = {1e9, -1e9, -1e9, 1e14, 0, 1e-300};
    Showcase_build(game);
    game->settings.dust.amount = 0;
    const Picture *expected = Showcase_lit(game);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        game->view.time = times[i];
        expect_alike(Game_frame(game), expected, 1, 0, "after a jump");
    }
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(time_may_jump_either_way),
        GAME_TEST(each_bad_field_is_refused),
        GAME_TEST(a_missing_singular_or_infinite_matrix_is_refused),
        GAME_TEST(a_name_that_is_no_texture_is_refused),
        GAME_TEST(textures_of_the_wrong_kind_or_size_are_refused),
        GAME_TEST(an_unusable_framebuffer_is_refused),
        GAME_TEST(a_bad_view_does_not_spoil_the_frames_next_view),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
