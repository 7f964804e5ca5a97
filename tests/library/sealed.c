/* Lights that are shut in change no pixel outside, with every effect on. */
#include "library/stages.h"
#include "library/subjects.h"
#include "support/suite.h"

#include <stdlib.h>

static void shine_every_way(Scene *scene, Vector place) {
    static const Vector directions[] = {{1, -1, 1}, {-1, 0.2, 1}, {0.1, 1, -0.1}, {0, -0.3, -1}};
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        AfBeam *beam = Scene_beam(scene, place, plus(place, directions[i]));
        beam->outer_angle = 60;
        beam->intensity = 4;
        beam->lens_size = 0.1f;
    }
    Scene_point(scene, place, 16)->intensity = 4;
    Scene_glow(scene, place)->glare = 1;
}

static void assert_dark_outside(Game *game) {
    static const Vector eyes[] = {
        {0.3, 9, 11}, {-7.7, 1.6, 6.2}, {6.5, 7.5, -5.5}, {5.2, 0.4, 0.5}};
    game->settings.dust.amount = 4;
    for (size_t i = 0; i < COUNT_OF(eyes); i++) {
        game->scene.camera = Camera_looking(eyes[i], xyz(0.5, 1.5, 0.5));
        assert_int_equal(pixels_changed(game), 0);
        assert_near(Picture_highest(Game_show(game, AF_SHOW_AIR)), 0, 0);
    }
    /* Sealed-in points are not drawn at all, but for parallel rays. Then their shadows
     * must hold. */
    for (size_t i = 0; i < COUNT_OF(eyes); i += 2) {
        game->scene.camera = Camera_looking(eyes[i], xyz(0.5, 1.5, 0.5));
        game->scene.camera.orthographic_height = 14;
        assert_int_equal(pixels_changed(game), 0);
        assert_true(LightRenderer_stats(game->renderer).points.drawn > 0);
    }
}

static void assert_shines_out_through(Game *game, Region opening) {
    World_fill(&game->scene.world, opening, BLOCK_AIR);
    game->scene.camera = Camera_looking(xyz(9, 8, 3), xyz(0.5, 1.5, 0.5));
    assert_at_least(pixels_changed(game), 100);
}

static void build_room(Game *game) {
    Stage_yard(game);
    World_room(&game->scene.world, region(-2, 0, -2, 2, 2, 2), BLOCK_STONE);
}

static void lights_in_a_room_change_nothing_outside(Game *game) {
    build_room(game);
    World_set(&game->scene.world, 2, 0, 2, BLOCK_TORCH);
    World_set(&game->scene.world, -2, 2, 0, BLOCK_GLOWSTONE);
    shine_every_way(&game->scene, xyz(0.4, 1.3, 0.2));
    assert_dark_outside(game);
    assert_shines_out_through(game, region(3, 1, 0, 3, 1, 0));
}

static void lights_pressed_into_a_rooms_corners_change_nothing_outside(Game *game) {
    build_room(game);
    shine_every_way(&game->scene, xyz(2.98, 0.02, 2.98));
    shine_every_way(&game->scene, xyz(-1.98, 2.98, -1.98));
    assert_dark_outside(game);
    assert_shines_out_through(game, region(3, 0, 2, 3, 0, 2));
}

static void a_roof_of_slabs_holds_light_in(Game *game) {
    build_room(game);
    World_fill(&game->scene.world, region(-3, 3, -3, 3, 3, 3), BLOCK_SLAB);
    shine_every_way(&game->scene, xyz(0.4, 1.3, 0.2));
    assert_dark_outside(game);
    assert_shines_out_through(game, region(0, 3, 0, 0, 3, 0));
}

/* The blocks at one taxicab distance from block (0, 3, 0) share no face. */
static void build_diamond(World *world, int radius) {
    const Region all = region(-radius, 3 - radius, -radius, radius, 3 + radius, radius);
    for (size_t i = 0; i < Region_volume(all); i++) {
        const AfCoord at = Region_block(all, i);
        if (abs(at.x) + abs(at.y - 3) + abs(at.z) == radius) {
            World_set(world, at.x, at.y, at.z, BLOCK_STONE);
        }
    }
}

static void check_diamond(Game *game, int radius) {
    Stage_yard(game);
    build_diamond(&game->scene.world, radius);
    shine_every_way(&game->scene, xyz(0.5, 3.5, 0.5));
    shine_every_way(&game->scene, xyz(0.31, 3.62, 0.77));
    assert_dark_outside(game);
    assert_shines_out_through(game, region(radius, 3, 0, radius, 3, 0));
}

static void six_blocks_that_meet_along_edges_hold_light_in(Game *game) {
    check_diamond(game, 1);
}

static void a_shell_of_blocks_that_meet_along_edges_holds_light_in(Game *game) {
    check_diamond(game, 3);
}

/* Light that skims such a wall finds it thinnest. */
static void a_long_diagonal_passage_holds_light_in(Game *game) {
    World *world = &game->scene.world;
    World_fill(world, region(-12, -1, -12, 12, -1, 12), BLOCK_PLASTER);
    for (int i = -10; i <= 10; i++) {
        World_fill(world, region(i - 2, 0, i, i + 2, 2, i), BLOCK_STONE);
        World_fill(world, region(i - 1, 0, i, i + 1, 1, i),
                   i > -10 && i < 10 ? BLOCK_AIR : BLOCK_STONE);
    }
    shine_every_way(&game->scene, xyz(-7.2, 1.3, -8.4));
    Scene_point(&game->scene, xyz(-9.3, 0.7, -8.6), AF_MAX_POINT_RANGE)->intensity = 50;
    Scene_beam(&game->scene, xyz(9.7, 0.7, 8.6), xyz(0, 1, 0))->intensity = 50;
    assert_dark_outside(game);
    assert_shines_out_through(game, region(-2, 2, -2, 3, 2, 2));
}

int test_sealed(void) {
    const GameTest tests[] = {
        GAME_TEST(lights_in_a_room_change_nothing_outside),
        GAME_TEST(lights_pressed_into_a_rooms_corners_change_nothing_outside),
        GAME_TEST(a_roof_of_slabs_holds_light_in),
        GAME_TEST(six_blocks_that_meet_along_edges_hold_light_in),
        GAME_TEST(a_shell_of_blocks_that_meet_along_edges_holds_light_in),
        GAME_TEST(a_long_diagonal_passage_holds_light_in),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
