/* Haze: the light that lamps scatter toward the eye. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

#define AIR_ERROR_ALLOWED 0.05
#define REFERENCE_STRIDE 7 /* odd, so that pixels of every parity in the half-size pass count */

static void look_from_the_side(Game *game) {
    game->settings.dust.amount = 0;
    game->settings.bloom.strength = 0;
    game->scene.camera = Camera_looking(xyz(7.3, 2.4, 3.1), xyz(0, 1.8, 0));
}

static void check_air(Game *game, LampKind kind) {
    look_from_the_side(game);
    Stage_lamp(game, kind);
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    const double error = mean_air_error(Reference_air(game, REFERENCE_STRIDE), air);
    print_message("air of %s: off by %.2f%%\n", LampKind_name(kind), 100 * error);
    assert_at_most(error, AIR_ERROR_ALLOWED);
}

static void build_windows(Game *game) {
    World *world = &game->scene.world;
    Stage_yard(game);
    World_fill(world, region(-6, 0, -2, 6, 5, -2), BLOCK_STONE);
    World_fill(world, region(-2, 1, -2, -1, 3, -2), BLOCK_AIR);
    World_fill(world, region(1, 1, -2, 2, 3, -2), BLOCK_RED_GLASS);
}

static void open_air_matches_the_integral(Game *game) {
    Stage_yard(game);
    check_air(game, LAMP_BEAM);
    check_air(game, LAMP_POINT);
}

static void a_beams_shadowed_and_tinted_air_matches_the_integral(Game *game) {
    build_windows(game);
    check_air(game, LAMP_BEAM);
}

static void a_points_shadowed_and_tinted_air_matches_the_integral(Game *game) {
    build_windows(game);
    check_air(game, LAMP_POINT);
}

static void the_air_of_a_room_matches_the_integral(Game *game) {
    World_room(&game->scene.world, region(-5, 0, -6, 8, 4, 5), BLOCK_STONE);
    World_fill(&game->scene.world, region(0, 0, -1, 0, 4, -1), BLOCK_FENCE);
    Scene_box(&game->scene, xyz(2.2, 0.9, -1), xyz(0.3, 0.9, 0.3));
    game->settings.light_pass.haze = 2;
    check_air(game, LAMP_BEAM);
    check_air(game, LAMP_POINT);
}

static void the_sky_gets_air_and_no_surface_light(Game *game) {
    game->scene.camera.far_plane = 16; /* so that the sky's depth lies within the lamps' reach */
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        assert_near(Picture_highest(Game_show(game, AF_SHOW_LIGHT)), 0, 0);
        game->settings.light_pass.haze = 1;
        assert_at_least(pixels_changed(game), 1000);
        Game_clearAir(game);
        assert_int_equal(pixels_changed(game), 0);
    }
}

static void a_torch_turned_fast_leaves_no_trail(Game *game) {
    const Vector eye = {0.5, 1.6, 5.5};
    const Picture *turning = NULL;
    Stage_pillar(game);
    game->settings.enclosure.easing_seconds = 0.001f;
    game->frame_seconds = 0;
    for (int frame = 0; frame < 5; frame++) {
        const Vector look = {sin(0.7 * (4 - frame)), -0.1, -cos(0.7 * (4 - frame))};
        game->scene.camera = Camera_looking(eye, plus(eye, look));
        game->scene.beams[0] = AfBeam_handTorch(game->renderer, eye, narrowed(look));
        game->scene.beams[0].key = 1;
        game->scene.beam_count = 1;
        turning = frame == 0 ? Game_settled(game) : Game_frame(game);
    }
    assert_at_least(Picture_countChanged(turning, Game_unlit(game)), 1000);
    assert_at_most(Picture_largestStep(turning, Game_play(game, 4)), 1);
}

static double peak_air_from(Game *game, Vector eye, Vector look) {
    game->scene.camera = Camera_looking(eye, plus(eye, look));
    return Picture_highest(Game_show(game, AF_SHOW_AIR));
}

