/* Lenses, glows and glare. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

static const Vector SPOT = {0.5, 2.5, 0};

static void face_the_spot(Game *game) {
    game->settings.light_pass.haze = 0;
    game->settings.dust.amount = 0;
    game->sky = (AfColor){0, 0, 0};
    game->scene.camera = Camera_looking(plus(SPOT, xyz(0, 0, 8)), SPOT);
}

static AfBeam *shine_at_the_eye(Game *game) {
    face_the_spot(game);
    AfBeam *beam = Scene_beam(&game->scene, SPOT, game->scene.camera.eye);
    beam->lens_size = 0.15f;
    beam->range = 2; /* short of what the tests put in its way */
    return beam;
}

static double beside_spot(const Game *game, const Picture *picture, int pixels) {
    const Pixel spot = Game_pixel(game, SPOT);
    return Picture_mean(picture, around((Pixel){spot.x + pixels, spot.y}, 1));
}

static void a_lens_has_a_tight_glow_and_a_wide_halo(Game *game) {
    shine_at_the_eye(game)->color = (AfColor){1, 0.6f, 0.3f};
    const Picture *bloom = Game_show(game, AF_SHOW_AIR);
    const double glow = beside_spot(game, bloom, 5);
    const double halo = beside_spot(game, bloom, 14);
    assert_at_least(beside_spot(game, bloom, 0), 2 * glow);
    assert_at_least(glow, 2 * halo);
    assert_at_least(halo, 1e-4);
    assert_between(beside_spot(game, bloom, -15) / halo, 0.5, 2);
    assert_near(beside_spot(game, bloom, 150), 0, 0);
    assert_at_most(green_share(Game_colorAt(game, bloom, plus(SPOT, xyz(0.4, 0, 0)))), 0.7);
}

static void bloom_follows_its_strength(Game *game) {
    shine_at_the_eye(game)->intensity = 0.01f; /* too faint for its bloom to roll off */
    const double usual = beside_spot(game, Game_show(game, AF_SHOW_AIR), 10);
    game->settings.bloom.strength = 2;
    assert_near(beside_spot(game, Game_show(game, AF_SHOW_AIR), 10) / usual, 2, 0.1);
    game->settings.bloom.strength = 0;
    assert_near(beside_spot(game, Game_show(game, AF_SHOW_AIR), 10), 0, 0);
}

static void each_lamp_of_a_beam_has_a_lens(Game *game) {
    AfBeam *beam = shine_at_the_eye(game);
    beam->lamp_count = 2;
    beam->lamps[0] = (AfVec3){-1, 0, 0};
    beam->lamps[1] = (AfVec3){1, 0, 0};
    const Picture *bloom = Game_show(game, AF_SHOW_AIR);
    const double between = Game_brightnessAt(game, bloom, SPOT);
    assert_at_least(Game_brightnessAt(game, bloom, plus(SPOT, xyz(-1, 0, 0))), 4 * between + 0.01);
    assert_at_least(Game_brightnessAt(game, bloom, plus(SPOT, xyz(1, 0, 0))), 4 * between + 0.01);
}

static void a_lens_seen_from_behind_does_not_bloom(Game *game) {
    shine_at_the_eye(game)->direction = (AfVec3){0, 0, -1};
    assert_int_equal(pixels_changed(game), 0);
}

static void a_lens_blooms_as_far_as_the_scene_leaves_it_bare(Game *game) {
    shine_at_the_eye(game)->lens_size = 0.3f;
    const double bare = Picture_average(Game_show(game, AF_SHOW_AIR));
    AfEntityBox *cover = Scene_box(&game->scene, plus(SPOT, xyz(1, 0, 3)), xyz(1, 1, 0.1));
    assert_between(Picture_average(Game_show(game, AF_SHOW_AIR)) / bare, 0.25, 0.75);
    cover->center.x = SPOT.x;
    assert_int_equal(pixels_changed(game), 0);
}

static void a_glow_is_a_spot_of_its_colour_and_size(Game *game) {
    face_the_spot(game);
    game->settings.bloom.strength = 0;
    AfGlow *glow = Scene_glow(&game->scene, SPOT);
    glow->color = (AfColor){1, 0.1f, 0.1f};
    const Vector color = Game_colorAt(game, Game_settled(game), plus(SPOT, xyz(0.1, 0, 0)));
    assert_at_least(color.x, 0.4);
    assert_at_most(green_share(color), 0.6);
    const int small = pixels_changed(game);
    glow->size *= 2;
    assert_between((double)pixels_changed(game) / small, 3, 5);
}

static void a_glow_lights_nothing(Game *game) {
    Stage_pillar(game);
    Scene_glow(&game->scene, xyz(0.5, 0.5, 1.5))->intensity = 10;
    assert_at_least(pixels_changed(game), 10);
    assert_near(Picture_highest(Game_show(game, AF_SHOW_LIGHT)), 0, 0);
}

static void a_glow_blooms_and_may_have_glare(Game *game) {
    face_the_spot(game);
    AfGlow *glow = Scene_glow(&game->scene, SPOT);
    const int with_bloom = pixels_changed(game);
    game->settings.bloom.strength = 0;
    const int plain = pixels_changed(game);
    glow->glare = 1;
    assert_at_least(with_bloom, 1.5 * plain);
    assert_at_least(pixels_changed(game), 1.5 * plain);
}

static void a_covered_glow_takes_its_glare_and_bloom_with_it(Game *game) {
    face_the_spot(game);
    Scene_glow(&game->scene, SPOT)->glare = 1;
    World_set(&game->scene.world, 0, 2, -3, BLOCK_STONE);
    assert_at_least(pixels_changed(game), 100);
    World_set(&game->scene.world, 0, 2, 1, BLOCK_STONE);
    assert_int_equal(pixels_changed(game), 0);
}

static void a_glow_on_a_surface_is_not_hidden_by_it(Game *game) {
    face_the_spot(game);
    Scene_glow(&game->scene, SPOT);
    const double alone = Game_brightnessAt(game, Game_settled(game), SPOT);
    World_set(&game->scene.world, 0, 2, -1, BLOCK_COAL);
    assert_at_least(Game_brightnessAt(game, Game_settled(game), SPOT), 0.8 * alone);
}

int test_bloom(void) {
    const GameTest tests[] = {
        GAME_TEST(a_lens_has_a_tight_glow_and_a_wide_halo),
        GAME_TEST(bloom_follows_its_strength),
        GAME_TEST(each_lamp_of_a_beam_has_a_lens),
        GAME_TEST(a_lens_seen_from_behind_does_not_bloom),
        GAME_TEST(a_lens_blooms_as_far_as_the_scene_leaves_it_bare),
        GAME_TEST(a_glow_is_a_spot_of_its_colour_and_size),
        GAME_TEST(a_glow_lights_nothing),
        GAME_TEST(a_glow_blooms_and_may_have_glare),
        GAME_TEST(a_covered_glow_takes_its_glare_and_bloom_with_it),
        GAME_TEST(a_glow_on_a_surface_is_not_hidden_by_it),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
