/* On a driver that is stricter than Mesa, the picture is right or the call fails. */
#include "guest/tools/rules.h"
#include "guest/tools/showcase.h"
#include "guest/tools/spy.h"
#include "guest/tools/strict.h"

#include <string.h>

enum { WIDTH = SHOWCASE_WIDTH / 2, HEIGHT = SHOWCASE_HEIGHT / 2 };
enum { PROMISED_VARYINGS = 15 /* of four components, by OpenGL 3.3 and by OpenGL ES 3.0 */ };

static void restart(Game *game, StrictQuirks quirks) {
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = Spy_loader(SPY_STRICT);
    Strict_setQuirks(quirks);
    Game_restart(game, &desc);
    game->settings.shadow_maps.largest_tile = 512;
}

static const Picture *light(Game *game, TargetFormat format, StrictQuirks quirks) {
    game->options.format = format;
    game->options.gives_textures = false;
    restart(game, quirks);
    return Showcase_lit(game);
}

static void depth_with_a_hidden_stencil_is_copied_another_way(Game *game) {
    Showcase_build(game);
    for (int samples = 1; samples <= 4; samples += 3) {
        const TargetFormat format = {WIDTH, HEIGHT, GL_RGBA8, GL_DEPTH24_STENCIL8, samples};
        const Picture *expected = light(game, format, (StrictQuirks){0});
        expect_same(light(game, format, (StrictQuirks){.hides_stencil = true}), expected, "hidden");
    }
}

static void a_second_framebuffer_that_reports_the_same_format_gets_its_own_way(Game *game) {
    Showcase_build(game);
    const TargetFormat plain = {WIDTH, HEIGHT, GL_RGBA8, GL_DEPTH_COMPONENT24, 1};
    const Picture *expected = light(game, plain, (StrictQuirks){.hides_stencil = true});
    Target first = game->target;
    game->target = (Target){0};
    game->options.format.depth = GL_DEPTH24_STENCIL8;
    const Picture *second = Game_settled(game);
    Target_release(&first);
    expect_same(second, expected, "the second framebuffer");
}

static void depth_that_no_blit_takes_is_copied_another_way(Game *game) {
    const TargetFormat format = {WIDTH, HEIGHT, GL_RGBA8, GL_DEPTH_COMPONENT16, 1};
    Showcase_build(game);
    game->view.viewport = (AfRect){5, 3, WIDTH - 9, HEIGHT - 5};
    const Picture *expected = light(game, format, (StrictQuirks){0});
    expect_same(light(game, format, (StrictQuirks){.refuses_depth_blits = true}), expected,
                "without a blit");
}

static void multisampled_depth_that_no_blit_takes_is_an_error(Game *game) {
    Showcase_build(game);
    game->options.format = (TargetFormat){WIDTH, HEIGHT, GL_RGBA8, GL_DEPTH_COMPONENT24, 4};
    restart(game, (StrictQuirks){.refuses_depth_blits = true});
    const Picture *unlit = Game_unlit(game);
    for (int frame = 0; frame < 2; frame++) {
        LightRenderer_settle(game->renderer);
        Game_beginFrame(game);
        Game_drawLevel(game);
        assert_int_equal(LightRenderer_afterLevel(game->renderer, &game->view),
                         AF_UNUSABLE_FRAMEBUFFER);
        expect_same(Game_endFrame(game), unlit, "refused");
    }
    Log_expectOne(&game->log, AF_UNUSABLE_FRAMEBUFFER, "AfView.textures.depth");
}

static void multisampled_srgb_without_alpha_is_lit(Game *game) {
    Showcase_build(game);
    TargetFormat format = {WIDTH, HEIGHT, GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT24, 4};
    const Picture *expected = light(game, format, (StrictQuirks){0});
    format.color = GL_SRGB8;
    expect_alike(light(game, format, (StrictQuirks){0}), expected, 1, 0, "GL_SRGB8");
}

static void make_mistake(GLenum error) {
    GLuint empty = 0;
    if (error == GL_INVALID_ENUM) {
        glCullFace(GL_NONE);
    } else if (error == GL_INVALID_VALUE) {
        glPointSize(-1);
    } else if (error == GL_INVALID_OPERATION) {
        glEndQuery(GL_SAMPLES_PASSED);
    } else {
        glGenFramebuffers(1, &empty);
        glBindFramebuffer(GL_FRAMEBUFFER, empty);
        glClear(GL_COLOR_BUFFER_BIT);
        glDeleteFramebuffers(1, &empty);
    }
}

static void trying_a_copy_leaves_the_games_pending_error(Game *game) {
    static const GLenum errors[] = {GL_INVALID_ENUM, GL_INVALID_VALUE, GL_INVALID_OPERATION,
                                    GL_INVALID_FRAMEBUFFER_OPERATION};
    static const GLenum new_formats[] = {GL_RGB10_A2, GL_RGBA16, GL_RGBA16F, GL_R11F_G11F_B10F};
    Showcase_build(game);
    restart(game, (StrictQuirks){.hides_stencil = true});
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        game->options.format =
            (TargetFormat){WIDTH, HEIGHT, new_formats[i], GL_DEPTH32F_STENCIL8, 1};
        LightRenderer_settle(game->renderer);
        Game_beginFrame(game);
        Game_drawLevel(game);
        glDisable(GL_DEBUG_OUTPUT);
        make_mistake(errors[i]);
        Target_bind(&game->target, game->options.format);
        Spy_forget();
        const AfResult result = LightRenderer_afterLevel(game->renderer, &game->view);
        glEnable(GL_DEBUG_OUTPUT);
        assert_ok(result);
        assert_at_least(Spy_count("glGetError"), 1);
        assert_int_equal(glGetError(), errors[i]);
        Game_endFrame(game);
    }
}

