/* Light through stained glass and water. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

#define TINT_TOLERANCE 0.02

static Vector filter_of(const Game *game, Block block) {
    const AfColor tint = game->scene.world.palette.types[block].tint;
    return xyz(tint.r * tint.r, tint.g * tint.g, tint.b * tint.b);
}

/* This share of each kind of lamp's light must reach the place. */
static void assert_filtered(Game *game, Vector place, Vector share) {
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        const Vector tinted = Game_colorAt(game, Game_show(game, AF_SHOW_LIGHT), place);
        const Vector white = Game_colorAt(game, Reference_light(game).unshadowed, place);
        assert_near(tinted.x / white.x, share.x, TINT_TOLERANCE);
        assert_near(tinted.y / white.y, share.y, TINT_TOLERANCE);
        assert_near(tinted.z / white.z, share.z, TINT_TOLERANCE);
    }
}

static void build_window(Game *game, int32_t first_z, int32_t last_z, Block block) {
    Stage_yard(game);
    Game_resize(game, 160, 90);
    World_fill(&game->scene.world, region(-4, 0, first_z, 4, 4, last_z), block);
}

static void stained_glass_tints_what_is_behind_it(Game *game) {
    build_window(game, 0, 0, BLOCK_RED_GLASS);
    assert_filtered(game, BEHIND, filter_of(game, BLOCK_RED_GLASS));
}

static void what_stands_before_a_pane_is_not_tinted(Game *game) {
    build_window(game, 0, 0, BLOCK_BLUE_PANE);
    Scene_box(&game->scene, xyz(2.5, 0.5, -0.6), xyz(0.7, 0.5, 0.7));
    game->settings.shadow_maps.entity_shadows = false; /* or the box would hide the pane */
    assert_filtered(game, xyz(2.5, 1, -0.3), xyz(1, 1, 1));
    assert_filtered(game, xyz(-1.5, 0, 0.1), xyz(1, 1, 1));
    assert_filtered(game, xyz(-1.5, 0, 0.9), filter_of(game, BLOCK_BLUE_PANE));
}

static void several_panes_multiply(Game *game) {
    build_window(game, -2, -2, BLOCK_YELLOW_GLASS);
    build_window(game, 0, 0, BLOCK_BLUE_PANE);
    assert_filtered(game, BEHIND,
                    product(filter_of(game, BLOCK_YELLOW_GLASS), filter_of(game, BLOCK_BLUE_PANE)));
}

static void two_panes_of_one_colour_tint_twice(Game *game) {
    const Vector once = filter_of(game, BLOCK_RED_GLASS);
    build_window(game, -2, -2, BLOCK_RED_GLASS);
    build_window(game, 0, 0, BLOCK_RED_GLASS);
    assert_filtered(game, BEHIND, product(once, once));
}

static void a_body_of_water_tints_once(Game *game) {
    build_window(game, -2, 3, BLOCK_WATER);
    assert_filtered(game, BEHIND, filter_of(game, BLOCK_WATER));
    assert_filtered(game, xyz(0.5, 0, 5), filter_of(game, BLOCK_WATER));
}

static void a_lamp_under_water_is_tinted_once(Game *game) {
    build_window(game, -7, 3, BLOCK_WATER);
    assert_filtered(game, BEHIND, filter_of(game, BLOCK_WATER));
}

static void glass_does_not_let_light_through_what_is_behind_it(Game *game) {
    build_window(game, -2, -2, BLOCK_RED_GLASS);
    Stage_pillar(game);
    assert_filtered(game, BEHIND, xyz(0, 0, 0));
}

int test_tint(void) {
    const GameTest tests[] = {
        GAME_TEST(stained_glass_tints_what_is_behind_it),
        GAME_TEST(what_stands_before_a_pane_is_not_tinted),
        GAME_TEST(several_panes_multiply),
        GAME_TEST(two_panes_of_one_colour_tint_twice),
        GAME_TEST(a_body_of_water_tints_once),
        GAME_TEST(a_lamp_under_water_is_tinted_once),
        GAME_TEST(glass_does_not_let_light_through_what_is_behind_it),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
