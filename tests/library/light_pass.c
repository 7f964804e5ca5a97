/* How light, once known, is put on the game's picture. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

static void assert_paths_match(Game *game) {
    game->settings.light_pass.in_place = true;
    const Picture *in_place = Game_settled(game);
    game->settings.light_pass.in_place = false;
    assert_at_most(Picture_largestStep(Game_settled(game), in_place), 1);
    assert_at_least(Picture_countChanged(in_place, Game_unlit(game)), 1000);
}

static void drawing_in_place_and_by_copy_match(Game *game) {
    Stage_fair(game);
    assert_paths_match(game);
    game->options.gives_textures = false;
    assert_paths_match(game);
}

static void a_pixel_that_nothing_reaches_keeps_its_bits(Game *game) {
    static const GLenum formats[] = {GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA16F, GL_RGBA32F};
    World_fill(&game->scene.world, region(-16, -1, -8, 15, -1, 15), BLOCK_BRICK);
    Scene_point(&game->scene, xyz(-4.5, 1, 0.5), 3);
    Scene_beam(&game->scene, xyz(4.5, 3, 0), xyz(4.5, 0, 0))->range = 5;
    game->settings.dust.amount = 0;
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    for (size_t i = 0; i < 2 * COUNT_OF(formats); i++) {
        game->options.format.color = formats[i / 2];
        game->settings.light_pass.in_place = i % 2 == 0;
        const Picture *unlit = Game_unlit(game);
        const Picture *change = Game_difference(game, Game_settled(game), unlit);
        int untouched = 0;
        for (int at = 0; at < Picture_size(change); at++) {
            assert_near(change->pixels[at][3], 0, 0);
            if (light->pixels[at][0] == 0 && air->pixels[at][0] == 0) {
                assert_near(length_of(Picture_color(change, Picture_pixel(change, at))), 0, 0);
                untouched++;
            }
        }
        assert_between(untouched, 0.5 * Picture_size(change), 0.99 * Picture_size(change));
    }
}

/* A depth that is given beside the framebuffer cannot be tested, so there every pixel is shaded. */
static void assert_backdrop_is_whole(Game *game) {
    game->options.gives_textures = false;
    const Picture *parted = Game_settled(game);
    Game_beginFrame(game);
    LightRenderer_settle(game->renderer);
    Game_drawLevel(game);
    game->view.textures.depth = game->target.depth;
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    assert_at_most(Picture_largestStep(Game_endFrame(game), parted), 1);
    assert_at_least(Picture_countChanged(parted, Game_unlit(game)), 100);
}

static void sparing_the_backdrop_changes_no_pixel(Game *game) {
    World_fill(&game->scene.world, region(-30, -1, -60, 30, -1, 15), BLOCK_BRICK);
    World_fill(&game->scene.world, region(-30, 0, -22, 0, 9, -22), BLOCK_BRICK);
    game->scene.camera = Camera_looking(xyz(0, 6, 12), xyz(0, 1, -5));
    game->frame_seconds = 0;
    for (int i = 0; i < 4 * LAMP_KINDS; i++) {
        game->view.depth.reversed = game->view.depth.zero_to_one = i % 2 == 1;
        game->settings.bounce.strength = (float)(i / 2 % 2);
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, (LampKind)(i / 4), xyz(0, 2, 4), xyz(0, 0, -10));
        assert_backdrop_is_whole(game);
    }
}

static void anything_in_the_depth_buffer_is_lit(Game *game) {
    const Vector bird = {0.5, 5, 0.5};
    Scene_box(&game->scene, bird, xyz(0.5, 0.2, 0.5));
    game->settings.shadow_maps.entity_shadows = false; /* the library knows it by depth alone */
    game->scene.camera = Camera_looking(plus(bird, xyz(1, 2, 2)), bird);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, kind, plus(bird, xyz(3, 5, 4)), bird);
        assert_matches_reference(game, LampKind_name(kind));
    }
}

static void a_blinding_lamp_rolls_off_below_white_and_keeps_its_hue(Game *game) {
    Stage_yard(game);
    keep_to_direct_light(game);
    watch(game, AF_SHOW_FINAL);
    game->view.ambient = (AfColor){0.05f, 0.05f, 0.05f};
    AfBeam *beam = Stage_beam(game);
    beam->color = (AfColor){1, 0.6f, 0.3f};
    const Vector usual = Game_colorAt(game, Game_settled(game), AIM);
    double last = usual.x;
    for (int doubling = 1; doubling <= 8; doubling += 2) {
        beam->intensity = ldexpf(1, doubling);
        const Picture *lit = Game_settled(game);
        const Vector color = Game_colorAt(game, lit, AIM);
        assert_at_most(Picture_highest(lit), 1);
        assert_between(color.x, last, 1.5 * last);
        assert_near(green_share(color), green_share(usual), 0.03);
        last = color.x;
    }
}

