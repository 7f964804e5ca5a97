/* Light on surfaces, against the ray tracer on seeded scenes. */
#include "library/random_scene.h"
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

static const Block CUBES[] = {BLOCK_STONE, BLOCK_BRICK};
static const Block SHAPES[] = {BLOCK_STONE, BLOCK_SLAB, BLOCK_STAIRS, BLOCK_FENCE, BLOCK_AWNING};
static const Block EVERYTHING[] = {BLOCK_STONE,     BLOCK_SLAB,   BLOCK_FENCE, BLOCK_LEAVES,
                                   BLOCK_DOOR,      BLOCK_LADDER, BLOCK_PLANT, BLOCK_RED_GLASS,
                                   BLOCK_BLUE_PANE, BLOCK_WATER};

static void check_scenes(Game *game, Recipe recipe, LampKind kind, uint64_t first_seed) {
    const uint64_t scenes = 3;
    Tally linear = {0};
    Tally final = {0};
    keep_to_direct_light(game);
    for (uint64_t seed = first_seed; seed < first_seed + scenes; seed++) {
        Scene_randomise(&game->scene, recipe, kind, seed);
        const Picture *unlit = Game_unlit(game);
        const Picture *lit = Game_settled(game);
        const Traced traced = Reference_light(game);
        Tally_addFinal(&final, traced, unlit, lit);
        Tally_addLight(&linear, game, traced, Game_show(game, AF_SHOW_LIGHT));
    }
    assert_at_least(linear.shadowed, 10000);
    Tally_check(&linear, "linear light");
    Tally_check(&final, "8-bit picture");
}

static void beams_match_the_reference_among_cubes(Game *game) {
    check_scenes(game, (Recipe){CUBES, COUNT_OF(CUBES), 0}, LAMP_BEAM, 100);
}

static void points_match_the_reference_among_cubes(Game *game) {
    check_scenes(game, (Recipe){CUBES, COUNT_OF(CUBES), 0}, LAMP_POINT, 200);
}

static void beams_match_the_reference_among_shapes_and_entities(Game *game) {
    check_scenes(game, (Recipe){SHAPES, COUNT_OF(SHAPES), 6}, LAMP_BEAM, 300);
}

static void points_match_the_reference_among_shapes_and_entities(Game *game) {
    check_scenes(game, (Recipe){SHAPES, COUNT_OF(SHAPES), 6}, LAMP_POINT, 400);
}

static void beams_match_the_reference_among_holes_and_glass(Game *game) {
    check_scenes(game, (Recipe){EVERYTHING, COUNT_OF(EVERYTHING), 3}, LAMP_BEAM, 500);
}

static void points_match_the_reference_among_holes_and_glass(Game *game) {
    check_scenes(game, (Recipe){EVERYTHING, COUNT_OF(EVERYTHING), 3}, LAMP_POINT, 600);
}

static void brightness_follows_distance_and_facing(Game *game) {
    World_room(&game->scene.world, region(-6, 0, -6, 5, 5, 12), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0.3, 3.1, 11), xyz(0, 2, 0));
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, kind, xyz(2.2, 1.6, 5.3), xyz(-1, 2, -6));
        const Tally tally = assert_matches_reference(game, LampKind_name(kind));
        assert_at_most(tally.relative_error / (double)tally.lit_measured, 0.005);
    }
}

static void normals_come_right_from_depth(Game *game) {
    Scene_randomise(&game->scene, (Recipe){SHAPES, COUNT_OF(SHAPES), 6}, LAMP_POINT, 700);
    const Picture *expected = Reference_normals(game);
    const Picture *normals = Game_show(game, AF_SHOW_NORMALS);
    int surfaces = 0;
    int wrong = 0;
    for (int i = 0; i < Picture_size(normals); i++) {
        const Pixel pixel = Picture_pixel(normals, i);
        if (Picture_brightness(expected, pixel) > 0) {
            surfaces++;
            wrong += length_of(minus(Picture_color(normals, pixel),
                                     Picture_color(expected, pixel))) > 0.05;
        }
    }
    /* A face that is one pixel wide has no slope to read. */
    assert_at_most(wrong, 0.02 * surfaces);
}

int test_accuracy(void) {
    const GameTest tests[] = {
        GAME_TEST(beams_match_the_reference_among_cubes),
        GAME_TEST(points_match_the_reference_among_cubes),
        GAME_TEST(beams_match_the_reference_among_shapes_and_entities),
        GAME_TEST(points_match_the_reference_among_shapes_and_entities),
        GAME_TEST(beams_match_the_reference_among_holes_and_glass),
        GAME_TEST(points_match_the_reference_among_holes_and_glass),
        GAME_TEST(brightness_follows_distance_and_facing),
        GAME_TEST(normals_come_right_from_depth),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
