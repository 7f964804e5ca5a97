/* Motes in a beam. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

#define VISIBLE 0.02     /* what a mote must add to a pixel to count */
#define EYE_DISTANCE 6.0 /* blocks from the beam's axis */

/* A beam that crosses a black sky from left to right, through x = 0 in the middle of the view. */
static void shine_across(Game *game) {
    keep_to_direct_light(game);
    watch(game, AF_SHOW_FINAL);
    game->sky = (AfColor){0, 0, 0};
    game->scene.camera = Camera_looking(xyz(0, 2, EYE_DISTANCE), xyz(0, 2, 0));
    AfBeam *beam = Scene_beam(&game->scene, xyz(-9, 2, 0), xyz(0, 2, 0));
    beam->inner_angle = 5;
    beam->outer_angle = 8;
    beam->range = 60;
    beam->intensity = 3;
}

static const Picture *motes(Game *game, float amount) {
    game->settings.dust.amount = 0;
    const Picture *clean = Game_settled(game);
    game->settings.dust.amount = amount;
    return Game_difference(game, Game_settled(game), clean);
}

/* The share of a's motes that b has too, within two pixels. */
static double share_in_place(const Picture *a, const Picture *b) {
    const int margin = 12;
    int all = 0;
    int kept = 0;
    for (int i = 0; i < Picture_size(a); i++) {
        const Pixel pixel = Picture_pixel(a, i);
        const bool is_inside = pixel.x >= margin && pixel.x < a->width - margin &&
                               pixel.y >= margin && pixel.y < a->height - margin;
        if (is_inside && a->pixels[i][0] > VISIBLE) {
            all++;
            kept += Picture_peak(b, around(pixel, 2)) > VISIBLE / 4;
        }
    }
    assert_at_least(all, 20);
    return (double)kept / all;
}

static AfRect left_side(const Picture *picture) {
    return (AfRect){0, 0, picture->width * 2 / 5, picture->height};
}

static AfRect right_side(const Picture *picture) {
    return (AfRect){picture->width * 3 / 5, 0, picture->width * 2 / 5, picture->height};
}

static void motes_are_specks_inside_the_beam(Game *game) {
    shine_across(game);
    assert_int_equal(pixels_changed(game), 0);
    const Picture *dust = motes(game, 1);
    const int specks = Picture_countDiffering(dust, Game_difference(game, dust, dust), VISIBLE);
    assert_between(specks, 5, 0.03 * Picture_size(dust));
    assert_near(Picture_peak(dust, (AfRect){0, 0, dust->width, dust->height / 8}), 0, 0);
}

static void there_is_more_dust_with_a_higher_amount_and_none_far_away(Game *game) {
    shine_across(game);
    const double usual = Picture_average(motes(game, 1));
    assert_between(Picture_average(motes(game, 4)) / usual, 2, 8);
    game->settings.dust.distance = 3;
    assert_near(Picture_highest(motes(game, 4)), 0, 0);
}

static void motes_stay_in_the_world_when_the_camera_moves(Game *game) {
    const double step = 0.15;
    Camera *camera = &game->scene.camera;
    const Picture *views[2];
    shine_across(game);
    /* The picture is shifted back, so that what is on the beam's axis stays where it was. */
    const double half_width =
        EYE_DISTANCE * tan(camera->field_of_view / 2 * RADIANS_PER_DEGREE) * 16 / 9;
    for (int i = 0; i < 2; i++) {
        camera->eye.x = camera->target.x = i == 0 ? -step : step;
        camera->off_center = camera->eye.x / half_width;
        views[i] = motes(game, 1);
    }
    assert_at_least(share_in_place(views[0], views[1]), 0.9);
}

static void motes_drift_smoothly_with_the_games_time(Game *game) {
    shine_across(game);
    game->view.time = 100000;
    const Picture *first = motes(game, 1);
    assert_int_equal(Picture_countChanged(motes(game, 1), first), 0);
    game->view.time += 1.0 / 60;
    const Picture *next = motes(game, 1);
    assert_at_least(Picture_countChanged(next, first), 1);
    assert_at_least(share_in_place(first, next), 0.95);
    game->view.time += 10;
    assert_at_most(share_in_place(first, motes(game, 1)), 0.6);
}

static void motes_in_shadow_are_dark(Game *game) {
    shine_across(game);
    World_fill(&game->scene.world, region(0, -1, -3, 0, 4, 2), BLOCK_STONE);
    const Picture *dust = motes(game, 4);
    assert_at_least(Picture_peak(dust, left_side(dust)), VISIBLE);
    assert_near(Picture_peak(dust, right_side(dust)), 0, 0);
}

static Vector sum_of(const Picture *picture, AfRect rect) {
    Vector sum = {0, 0, 0};
    for (int i = 0; i < rect.width * rect.height; i++) {
        sum = plus(
            sum, Picture_color(picture, (Pixel){rect.x + i % rect.width, rect.y + i / rect.width}));
    }
    return sum;
}

static void motes_behind_stained_glass_take_its_colour(Game *game) {
    shine_across(game);
    World_fill(&game->scene.world, region(0, -1, -3, 0, 4, 2), BLOCK_RED_GLASS);
    const Picture *dust = motes(game, 4);
    assert_near(green_share(sum_of(dust, left_side(dust))), 1, 0.1);
    assert_at_most(green_share(sum_of(dust, right_side(dust))), 0.65);
}

static void motes_are_hidden_by_what_stands_before_them(Game *game) {
    shine_across(game);
    World_fill(&game->scene.world, region(0, -1, 3, 8, 5, 3), BLOCK_STONE);
    const Picture *dust = motes(game, 4);
    assert_at_least(Picture_peak(dust, left_side(dust)), VISIBLE);
    assert_near(Picture_peak(dust, right_side(dust)), 0, 0);
}

static void a_barn_is_dustier_than_a_field(Game *game) {
    shine_across(game);
    const double field = Picture_average(motes(game, 2));
    game->view.ambient = (AfColor){0, 0, 0};
    World_room(&game->scene.world, region(-10, -2, -4, 40, 5, 6), BLOCK_COAL);
    assert_at_least(Picture_average(motes(game, 2)) / field, 1.3);
}

int test_dust(void) {
    const GameTest tests[] = {
        GAME_TEST(motes_are_specks_inside_the_beam),
        GAME_TEST(there_is_more_dust_with_a_higher_amount_and_none_far_away),
        GAME_TEST(motes_stay_in_the_world_when_the_camera_moves),
        GAME_TEST(motes_drift_smoothly_with_the_games_time),
        GAME_TEST(motes_in_shadow_are_dark),
        GAME_TEST(motes_behind_stained_glass_take_its_colour),
        GAME_TEST(motes_are_hidden_by_what_stands_before_them),
        GAME_TEST(a_barn_is_dustier_than_a_field),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
