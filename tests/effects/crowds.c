/* In a large view, points that overlap in numbers are merged, and so is the far part of their haze.
 */
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "support/suite.h"

#define ERROR_ALLOWED 0.02
#define AIR_ERROR_ALLOWED 0.05

enum { WIDTH = 640, HEIGHT = 240, REFERENCE_STRIDE = 3, AIR_STRIDE = 31 };

static void build_yard(Game *game) {
    Stage_pillar(game);
    World_fill(&game->scene.world, region(-4, 0, 1, -2, 0, 1), BLOCK_FENCE);
    World_set(&game->scene.world, 2, 0, 1, BLOCK_STAIRS);
    Game_resize(game, WIDTH, HEIGHT);
    game->settings.dust.amount = 0;
    game->settings.bloom.strength = 0;
    game->scene.camera = Camera_looking(xyz(1.3, 4, 7), xyz(0, 0, 1));
}

/* A debug view of the cost is blue for one lamp, green for 8, and red from 16. */
static double fraction_with_few_lamps(Game *game) {
    const Picture *cost = Game_show(game, AF_SHOW_COST);
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    int lit = 0;
    int cheap = 0;
    for (int i = 0; i < Picture_size(cost); i++) {
        lit += light->pixels[i][1] > 0;
        cheap += light->pixels[i][1] > 0 && cost->pixels[i][0] == 0 && cost->pixels[i][1] < 0.2f;
    }
    return (double)cheap / lit;
}

static void a_crowd_is_merged_and_matches_the_ray_tracer_as_it_moves(Game *game) {
    build_yard(game);
    for (int step = 0; step < 2; step++) {
        Stage_crowd(game, 0.4 * step);
        const Picture *light = Game_show(game, AF_SHOW_LIGHT);
        const double error = summed_error(Surfaces_light(game, REFERENCE_STRIDE).light, light);
        print_message("off by %.2f%%\n", 100 * error);
        assert_at_most(error, ERROR_ALLOWED);
    }
    assert_at_least(fraction_with_few_lamps(game), 0.6);
}

/* The crowd is red, so the green channel has the strong lamp alone. */
static void a_strong_lamp_in_a_crowd_keeps_its_sharp_shadows(Game *game) {
    build_yard(game);
    Stage_crowd(game, 0);
    for (size_t i = 0; i < game->scene.point_count; i++) {
        game->scene.points[i].color = (AfColor){0.3f, 0, 0};
    }
    AfPoint *strong = Scene_point(&game->scene, LAMP, 20);
    strong->color = (AfColor){0, 1, 0};
    const Picture *in_crowd = Game_show(game, AF_SHOW_LIGHT);
    game->scene.points[0] = *strong;
    game->scene.point_count = 1;
    const Picture *alone = Game_show(game, AF_SHOW_LIGHT);
    int wrong = 0;
    for (int i = 0; i < Picture_size(alone); i++) {
        wrong += fabsf(in_crowd->pixels[i][1] - alone->pixels[i][1]) >
                 0.15 * in_crowd->pixels[i][0] + 1e-3;
    }
    assert_at_most(wrong, 0.0005 * WIDTH * HEIGHT);
}

static void a_soft_point_is_merged_and_matches_a_disc(Game *game) {
    build_yard(game);
    Scene_point(&game->scene, LAMP, 16)->radius = 0.4f;
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    assert_at_most(summed_error(Surfaces_light(game, 2 * REFERENCE_STRIDE).light, light),
                   ERROR_ALLOWED);
    const Picture *cost = Game_show(game, AF_SHOW_COST);
    const Vector open = BEFORE;
    assert_at_least(Game_brightnessAt(game, light, open), 0.01);
    assert_near(Game_brightnessAt(game, cost, open), 0, 0);
}

static void the_haze_of_a_crowd_matches_the_integral(Game *game) {
    build_yard(game);
    Stage_crowd(game, 0);
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    const double error = mean_air_error(Reference_air(game, AIR_STRIDE), air);
    print_message("off by %.2f%%\n", 100 * error);
    assert_at_most(error, AIR_ERROR_ALLOWED);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_crowd_is_merged_and_matches_the_ray_tracer_as_it_moves),
        GAME_TEST(a_strong_lamp_in_a_crowd_keeps_its_sharp_shadows),
        GAME_TEST(a_soft_point_is_merged_and_matches_a_disc),
        GAME_TEST(the_haze_of_a_crowd_matches_the_integral),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
