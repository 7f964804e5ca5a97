/* What a game can ask about a place, and how the air follows the answer. */
#include "library/random_scene.h"
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/tracer.h"
#include "support/random.h"
#include "support/suite.h"

static const Region BARN = {{-5, 0, -6}, {5, 4, 6}};

static float enclosure_now(Game *game, Vector place) {
    LightRenderer_worldChanged(game->renderer);
    return AfEnclosure_at(game->renderer, place);
}

static void enclosure_runs_from_a_field_to_a_closed_room(Game *game) {
    const Vector place = {0.5, 1.5, 0.5};
    Stage_yard(game);
    assert_near(enclosure_now(game, place), 0, 0.01);
    World_room(&game->scene.world, BARN, BLOCK_STONE);
    assert_near(enclosure_now(game, place), 1, 0.01);
    World_fill(&game->scene.world, region(-6, 5, -7, 6, 5, 7), BLOCK_AIR);
    assert_between(enclosure_now(game, place), 0.1, 0.9);
}

/* A lamp in a field, and a camera that sees only air which a barn round both would not hide. */
static void watch_the_air(Game *game, LampKind kind) {
    Scene *scene = &game->scene;
    World_reset(&scene->world);
    Scene_removeLights(scene);
    Scene_lamp(scene, kind, xyz(-2.5, 2.5, 0.5), xyz(0, 2.5, 0.5));
    scene->beams[0].range = scene->points[0].range = 2.4f;
    scene->camera = Camera_looking(xyz(-1, 2.5, 5), xyz(-2, 2.5, 0));
    Game_resize(game, 48, 27);
    game->settings.dust.amount = 0;
    watch(game, AF_SHOW_AIR);
}

static void raise_barn(Game *game) {
    World_room(&game->scene.world, BARN, BLOCK_STONE);
    LightRenderer_boxChanged(game->renderer, (AfCoord){-6, -1, -7}, (AfCoord){6, 5, 7});
}

static void a_barn_is_hazier_than_a_field(Game *game) {
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        watch_the_air(game, kind);
        const double field = Picture_average(Game_settled(game));
        raise_barn(game);
        assert_between(Picture_average(Game_settled(game)) / field, 1.5, 10);
    }
}

/* How far the air has gone from a field's to a barn's, a second after the barn went up. */
static double eased_share(Game *game, int frames_a_second) {
    watch_the_air(game, LAMP_BEAM);
    game->settings.enclosure.easing_seconds = 1;
    game->frame_seconds = 1.0 / frames_a_second;
    const double field = Picture_average(Game_settled(game));
    Game_frame(game);
    raise_barn(game);
    const double eased = Picture_average(Game_play(game, frames_a_second));
    return (eased - field) / (Picture_average(Game_settled(game)) - field);
}

static void the_air_eases_alike_at_any_frame_rate(Game *game) {
    assert_near(eased_share(game, 15), 1 - exp(-1), 0.05);
    assert_near(eased_share(game, 120), 1 - exp(-1), 0.05);
}

static void the_skyline_is_above_the_highest_block_that_keeps_daylight_out(Game *game) {
    World *world = &game->scene.world;
    Stage_pillar(game);
    World_set(world, -3, 20, 2, BLOCK_SLAB);
    World_set(world, 4, 6, -9, BLOCK_LEAVES);
    World_set(world, 4, 7, -9, BLOCK_RED_GLASS);
    assert_int_equal(AfSkyline_height(game->renderer, 0, 0), 2);
    assert_int_equal(AfSkyline_height(game->renderer, -3, 2), 21);
    assert_int_equal(AfSkyline_height(game->renderer, 4, -9), 0);
    assert_near(AfSkyline_height(game->renderer, 40, 40), Game_desc(game).blocks.min_y, 0);
    Game_edit(game, 0, 1, 0, BLOCK_AIR);
    assert_int_equal(AfSkyline_height(game->renderer, 0, 0), 1);
}

static void two_places_see_each_other_when_the_reference_says_so(Game *game) {
    static const Block blocks[] = {BLOCK_STONE,  BLOCK_STAIRS, BLOCK_FENCE,
                                   BLOCK_LEAVES, BLOCK_DOOR,   BLOCK_LADDER,
                                   BLOCK_AWNING, BLOCK_PLANT,  BLOCK_RED_GLASS};
    const int pairs = 2000;
    Random random = {3};
    Scene_randomise(&game->scene, (Recipe){blocks, COUNT_OF(blocks), 0}, LAMP_POINT, 800);
    int seen = 0;
    int wrong = 0;
    for (int i = 0; i < pairs; i++) {
        const Vector from = game->scene.points[i % 3].position;
        const double x = Random_between(&random, -10, 10);
        const Vector to = {x, 0.37, Random_between(&random, -10, 10)};
        const bool expected = Tracer_transmit(&game->scene, from, to, (Exemptions){0}).x > 0;
        seen += expected;
        wrong += AfSolids_canSee(game->renderer, from, to) != expected;
    }
    assert_between(seen, 0.2 * pairs, 0.9 * pairs);
    assert_at_most(wrong, 0.002 * pairs);
}

static void sight_ends_at_an_unloaded_section_and_at_its_limit(Game *game) {
    const Vector from = {-8.5, 4.5, 4.5};
    game->scene.world.has_unloaded = true;
    game->scene.world.unloaded = region(0, 0, 0, 0, 0, 0);
    assert_false(AfSolids_canSee(game->renderer, from, xyz(24, 4, 4)));
    assert_true(AfSolids_canSee(game->renderer, from, xyz(-500, 4, 4)));
    assert_false(AfSolids_canSee(game->renderer, from, xyz(-10 - AF_MAX_SIGHT_DISTANCE, 4, 4)));
}

int test_surroundings(void) {
    const GameTest tests[] = {
        GAME_TEST(enclosure_runs_from_a_field_to_a_closed_room),
        GAME_TEST(a_barn_is_hazier_than_a_field),
        GAME_TEST(the_air_eases_alike_at_any_frame_rate),
        GAME_TEST(the_skyline_is_above_the_highest_block_that_keeps_daylight_out),
        GAME_TEST(two_places_see_each_other_when_the_reference_says_so),
        GAME_TEST(sight_ends_at_an_unloaded_section_and_at_its_limit),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
