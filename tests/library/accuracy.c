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

/* The floor and the ceiling both fill much of the picture. */
static void enter_room(Game *game) {
    World_room(&game->scene.world, region(-6, 0, -6, 5, 7, 12), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0.3, 4.1, 12), xyz(0, 4, 0));
}

static void boxes_over_under_and_beside_a_point_all_cast(Game *game) {
    const Vector lamp = xyz(0.4, 4.2, 1.3);
    enter_room(game);
    Scene_point(&game->scene, lamp, 20);
    for (int i = 0; i < 10; i++) {
        const double height = 0.42 * i - 1.9;
        const double away = 2.4 - 0.8 * fabs(height);
        Scene_box(&game->scene, plus(lamp, xyz(away * cos(2.4 * i), height, away * sin(2.4 * i))),
                  xyz(0.4, 0.2, 0.4));
    }
    assert_at_least(assert_matches_reference(game, "boxes all round").shadowed, 2000);
}

static void check_shadow_of(Game *game, AfBlockType type, const char *name) {
    Game_define(game, BLOCK_SPARE, &type);
    enter_room(game);
    World_fill(&game->scene.world, region(0, 4, 0, 0, 4, 0), BLOCK_SPARE);
    Scene_point(&game->scene, xyz(0.4, 4.3, 1.7), 20);
    game->scene.camera = Camera_looking(xyz(3.3, 4.1, 1.5), xyz(0, 4, -6));
    assert_at_least(assert_matches_reference(game, name).shadowed, 2000);
}

static void light_through_a_hole_in_one_quad_is_stopped_by_another(Game *game) {
    const AfUvRect leaves = Palette_tile(TILE_LEAVES);
    const AfQuad crossed[] = {{{0, 1, 0}, {1, 0, 1}, {0, -1, 0}, leaves},
                              {{0, 1, 1}, {1, 0, -1}, {0, -1, 0}, Palette_tile(TILE_DOOR)}};
    AfBlockType type = game->scene.world.palette.types[BLOCK_LADDER];
    type.quads = crossed;
    type.part_count = COUNT_OF(crossed);
    check_shadow_of(game, type, "crossed quads");
}

static void light_through_a_hole_in_one_box_is_stopped_by_another(Game *game) {
    const AfBox sheets[] = {{{0, 0, 0}, {1, 1, 0.125f}}, {{0, 0, 0.75f}, {1, 1, 0.875f}}};
    AfBlockType type = game->scene.world.palette.types[BLOCK_LEAVES];
    type.shape = AF_SHAPE_BOXES;
    type.boxes = sheets;
    type.part_count = COUNT_OF(sheets);
    check_shadow_of(game, type, "two sheets");
}

static void every_point_on_a_long_list_adds_its_light(Game *game) {
    enter_room(game);
    Game_resize(game, 80, 45);
    for (int i = 0; i < 67; i++) {
        const Vector place = xyz(4 * cos(2.4 * i), 1.5 + 0.07 * i, 3 + 4 * sin(2.4 * i));
        Scene_point(&game->scene, place, 24)->intensity = 0.01f;
    }
    const Tally tally = assert_matches_reference(game, "67 points");
    assert_at_most(tally.relative_error / (double)tally.lit_measured, 0.005);
}

/* In percent of the surfaces: all that are wrong, and those of them that look along an axis. */
typedef struct WrongNormals {
    double of_all, along_axes;
} WrongNormals;

static WrongNormals find_wrong_normals(Game *game) {
    const Picture *expected = Reference_normals(game);
    const Picture *normals = Game_show(game, AF_SHOW_NORMALS);
    int surfaces = 0;
    int wrong = 0;
    int wrong_along_axes = 0;
    for (int i = 0; i < Picture_size(normals); i++) {
        const Pixel pixel = Picture_pixel(normals, i);
        const Vector truth = Picture_color(expected, pixel);
        if (Picture_brightness(expected, pixel) > 0) {
            const bool is_wrong = length_of(minus(Picture_color(normals, pixel), truth)) > 0.05;
            surfaces++;
            wrong += is_wrong;
            wrong_along_axes +=
                is_wrong && (truth.x == 0.5) + (truth.y == 0.5) + (truth.z == 0.5) == 2;
        }
    }
    return (WrongNormals){100.0 * wrong / surfaces, 100.0 * wrong_along_axes / surfaces};
}

/* A face that is one pixel wide has no slope to read, and only a block's can be told without. */
static void normals_come_right_from_depth(Game *game) {
    for (uint64_t seed = 700; seed < 705; seed++) {
        Scene_randomise(&game->scene, (Recipe){SHAPES, COUNT_OF(SHAPES), 6}, LAMP_POINT, seed);
        const WrongNormals wrong = find_wrong_normals(game);
        print_message("%.2f%% wrong, %.2f%% along axes\n", wrong.of_all, wrong.along_axes);
        assert_at_most(wrong.of_all, 1.0);
        assert_at_most(wrong.along_axes, 0.25);
    }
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
        GAME_TEST(boxes_over_under_and_beside_a_point_all_cast),
        GAME_TEST(light_through_a_hole_in_one_quad_is_stopped_by_another),
        GAME_TEST(light_through_a_hole_in_one_box_is_stopped_by_another),
        GAME_TEST(every_point_on_a_long_list_adds_its_light),
        GAME_TEST(normals_come_right_from_depth),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
