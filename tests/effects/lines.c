/* Lights with two ends. */
#include "effects/huts.h"
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "support/suite.h"

#define OPEN_ERROR_ALLOWED 0.02
#define SHADOWED_ERROR_ALLOWED 0.03

static AfLine *only_line(Game *game, Vector from, Vector to) {
    Game_clearAir(game);
    Scene_removeLights(&game->scene);
    return Scene_line(&game->scene, from, to, 10);
}

static void check_surfaces(Game *game, double allowed) {
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const double error = summed_error(Surfaces_light(game, 5).light, light);
    print_message("off by %.2f%%\n", 100 * error);
    assert_at_most(error, allowed);
}

static void a_line_of_any_length_is_the_mean_of_its_points(Game *game) {
    static const double lengths[] = {0, 0.7, 2, 4, 4.1, 13};
    const Vector start = {-4.2, 0.4, -1.3};
    Stage_yard(game);
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        AfLine *line =
            only_line(game, start, advanced(start, normalized(xyz(9, 2, 4)), lengths[i]));
        line->color = (AfColor){1, 0.4f, 0.7f};
        line->intensity = 1.5f;
        check_surfaces(game, OPEN_ERROR_ALLOWED);
    }
}

static void the_longest_line_lights_the_ground_evenly(Game *game) {
    const double half = AF_MAX_LINE_LENGTH / 2;
    Stage_yard(game);
    only_line(game, xyz(-half, 0.3, 0), xyz(half, 0.3, 0));
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const Pixel middle = Game_pixel(game, xyz(0, 0, 0.4));
    game->scene.lines[0].from.x = -half / 2;
    const Picture *shorter = Game_show(game, AF_SHOW_LIGHT);
    assert_near(Picture_brightness(shorter, middle) / Picture_brightness(light, middle), 1, 0.01);

    game->scene.camera = Camera_looking(xyz(0, 3, 3), xyz(0, 0, 0));
    light = Game_show(game, AF_SHOW_LIGHT);
    const AfRect row = {0, light->height / 2, light->width, 1};
    assert_near(Picture_peak(light, row) / Picture_mean(light, row), 1, 0.02);
}

static void build_obstacles(Game *game) {
    World *world = &game->scene.world;
    Stage_pillar(game);
    World_fill(world, region(-4, 0, 0, -2, 0, 0), BLOCK_FENCE);
    World_fill(world, region(2, 0, 0, 3, 1, 0), BLOCK_RED_GLASS);
    Scene_box(&game->scene, xyz(-1.2, 0.9, -1.4), xyz(0.4, 0.9, 0.3));
    game->scene.camera = Camera_looking(xyz(1.3, 5, 6), xyz(0, 0, 1));
}

static void blocks_glass_and_entities_shadow_a_line(Game *game) {
    build_obstacles(game);
    only_line(game, xyz(-2.3, 2.2, -2.6), xyz(2.9, 2.6, -2.2));
    check_surfaces(game, SHADOWED_ERROR_ALLOWED);
    only_line(game, xyz(0.4, 0.3, -2.6), xyz(0.4, 3.9, -2.6));
    check_surfaces(game, SHADOWED_ERROR_ALLOWED);
}

static void the_holder_casts_no_shadow_and_nothing_does_when_it_is_unshadowed(Game *game) {
    build_obstacles(game);
    AfLine *line = only_line(game, xyz(-1.9, 1.2, -2.1), xyz(-0.4, 1.3, -2.2));
    line->holder = game->scene.boxes[0].entity;
    check_surfaces(game, SHADOWED_ERROR_ALLOWED);
    line->shadowed = false;
    check_surfaces(game, OPEN_ERROR_ALLOWED);
}

static void the_part_of_a_line_inside_a_wall_gives_no_light(Game *game) {
    Stage_yard(game);
    World_fill(&game->scene.world, region(0, 0, -8, 0, 3, 8), BLOCK_STONE);
    game->scene.camera = Camera_looking(xyz(0.5, 9, 5), xyz(0.5, 0, 0));
    /* The middle of each is inside the wall. */
    only_line(game, xyz(-0.4, 1.5, 0.5), xyz(1.5, 1.5, 0.5));
    check_surfaces(game, 2 * SHADOWED_ERROR_ALLOWED);
    only_line(game, xyz(-2.4, 1.5, -0.6), xyz(3, 1.1, 1.2));
    check_surfaces(game, SHADOWED_ERROR_ALLOWED);
    only_line(game, xyz(0.5, 1.5, -3), xyz(0.5, 1.5, 3));
    assert_int_equal(pixels_changed(game), 0);
}

static void a_line_leaks_through_no_wall_door_or_roof(Game *game) {
    game->settings.bounce.strength = 0;
    Scene_line(&game->scene, xyz(-1.95, 0.05, -1.95), xyz(2.95, 2.95, 2.95), 12);
    Scene_line(&game->scene, xyz(-1.9, 2.9, 2.9), xyz(2.9, 2.9, 2.9), 12);
    for (Hut hut = 0; hut < HUT_KINDS; hut++) {
        assert_hut_holds_light_in(game, hut);
    }
}

static void a_tracer_leaves_no_light_behind_it(Game *game) {
    Stage_pillar(game);
    watch(game, AF_SHOW_LIGHT);
    AfLine *line = only_line(game, xyz(-9, 1.5, -2.5), xyz(-6, 1.5, -2.5));
    Game_settled(game);
    const Picture *moving = NULL;
    for (int frame = 0; frame < 4; frame++) {
        line->from.x += 1.1;
        line->to.x += 2.3;
        moving = Game_frame(game);
    }
    assert_at_most(summed_error(Game_settled(game), moving), 0.001);
}

static void the_haze_of_a_line_runs_along_it(Game *game) {
    only_line(game, xyz(-4, 2, 0), xyz(4, 2, 0));
    game->settings.light_pass.haze = 1;
    game->scene.camera = Camera_looking(xyz(0, 2, 9), xyz(0, 2, 0));
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    const Picture *reference = Reference_air(game, 16);
    const double error = summed_error(reference, air);
    print_message("off by %.2f%%\n", 100 * error);
    assert_at_most(error, 0.1);
}

static void a_bad_line_is_skipped(Game *game) {
    Stage_yard(game);
    AfLine *line = only_line(game, xyz(0, 1, 0), xyz(AF_MAX_LINE_LENGTH + 1, 1, 0));
    assert_int_equal(pixels_changed(game), 0);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "AfLine.to");
    line->from.y = NAN;
    assert_int_equal(pixels_changed(game), 0);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "AfLine.from");
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_line_of_any_length_is_the_mean_of_its_points),
        GAME_TEST(the_longest_line_lights_the_ground_evenly),
        GAME_TEST(blocks_glass_and_entities_shadow_a_line),
        GAME_TEST(the_holder_casts_no_shadow_and_nothing_does_when_it_is_unshadowed),
        GAME_TEST(the_part_of_a_line_inside_a_wall_gives_no_light),
        GAME_TEST(a_line_leaks_through_no_wall_door_or_roof),
        GAME_TEST(a_tracer_leaves_no_light_behind_it),
        GAME_TEST(the_haze_of_a_line_runs_along_it),
        GAME_TEST(a_bad_line_is_skipped),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