static void a_view_ray_through_a_lamp_does_not_flash(Game *game) {
    const Vector lamp = {0.5, 2.5, 0.5};
    const Vector along = {0, 0, 1};
    look_from_the_side(game);
    Game_resize(game, 65, 65);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, kind, lamp, plus(lamp, along));
        /* From behind the lamp, from inside it and from ahead of it. */
        for (int step = -1; step <= 1; step++) {
            const Vector eye = advanced(lamp, along, 3 * step);
            const Vector look = scaled(along, step > 0 ? -1 : 1);
            const double beside = peak_air_from(game, plus(eye, xyz(0.01, 0.007, 0)), look);
            assert_between(peak_air_from(game, eye, look) / beside, 0.9, 1.1);
        }
    }
}

/* On the rim of a cone, a pixel's worth of blur is a large share of the light. */
static bool is_even(const Picture *air, Pixel pixel) {
    const int radius = 2;
    return pixel.x >= radius && pixel.x < air->width - radius && pixel.y >= radius &&
           pixel.y < air->height - radius &&
           Picture_peak(air, around(pixel, radius)) < 1.15 * Picture_brightness(air, pixel);
}

static void a_thin_fence_before_a_bright_beam_has_no_halo(Game *game) {
    look_from_the_side(game);
    game->scene.camera = Camera_looking(xyz(4.3, 2.9, 14), xyz(0, 1.8, 0));
    AfBeam *beam = Scene_beam(&game->scene, xyz(-16, 1, -20), xyz(0, 1, -20));
    beam->intensity = 8;
    beam->range = 60;
    beam->outer_angle = 22;
    beam->inner_angle = 10;
    const Picture *open = Game_show(game, AF_SHOW_AIR);
    World_fill(&game->scene.world, region(-6, 1, 5, 9, 2, 5), BLOCK_FENCE);
    const Picture *fenced = Game_show(game, AF_SHOW_AIR);
    const Picture *depth = Album_keep(&game->album, Target_readDepth(&game->target), "depth");
    const double bright = 0.03 * Picture_highest(open);
    int fence = 0;
    int wrong = 0;
    for (int i = 0; i < Picture_size(open); i++) {
        const bool is_fence = depth->pixels[i][0] < 1;
        if (open->pixels[i][0] > bright && is_even(open, Picture_pixel(open, i))) {
            fence += is_fence;
            wrong += fabs(fenced->pixels[i][0] / open->pixels[i][0] - (is_fence ? 0.0 : 1.0)) > 0.1;
        }
    }
    assert_at_least(fence, 500);
    assert_at_most(wrong, 0.01 * fence);
}

static void a_faint_beam_has_no_bands_on_an_8_bit_target(Game *game) {
    const double sky = 20 * BYTE_STEP;
    const double brightest = 26 * BYTE_STEP;
    const int side = 10;
    look_from_the_side(game);
    game->sky = (AfColor){(float)sky, (float)sky, (float)sky};
    AfBeam *beam = Scene_beam(&game->scene, xyz(0, 2, -20), xyz(0, 2, 0));
    beam->range = 100;
    for (int halving = 0; halving < 8; halving++) {
        const bool is_too_bright = Picture_highest(Game_show(game, AF_SHOW_FINAL)) > brightest;
        beam->intensity *= exp2f(ldexpf(is_too_bright ? -8 : 8, -halving));
    }
    const Picture *exact = Game_show(game, AF_SHOW_FINAL);
    const Picture *error = Game_difference(game, Game_settled(game), exact);
    assert_near(Picture_highest(exact), brightest, BYTE_STEP);
    /* Rounding alone would be off by up to half a step over a whole square. */
    for (int y = 0; y + side <= error->height; y += side) {
        for (int x = 0; x + side <= error->width; x += side) {
            assert_near(Picture_mean(error, (AfRect){x, y, side, side}) / BYTE_STEP, 0, 0.2);
        }
    }
}

int test_air(void) {
    const GameTest tests[] = {
        GAME_TEST(open_air_matches_the_integral),
        GAME_TEST(a_beams_shadowed_and_tinted_air_matches_the_integral),
        GAME_TEST(a_points_shadowed_and_tinted_air_matches_the_integral),
        GAME_TEST(the_air_of_a_room_matches_the_integral),
        GAME_TEST(the_sky_gets_air_and_no_surface_light),
        GAME_TEST(a_torch_turned_fast_leaves_no_trail),
        GAME_TEST(a_view_ray_through_a_lamp_does_not_flash),
        GAME_TEST(a_thin_fence_before_a_bright_beam_has_no_halo),
        GAME_TEST(a_faint_beam_has_no_bands_on_an_8_bit_target),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