static void the_shortest_buffer_textures_still_hold_many_lights(Game *game) {
    Showcase_build(game);
    Game_resize(game, WIDTH, HEIGHT);
    game->settings.shadow_maps.largest_tile = 512;
    for (int i = 0; i < 16; i++) { /* each takes about a quarter of 65,536 words */
        const Vector place = xyz(6 * cos(i), 1.5, 6 * sin(i));
        Scene_point(&game->scene, place, AF_MAX_POINT_RANGE)->intensity = 0.05f;
    }
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    game->settings.shadow_maps.largest_tile = 512;
    const Picture *expected = Showcase_lit(game);
    restart(game, (StrictQuirks){0});
    expect_same(Game_settled(game), expected, "short buffer textures");
    assert_at_least(LightRenderer_stats(game->renderer).bytes_uploaded, 2 * 65536 * 4);
}

static void depth_bounds_and_conservative_rasterisation_are_off_meanwhile(Game *game) {
    Showcase_build(game);
    Game_resize(game, WIDTH, HEIGHT);
    restart(game, (StrictQuirks){0});
    Rules_takeBreaches();
    Spy_watch(Rules_watch);
    Strict_setExtraSwitches(true);
    Showcase_lit(game);
    const int left_on = Strict_countExtraSwitchesOn();
    Strict_setExtraSwitches(false);
    assert_int_equal(left_on, STRICT_EXTRA_SWITCHES);
    assert_int_equal(Rules_takeBreaches(), 0);
}

static GLint most_varyings;

/* A program lists the inputs of its first stage, so the fragment stage is linked alone. */
static void count_varyings(const char *function, va_list arguments) {
    static char source[1 << 18];
    GLint stage = GL_NONE;
    if (strcmp(function, "glCompileShader") != 0) {
        return;
    }
    const GLuint shader = va_arg(arguments, GLuint);
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    if (stage == GL_FRAGMENT_SHADER) {
        GLint inputs = 0;
        glGetShaderSource(shader, sizeof source, NULL, source);
        const GLuint program =
            glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &(const char *){source});
        glGetProgramInterfaceiv(program, GL_PROGRAM_INPUT, GL_ACTIVE_RESOURCES, &inputs);
        GLint is_linked = GL_FALSE;
        glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
        inputs = is_linked ? inputs : INT32_MAX; /* too many even for this driver */
        glDeleteProgram(program);
        most_varyings = inputs > most_varyings ? inputs : most_varyings;
    }
}

static void a_gpu_is_given_no_more_varyings_than_are_promised(Game *game) {
    Showcase_build(game);
    Game_resize(game, WIDTH, HEIGHT);
    restart(game, (StrictQuirks){0});
    const Picture *expected = Showcase_lit(game);

    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = Spy_loader(SPY_STRICT);
    desc.settings = game->settings;
    Strict_setQuirks((StrictQuirks){.hides_its_name = true});
    most_varyings = 0;
    Spy_watch(count_varyings);
    Game_restart(game, &desc);
    expect_alike(Game_settled(game), expected, 1, 0, "as on a GPU");
    assert_between(most_varyings, 1, PROMISED_VARYINGS);
}

static void the_lightmap_draws_by_the_rules(Game *game) {
    (void)game;
    AfLightmapTextureDesc desc = AfLightmapTexture_defaults();
    desc.gl_loader = Spy_loader(SPY_STRICT);
    desc.alpha_function = "float lightmap_alpha(int index, float given) { return Time; }";
    Rules_takeBreaches();
    Spy_watch(Rules_watch);
    AfLightmapTexture *texture = NULL;
    assert_ok(AfLightmapTexture_create(&desc, &texture));
    AfLightmapTexture_destroy(texture);
    assert_int_equal(Spy_count("glDrawArrays"), 1);
    assert_int_equal(Rules_takeBreaches(), 0);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(depth_with_a_hidden_stencil_is_copied_another_way),
        GAME_TEST(a_second_framebuffer_that_reports_the_same_format_gets_its_own_way),
        GAME_TEST(depth_that_no_blit_takes_is_copied_another_way),
        GAME_TEST(multisampled_depth_that_no_blit_takes_is_an_error),
        GAME_TEST(multisampled_srgb_without_alpha_is_lit),
        GAME_TEST(trying_a_copy_leaves_the_games_pending_error),
        GAME_TEST(the_shortest_buffer_textures_still_hold_many_lights),
        GAME_TEST(depth_bounds_and_conservative_rasterisation_are_off_meanwhile),
        GAME_TEST(a_gpu_is_given_no_more_varyings_than_are_promised),
        GAME_TEST(the_lightmap_draws_by_the_rules),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
