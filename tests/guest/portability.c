/* The library keeps within OpenGL 4.1 and its limits, and needs no extension. */
#include "guest/tools/rules.h"
#include "guest/tools/showcase.h"
#include "guest/tools/spy.h"

#include <string.h>

static void restart(Game *game, SpyDriver driver) {
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = Spy_loader(driver);
    desc.room = (AfRoom){.beams = 48, .points = 8192, .glows = 65536};
    Rules_takeBreaches();
    Spy_watch(Rules_watch);
    Game_restart(game, &desc);
    Showcase_raiseSun(game);
}

static void begin(Game *game, SpyDriver driver) {
    restart(game, driver);
    Showcase_build(game);
    Game_resize(game, SHOWCASE_WIDTH / 2, SHOWCASE_HEIGHT / 2);
}

static void without_extensions_or_optional_textures_the_picture_is_the_same(Game *game) {
    begin(game, SPY_WITH_EXTENSIONS);
    const Picture *in_place = Showcase_lit(game);
    assert_at_least(Spy_count("glTextureBarrier*"), 1);
    assert_int_equal(Rules_takeBreaches(), 0);

    restart(game, SPY_STRICT);
    expect_same(Game_settled(game), in_place, "textures");
    game->options.gives_textures = false;
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    game->view.textures.depth = game->target.depth;
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    expect_same(Game_endFrame(game), in_place, "the framebuffer's own depth texture");
    game->view.time = 0;
    game->options.format.samples = 1;
    expect_same(Game_settled(game), in_place, "the bound framebuffer");
    assert_int_equal(Rules_takeBreaches(), 0);
}

static void every_kind_of_target_is_copied_by_the_rules(Game *game) {
    static const TargetFormat formats[] = {{64, 36, GL_RGB8, GL_DEPTH_COMPONENT16, 1},
                                           {64, 36, GL_RGBA8, GL_DEPTH24_STENCIL8, 4},
                                           {64, 36, GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT24, 4},
                                           {64, 36, GL_RGBA16F, GL_DEPTH32F_STENCIL8, 4},
                                           {64, 36, GL_R11F_G11F_B10F, GL_DEPTH_COMPONENT32F, 4},
                                           {64, 36, GL_RGB10_A2, GL_DEPTH24_STENCIL8, 1}};
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    begin(game, SPY_STRICT);
    game->view.viewport = (AfRect){5, 3, 55, 31};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        game->options.format = formats[i];
        game->options.format.samples = formats[i].samples <= most_samples ? formats[i].samples : 1;
        Showcase_lit(game);
    }
    assert_true(Spy_count("glBlitFramebuffer") >= (long)COUNT_OF(formats));
    assert_int_equal(Rules_takeBreaches(), 0);
}

static void moving_lights_write_to_no_buffer_that_the_gpu_may_be_reading(Game *game) {
    begin(game, SPY_WITH_EXTENSIONS);
    Showcase_lit(game);
    Spy_forget();
    for (int frame = 0; frame < 3; frame++) {
        game->scene.points[0].position.x += 1;
        game->scene.boxes[0].center.x += 0.5;
        Game_frame(game);
    }
    assert_at_least(Spy_count("glBufferSubData"), 3);
    assert_int_equal(Rules_takeBreaches(), 0);
}

static void a_full_room_at_the_highest_quality_keeps_within_the_limits(Game *game) {
    Scene *scene = &game->scene;
    begin(game, SPY_STRICT);
    Game_resize(game, 16, 9);
    game->settings = AfSettings_preset(AF_QUALITY_HIGH);
    game->settings.sun.distance = SHOWCASE_SUN_DISTANCE;
    game->options.gives_albedo = true;
    game->options.gives_normals = true;
    while (scene->beam_count < 48) {
        const Vector place = xyz(0.3 * (double)scene->beam_count - 7, 2, 3);
        Scene_beam(scene, place, minus(place, xyz(0, 2, 1)))->range = 3;
    }
    for (int i = 0; scene->point_count < SCENE_POINTS; i++) {
        const Vector place = xyz(i % 40 - 20, 0.5, floor(i / 40.0) - 25);
        Scene_point(scene, place, 1.5f);
        Scene_glow(scene, place);
    }
    Showcase_lit(game);
    assert_int_equal(LightRenderer_stats(game->renderer).beams.drawn, 48);
    assert_int_equal(Rules_takeBreaches(), 0);
}

static long links_before_first_wait;

static void note_first_wait(const char *function, va_list arguments) {
    (void)arguments;
    const bool waits = strcmp(function, "glGetProgramiv") == 0 ||
                       strcmp(function, "glGetShaderiv") == 0 ||
                       strcmp(function, "glGetUniformLocation") == 0;
    if (waits && links_before_first_wait == 0) {
        links_before_first_wait = Spy_count("glLinkProgram");
    }
}

static void every_program_is_started_before_any_is_waited_for(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = Spy_loader(SPY_WITH_EXTENSIONS);
    links_before_first_wait = 0;
    Spy_watch(note_first_wait);
    Game_restart(game, &desc);
    assert_at_least(links_before_first_wait, 2);
    assert_int_equal(links_before_first_wait, Spy_count("glLinkProgram"));
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(without_extensions_or_optional_textures_the_picture_is_the_same),
        GAME_TEST(every_program_is_started_before_any_is_waited_for),
        GAME_TEST(every_kind_of_target_is_copied_by_the_rules),
        GAME_TEST(moving_lights_write_to_no_buffer_that_the_gpu_may_be_reading),
        GAME_TEST(a_full_room_at_the_highest_quality_keeps_within_the_limits),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
