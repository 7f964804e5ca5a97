/* Work that a frame must not do, by the library's own counters. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

static void assert_rebuilt(const Game *game, uint32_t tiles, uint32_t sweeps) {
    assert_int_equal(last_stats(game).tiles_drawn, tiles);
    assert_int_equal(last_stats(game).points_swept, sweeps);
    assert_true(sweeps > 0 || last_stats(game).lists_built == 0);
}

static void settle_two_of_each(Game *game) {
    Stage_fair(game);
    Game_resize(game, 64, 36);
    Scene_beam(&game->scene, xyz(-8, 3, 6), xyz(-8, 0, 5))->range = 6;
    Game_settled(game);
    assert_rebuilt(game, 2, 2);
}

static void still_lights_redraw_no_tile_and_redo_no_list(Game *game) {
    settle_two_of_each(game);
    /* For long enough that blocks are read again, and with a camera that sways. */
    for (int frame = 0; frame < 130; frame++) {
        game->scene.camera.eye.x = sin(0.1 * frame);
        Game_frame(game);
        assert_rebuilt(game, 0, 0);
        assert_int_equal(last_stats(game).sections_meshed, 0);
    }
}

static void a_change_of_colour_rebuilds_nothing(Game *game) {
    settle_two_of_each(game);
    game->scene.beams[0].color.g = game->scene.points[0].color.g = 0.3f;
    game->scene.beams[0].intensity = game->scene.points[0].intensity = 2;
    Game_frame(game);
    assert_rebuilt(game, 0, 0);
}

static void only_the_beam_that_moves_is_redrawn(Game *game) {
    settle_two_of_each(game);
    game->scene.beams[1].position.x += 0.01;
    Game_frame(game);
    assert_rebuilt(game, 1, 0);
}

static void a_point_is_swept_again_only_when_it_changes_block(Game *game) {
    settle_two_of_each(game);
    game->scene.points[0].position.x += 0.5;
    Game_frame(game);
    assert_rebuilt(game, 0, 0);
    game->scene.points[0].position.x += 0.5;
    Game_frame(game);
    assert_rebuilt(game, 0, 1);
    assert_at_least(last_stats(game).lists_built, 1);
}

static void an_edit_out_of_every_lights_reach_rebuilds_nothing(Game *game) {
    settle_two_of_each(game);
    Game_edit(game, 50, 0, 50, BLOCK_STONE);
    Game_frame(game);
    assert_rebuilt(game, 0, 0);
}

static void a_type_that_no_block_has_yet_is_defined_for_free(Game *game) {
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    settle_two_of_each(game);
    Game_define(game, BLOCK_SPARE, &game->scene.world.palette.types[BLOCK_GLOWSTONE]);
    for (int frame = 0; frame < 8; frame++) {
        Game_frame(game);
        assert_rebuilt(game, 0, 0);
        assert_int_equal(last_stats(game).sections_read, 0);
    }
}

static void a_frame_with_no_lights_does_no_work(Game *game) {
    Stage_pillar(game);
    game->settings.blocks.emitter_distance = 0;
    Game_play(game, 2);
    assert_rebuilt(game, 0, 0);
    assert_int_equal(last_stats(game).sections_read, 0);
    assert_int_equal(last_stats(game).pixels_shaded, 0);
    assert_int_equal(last_stats(game).bytes_uploaded, 0);
}

static void lights_out_of_sight_are_not_drawn(Game *game) {
    Stage_yard(game);
    Scene_point(&game->scene, xyz(0, 9, 30), 8);
    Scene_beam(&game->scene, xyz(0, 9, 14), xyz(0, 9, 30));
    Scene_glow(&game->scene, xyz(0, 9, 20));
    Game_settled(game);
    assert_rebuilt(game, 0, 0);
    assert_int_equal(last_stats(game).pixels_shaded, 0);
}