static void haze_and_bloom_never_pass_white_either(Game *game) {
    Stage_fair(game);
    watch(game, AF_SHOW_FINAL);
    game->view.ambient = (AfColor){1, 1, 1};
    game->scene.beams[0].intensity = game->scene.glows[0].intensity = 100;
    assert_between(Picture_highest(Game_settled(game)), 0.9, 1 + 1e-6);
}

static void poison(const Game *game, Pixel pixel, float value) {
    const float texel[4] = {value, value, value, 1};
    glBindTexture(GL_TEXTURE_2D, game->target.color);
    glTexSubImage2D(GL_TEXTURE_2D, 0, pixel.x, pixel.y, 1, 1, GL_RGBA, GL_FLOAT, texel);
}

static void a_nan_or_infinite_pixel_does_not_spread(Game *game) {
    Stage_fair(game);
    game->options.format.color = GL_RGBA16F;
    game->frame_seconds = 0;
    for (int in_place = 0; in_place < 2; in_place++) {
        game->settings.light_pass.in_place = in_place;
        const Picture *clean = Game_settled(game);
        Game_beginFrame(game);
        Game_drawLevel(game);
        poison(game, Game_pixel(game, BEFORE), NAN);
        poison(game, Game_pixel(game, game->scene.glows[0].position), INFINITY);
        assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
        assert_at_most(Picture_countDiffering(Game_endFrame(game), clean, BYTE_STEP), 2);
        assert_int_equal(Picture_countChanged(Game_frame(game), clean), 0);
    }
}

/* What fog does to the lit picture must be what it does to the level. */
static void assert_fades_with(Game *game, AfFog fog) {
    game->view.fog = AfView_defaults().fog;
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = Game_settled(game);
    game->view.fog = fog;
    const Picture *fogged_unlit = Game_unlit(game);
    const Picture *fogged = Game_settled(game);
    const Picture *depth = Album_keep(&game->album, Target_readDepth(&game->target), "depth");
    for (int i = 0; i < Picture_size(lit); i++) {
        const float clear =
            (fog.color.b - fogged_unlit->pixels[i][2]) / (fog.color.b - unlit->pixels[i][2]);
        const float added = depth->pixels[i][0] < 1 ? lit->pixels[i][0] - unlit->pixels[i][0] : 0;
        assert_near(fogged->pixels[i][0], fogged_unlit->pixels[i][0] + clear * added,
                    3 * BYTE_STEP);
    }
}

static void light_fades_with_a_wall_in_the_games_fog(Game *game) {
    const AfColor color = {0.3f, 0.4f, 0.6f};
    Stage_pillar(game);
    keep_to_direct_light(game);
    watch(game, AF_SHOW_FINAL);
    Game_resize(game, 160, 90);
    Stage_lamp(game, LAMP_POINT);
    Scene_beam(&game->scene, xyz(3, 4, 8), AIM);
    assert_fades_with(game, (AfFog){AF_FOG_POWER, AF_FOG_RADIAL, 8, 18, 0, 1, color});
    assert_fades_with(game, (AfFog){AF_FOG_POWER, AF_FOG_PLANAR, 4, 20, 0, 2, color});
    assert_fades_with(game, (AfFog){AF_FOG_SMOOTH, AF_FOG_HORIZONTAL, 4, 16, 0, 1, color});
    assert_fades_with(game, (AfFog){AF_FOG_EXPONENTIAL, AF_FOG_RADIAL, 0, 1, 0.08f, 2, color});
}

static void nothing_shows_of_lights_beyond_the_fog(Game *game) {
    Stage_fair(game);
    game->scene.camera = Camera_looking(xyz(0, 30, 40), AIM);
    assert_at_least(pixels_changed(game), 100);
    game->view.fog = (AfFog){AF_FOG_POWER, AF_FOG_RADIAL, 5, 20, 0, 1, {0.3f, 0.4f, 0.6f}};
    assert_int_equal(pixels_changed(game), 0);
}

int test_light_pass(void) {
    const GameTest tests[] = {
        GAME_TEST(drawing_in_place_and_by_copy_match),
        GAME_TEST(a_pixel_that_nothing_reaches_keeps_its_bits),
        GAME_TEST(sparing_the_backdrop_changes_no_pixel),
        GAME_TEST(anything_in_the_depth_buffer_is_lit),
        GAME_TEST(a_blinding_lamp_rolls_off_below_white_and_keeps_its_hue),
        GAME_TEST(haze_and_bloom_never_pass_white_either),
        GAME_TEST(a_nan_or_infinite_pixel_does_not_spread),
        GAME_TEST(light_fades_with_a_wall_in_the_games_fog),
        GAME_TEST(nothing_shows_of_lights_beyond_the_fog),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
