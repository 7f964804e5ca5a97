/* A little of everything, in pictures small enough for the slowest rasteriser. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

static void both_kinds_of_lamp_match_the_reference(Game *game) {
    Stage_pillar(game);
    World_set(&game->scene.world, -2, 0, 0, BLOCK_SLAB);
    World_set(&game->scene.world, 2, 0, 0, BLOCK_RED_GLASS);
    game->scene.camera = Camera_looking(xyz(0.9, 4, 6), AIM);
    game->settings.shadow_maps.largest_tile = 512;
    Game_resize(game, 80, 45);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        assert_at_least(assert_matches_reference(game, LampKind_name(kind)).shadowed, 100);
    }
}

static void every_effect_draws_alike_in_place_and_by_copy(Game *game) {
    Stage_fair(game);
    game->settings.shadow_maps.largest_tile = 512;
    Game_resize(game, 48, 27);
    const Picture *in_place = Game_settled(game);
    game->settings.light_pass.in_place = false;
    assert_at_most(Picture_largestStep(Game_settled(game), in_place), 1);
    assert_at_least(Picture_countChanged(in_place, Game_unlit(game)), 200);
}

int test_small(void) {
    const GameTest tests[] = {
        GAME_TEST(both_kinds_of_lamp_match_the_reference),
        GAME_TEST(every_effect_draws_alike_in_place_and_by_copy),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