static void a_small_light_shades_a_small_part_of_the_screen(Game *game) {
    Stage_yard(game);
    game->settings.bounce.strength = 0; /* which goes much further than these lamps */
    Scene_point(&game->scene, xyz(-4, 1, 0), 2);
    Scene_beam(&game->scene, xyz(5, 2, 0), xyz(5, 0, 0))->range = 3;
    const int changed = pixels_changed(game);
    assert_between(last_stats(game).pixels_shaded, changed, 0.25 * 320 * 180);
}

static void a_beam_shades_nothing_beyond_a_floor_that_stops_all_of_it(Game *game) {
    Stage_yard(game);
    game->settings.bounce.strength = 0;
    Scene_beam(&game->scene, xyz(0.5, 2, 0.5), xyz(0.5, 0, 0.5))->range = 30;
    const int changed = pixels_changed(game);
    const double stopped = (double)last_stats(game).pixels_shaded;
    assert_between(stopped, changed, 0.1 * 320 * 180);

    World_fill(&game->scene.world, region(0, -8, 0, 0, -1, 0), BLOCK_AIR);
    LightRenderer_worldChanged(game->renderer);
    Game_settled(game);
    assert_at_least(last_stats(game).pixels_shaded, 2 * stopped);
}

static void bury_points(Game *game) {
    World_fill(&game->scene.world, region(-16, -6, -16, 15, -1, 15), BLOCK_PLASTER);
    World_fill(&game->scene.world, region(-8, -4, -8, 7, -3, 7), BLOCK_AIR);
    for (int i = 0; i < 16; i++) {
        const AfCoord cell = Region_block(region(0, 0, 0, 3, 0, 3), (size_t)i);
        Scene_point(&game->scene, xyz(4 * cell.x - 5.5, -2.5, 4 * cell.z - 5.5), 12);
    }
}

static void walled_away_lights_are_tried_for_no_pixel(Game *game) {
    bury_points(game);
    assert_near(Picture_highest(Game_show(game, AF_SHOW_COST)), 0, 0);
    Scene_point(&game->scene, LAMP, 8);
    assert_at_least(Picture_highest(Game_show(game, AF_SHOW_COST)), 0.1);
}

static void a_light_under_a_floor_of_slabs_is_not_tried_above_it(Game *game) {
    World_fill(&game->scene.world, region(-16, -2, -16, 15, -2, 15), BLOCK_SLAB);
    World_fill(&game->scene.world, region(-2, 0, -2, 1, 1, 1), BLOCK_PLASTER);
    AfPoint *point = Scene_point(&game->scene, xyz(0.5, -3.5, 4.5), 10);
    assert_near(Picture_highest(Game_show(game, AF_SHOW_COST)), 0, 0);
    point->position.y = 0.5;
    assert_at_least(Picture_highest(Game_show(game, AF_SHOW_COST)), 0.1);
}

static void walled_away_lights_shade_no_pixel(Game *game) {
    bury_points(game);
    Game_settled(game);
    Game_frame(game);
    assert_int_equal(last_stats(game).pixels_shaded, 0);
}

int test_work(void) {
    const GameTest tests[] = {
        GAME_TEST(still_lights_redraw_no_tile_and_redo_no_list),
        GAME_TEST(a_change_of_colour_rebuilds_nothing),
        GAME_TEST(only_the_beam_that_moves_is_redrawn),
        GAME_TEST(a_point_is_swept_again_only_when_it_changes_block),
        GAME_TEST(an_edit_out_of_every_lights_reach_rebuilds_nothing),
        GAME_TEST(a_type_that_no_block_has_yet_is_defined_for_free),
        GAME_TEST(a_frame_with_no_lights_does_no_work),
        GAME_TEST(lights_out_of_sight_are_not_drawn),
        GAME_TEST(a_small_light_shades_a_small_part_of_the_screen),
        GAME_TEST(a_beam_shades_nothing_beyond_a_floor_that_stops_all_of_it),
        GAME_TEST(walled_away_lights_are_tried_for_no_pixel),
        GAME_TEST(a_light_under_a_floor_of_slabs_is_not_tried_above_it),
        GAME_TEST(walled_away_lights_shade_no_pixel),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
