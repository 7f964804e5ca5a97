/* LightRenderer_lightAt. */
#include "guest/tools/spy.h"
#include "library/stages.h"
#include "reference/lighting.h"
#include "support/random.h"
#include "support/suite.h"

#include <stdlib.h>

#define ERROR_ALLOWED 0.05
#define PLACES 400

typedef struct Sums {
    double error, light, unshadowed;
} Sums;

static Vector ask(Game *game, Vector place, const Vector *normal, uint32_t entity) {
    const AfVec3 facing = normal ? narrowed(*normal) : (AfVec3){0};
    const AfColor light = LightRenderer_lightAt(
        game->renderer, World_position(&game->scene.world, place), normal ? &facing : NULL, entity);
    return xyz(light.r, light.g, light.b);
}

static double total(Vector color) {
    return fabs(color.x) + fabs(color.y) + fabs(color.z);
}

static void compare(Sums *sums, Game *game, const Lamps *lamps, Vector place,
                    const Vector *normal) {
    const Received expected = Lamps_lightAt(lamps, place, normal);
    sums->error += total(minus(ask(game, place, normal, 0), expected.light));
    sums->light += total(expected.light);
    sums->unshadowed += total(expected.unshadowed);
}

/* At places in the air behind the obstacles, and on the surfaces below those. */
static void check_against_reference(Game *game, const char *label) {
    Game_settled(game);
    Lamps *lamps = Lamps_of(&game->scene);
    Random random = {8};
    Sums sums = {0};
    for (int i = 0; i < PLACES; i++) {
        Vector place;
        place.x = Random_between(&random, -5, 6);
        place.y = Random_between(&random, 0, 1.5);
        place.z = Random_between(&random, 1, 4);
        compare(&sums, game, lamps, place, NULL);
        const Hit ground = Tracer_see(&game->scene, (Ray){place, normalized(xyz(0.1, -1, 0.1))});
        compare(&sums, game, lamps, ground.place, &ground.normal);
    }
    free(lamps);
    print_message("%s: off by %.2f%%, with %.0f%% of the light stopped\n", label,
                  100 * sums.error / sums.light, 100 - 100 * sums.light / sums.unshadowed);
    assert_between(sums.light / sums.unshadowed, 0.1, 0.9);
    assert_at_most(sums.error / sums.light, ERROR_ALLOWED);
}

/* The pictures are of no interest. */
static void draw_little(Game *game) {
    Game_clearAir(game);
    Game_resize(game, 32, 18);
    game->settings.bounce.strength = 0;
}

static void build_obstacles(Game *game) {
    static const Block row[] = {BLOCK_FENCE,     BLOCK_LEAVES, BLOCK_DOOR,
                                BLOCK_RED_GLASS, BLOCK_STONE,  BLOCK_BLUE_PANE,
                                BLOCK_STAIRS,    BLOCK_LADDER, BLOCK_AWNING};
    draw_little(game);
    Stage_yard(game);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(row); i++) {
        World_fill(&game->scene.world, region(i - 4, 0, 0, i - 4, 1, 0), row[i]);
    }
    World_set(&game->scene.world, -1, 1, -1, BLOCK_YELLOW_GLASS);
    AfEntityBox *box = Scene_box(&game->scene, xyz(1.6, 1.6, -1.6), xyz(0.5, 0.9, 0.2));
    box->rotation[1] = 0.6f;
    box->rotation[3] = 0.8f;
}

static void beams_and_points_match_the_reference(Game *game) {
    build_obstacles(game);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        check_against_reference(game, LampKind_name(kind));
    }
}

static void wide_lamps_match_the_reference(Game *game) {
    build_obstacles(game);
    Stage_beam(game)->radius = 0.6f;
    Scene_point(&game->scene, xyz(-2.2, 0.5, -3.1), 14)->radius = 0.8f;
    check_against_reference(game, "wide lamps");
}

static void cookies_and_paired_lamps_match_the_reference(Game *game) {
    static const uint8_t pixels[] = {255, 90, 0,   255, 0,   255, 90,  255,
                                     90,  0,  255, 255, 255, 255, 255, 99};
    build_obstacles(game);
    Game_defineCookie(game, 7, (Cookie){pixels, 2, 2});
    AfBeam *beam = Stage_beam(game);
    beam->cookie = 7;
    beam->up = (AfVec3){1, 1, 0};
    beam->lamp_count = 2;
    beam->lamps[1] = (AfVec3){1.2f, 0, 0};
    check_against_reference(game, "cookies");
}

static void lines_match_the_reference(Game *game) {
    build_obstacles(game);
    Scene_line(&game->scene, xyz(-3.3, 2.2, -3.1), xyz(3.8, -0.6, -2.7), 12)->color.g = 0.3f;
    check_against_reference(game, "lines");
}

static void it_is_as_right_far_from_the_origin_and_on_a_shifted_grid(Game *game) {
    game->scene.world.shift = (AfCoord){29000001, 70, -29000003};
    game->scene.world.grid_offset = (AfVec3){-0.5f, -0.5f, -0.5f};
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    build_obstacles(game);
    Stage_beam(game);
    Scene_point(&game->scene, xyz(-2.2, 1.5, -3.1), 14);
    check_against_reference(game, "far away");
}

static void it_agrees_with_the_picture_about_blocks_that_emit(Game *game) {
    Stage_pillar(game);
    World_set(&game->scene.world, 0, 0, -3, BLOCK_TORCH);
    World_set(&game->scene.world, -3, 1, -2, BLOCK_GLOWSTONE);
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const Pixel pixel = Game_pixel(game, BEFORE);
    const Hit hit = Reference_see(&game->scene, light, pixel);
    const Vector shown = Picture_color(light, pixel);
    assert_at_least(total(shown), 0.1);
    assert_at_most(total(minus(ask(game, hit.place, &hit.normal, 0), shown)) / total(shown), 0.01);
}

static void an_entity_does_not_shadow_itself_nor_a_holder_its_lamp(Game *game) {
    const Vector chest = {0.5, 1, 1};
    draw_little(game);
    Stage_lamp(game, LAMP_POINT);
    Game_settled(game);
    const double open = total(ask(game, chest, NULL, 0));
    const uint32_t entity = Scene_box(&game->scene, chest, xyz(0.3, 0.9, 0.3))->entity;
    Game_frame(game);
    assert_at_least(open, 0.1);
    assert_near(total(ask(game, chest, NULL, entity + 1)), 0, 0);
    assert_near(total(ask(game, chest, NULL, entity)), open, 0);
    game->scene.points[0].holder = entity;
    Game_frame(game);
    assert_near(total(ask(game, chest, NULL, 0)), open, 0);
}

static void it_counts_lights_that_are_out_of_sight_and_sees_edits_at_once(Game *game) {
    const Vector place = {40.5, 1.5, 50.5};
    draw_little(game);
    Scene_point(&game->scene, xyz(44.5, 1.5, 50.5), 10);
    Game_settled(game);
    assert_at_least(total(ask(game, place, NULL, 0)), 0.1);
    Game_edit(game, 42, 1, 50, BLOCK_STONE);
    assert_near(total(ask(game, place, NULL, 0)), 0, 0);
}

static void it_answers_for_the_last_frame_until_this_one_has_a_view(Game *game) {
    draw_little(game);
    AfPoint *point = Scene_point(&game->scene, LAMP, 20);
    Game_settled(game);
    const double before = total(ask(game, AIM, NULL, 0));
    point->intensity = 2;
    Game_beginFrame(game);
    Game_drawLevel(game);
    assert_near(total(ask(game, AIM, NULL, 0)) / before, 1, 0);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    assert_near(total(ask(game, AIM, NULL, 0)) / before, 2, 1e-5);
    Game_endFrame(game);
    assert_near(total(ask(game, AIM, NULL, 0)) / before, 2, 1e-5);
}

static void a_place_at_the_lamp_itself_gets_a_finite_answer(Game *game) {
    const Vector up = {0, 1, 0};
    draw_little(game);
    Stage_beam(game)->radius = 0.3f;
    Scene_point(&game->scene, LAMP, 10)->radius = 0.3f;
    Game_settled(game);
    assert_between(total(ask(game, LAMP, NULL, 0)), 1, 100);
    assert_between(total(ask(game, LAMP, &up, 0)), 0, 100);
}

static void a_bad_question_gets_black(Game *game) {
    const Vector nowhere = {0, 0, 0};
    draw_little(game);
    Stage_lamp(game, LAMP_POINT);
    Game_settled(game);
    assert_near(total(ask(game, xyz(NAN, 0, 0), NULL, 0)), 0, 0);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "place");
    assert_near(total(ask(game, AIM, &nowhere, 0)), 0, 0);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "normal");
    assert_near(LightRenderer_lightAt(NULL, AIM, NULL, 0).r, 0, 0);
}

static void it_makes_no_gl_call(Game *game) {
    static const uint8_t red[] = {255, 0, 0, 255};
    LightRendererDesc desc = Game_desc(game);
    desc.gl_loader = Spy_loader(SPY_WITH_EXTENSIONS);
    Game_restart(game, &desc);
    build_obstacles(game);
    Stage_beam(game)->cookie = 1;
    Scene_point(&game->scene, LAMP, 20)->radius = 0.3f;
    Game_settled(game);
    assert_at_least(Spy_count("gl*"), 1);
    Spy_forget();
    Game_defineCookie(game, 1, (Cookie){red, 1, 1});
    LightRenderer_worldChanged(game->renderer);
    assert_at_least(total(ask(game, BEFORE, NULL, 0)), 0.1);
    Spy_expectNone("gl*");
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(beams_and_points_match_the_reference),
        GAME_TEST(wide_lamps_match_the_reference),
        GAME_TEST(cookies_and_paired_lamps_match_the_reference),
        GAME_TEST(lines_match_the_reference),
        GAME_TEST(it_agrees_with_the_picture_about_blocks_that_emit),
        GAME_TEST(an_entity_does_not_shadow_itself_nor_a_holder_its_lamp),
        GAME_TEST(it_counts_lights_that_are_out_of_sight_and_sees_edits_at_once),
        GAME_TEST(it_answers_for_the_last_frame_until_this_one_has_a_view),
        GAME_TEST(a_place_at_the_lamp_itself_gets_a_finite_answer),
        GAME_TEST(a_bad_question_gets_black),
        GAME_TEST(it_makes_no_gl_call),
        GAME_TEST(it_is_as_right_far_from_the_origin_and_on_a_shifted_grid),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
