/* The game's own lamps, and what casts shadows from them. */
#include "games/habits.h"
#include "reference/comparison.h"
#include "support/suite.h"

static const Region HALL = {{-7, 0, -5}, {7, 4, 7}};
/* Both are as many steps from the lamp. A pillar hides the first. */
static const Vector SHADED = {0.5, 1.5, -5}, REACHED = {2.5, 1.5, -5};

static void build_hall(Game *game, float daylight) {
    Game_resize(game, 192, 108);
    World_room(&game->scene.world, HALL, BLOCK_PLASTER);
    World_fill(&game->scene.world, region(0, 0, -2, 0, 4, -2), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(5, 2.2, 2), xyz(0.5, 1.5, -5));
    draw_with_daylight(game, daylight);
    flood_lamp(game, HALL, (AfCoord){0, 1, 1}, BLOCK_GLOWSTONE);
}

static void give_levels(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill_levels = World_fillLevels;
    Game_restart(game, &desc);
    game->view.lightmap = &game->scene.world.lightmap[0][0];
}

static void assert_casts(Game *game, double deepest_ratio) {
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = played(game);
    const Vector shaded = Game_colorAt(game, lit, SHADED);
    const Vector reached = Game_colorAt(game, lit, REACHED);
    assert_near(Game_brightnessAt(game, unlit, SHADED), Game_brightnessAt(game, unlit, REACHED), 0);
    assert_between(shaded.x / reached.x, 0.4, deepest_ratio);
    assert_at_most(shaded.z, reached.z + BYTE_STEP);
    assert_between(reached.x / Game_colorAt(game, unlit, REACHED).x, 0.9, 2);
}

static void a_lamp_whose_light_is_flooded_casts_a_plain_shadow(Game *game) {
    build_hall(game, 0.15f);
    assert_casts(game, 0.7);
    give_levels(game);
    assert_casts(game, 0.7);
}

static void in_a_bright_room_its_shadow_is_darker_than_the_wall(Game *game) {
    build_hall(game, 0.7f);
    assert_casts(game, 0.92);
    withhold_type(game, BLOCK_PLASTER);
    assert_casts(game, 0.92);
}

/* Right behind a wide wall, no part of the lamp's block can be seen. */
static void the_depth_of_a_shadow_has_no_bright_core(Game *game) {
    build_hall(game, 0.15f);
    World_fill(&game->scene.world, region(-1, 0, -2, 1, 4, -2), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(6, 2.2, -2), xyz(0.5, 1.5, -5));
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = played(game);
    for (int x = -1; x <= 2; x++) {
        const Vector place = {x + 0.3, 1.5, -5};
        assert_at_most(Game_brightnessAt(game, lit, place) / Game_brightnessAt(game, unlit, place),
                       0.85);
    }
}

static void a_lamp_takes_nothing_from_beyond_the_walls_that_hold_its_light(Game *game) {
    build_hall(game, 0.5f);
    Game_clearAir(game);
    game->scene.camera = Camera_looking(xyz(3, 12, 6), xyz(0, 5, 0));
    World_fill(&game->scene.world, region(-7, 0, 8, 7, 1, 8), BLOCK_SLAB);
    const AfRect roof = patch_at(game, xyz(0.5, 6, 1.5), 12);
    assert_near(Picture_mean(played(game), roof), Picture_mean(Game_unlit(game), roof), 0.001);
}

static void a_lamp_is_not_dimmed_by_its_own_shade(Game *game) {
    build_hall(game, 0.15f);
    game->scene.camera.target = xyz(0.5, 1.5, 1.5);
    const Vector face = {1, 1.5, 1.5};
    assert_at_least(Game_brightnessAt(game, played(game), face),
                    Game_brightnessAt(game, Game_unlit(game), face));
}

static void a_pool_that_is_flush_with_the_ground_lights_a_pillar_to_its_foot(Game *game) {
    World *world = &game->scene.world;
    AfBlockType liquid = world->palette.types[BLOCK_LAVA];
    liquid.shape = AF_SHAPE_AIR;
    Game_define(game, BLOCK_LAVA, &liquid);
    World_fill(world, region(-9, -2, -9, 9, -1, 9), BLOCK_PLASTER);
    World_fill(world, region(0, -1, 0, 3, -1, 3), BLOCK_LAVA);
    World_fill(world, region(1, 0, -3, 1, 3, -3), BLOCK_PLASTER);
    watch(game, AF_SHOW_LIGHT);
    const Picture *light = played(game);
    assert_at_least(Game_colorAt(game, light, xyz(1.5, 0.1, -2)).x,
                    Game_colorAt(game, light, xyz(1.5, 2, -2)).x);
}

static void a_lamp_that_is_flush_with_the_ceiling_lights_the_walls_with_no_edge(Game *game) {
    World_room(&game->scene.world, region(-5, 1, -5, 5, 4, 5), BLOCK_PLASTER);
    World_set(&game->scene.world, 0, 5, 0, BLOCK_GLOWSTONE);
    game->scene.camera = Camera_looking(xyz(-4, 2.6, 0.5), xyz(6, 2.6, 0.5));
    watch(game, AF_SHOW_LIGHT);
    const Picture *light = played(game);
    for (int tenths = 12; tenths < 50; tenths += 4) {
        assert_at_least(Game_colorAt(game, light, xyz(6, tenths / 10.0, 0.5)).x, 40 * BYTE_STEP);
    }
}

static void such_a_lamp_stays_dark_under_a_slab(Game *game) {
    World_fill(&game->scene.world, region(-9, -2, -9, 9, -1, 9), BLOCK_PLASTER);
    World_set(&game->scene.world, 0, -1, 0, BLOCK_GLOWSTONE);
    World_set(&game->scene.world, 0, 0, 0, BLOCK_SLAB);
    World_fill(&game->scene.world, region(-3, 0, -3, 3, 3, -3), BLOCK_PLASTER);
    watch(game, AF_SHOW_LIGHT);
    assert_near(Picture_highest(played(game)), 0, 0);
}

static void add_mob(Scene *scene, Vector feet, uint32_t entity) {
    static const Vector parts[][2] = {
        {{0, 1.75, 0}, {0.25, 0.25, 0.25}},          {{0, 1.125, 0}, {0.25, 0.375, 0.125}},
        {{-0.375, 1.125, 0}, {0.125, 0.375, 0.125}}, {{0.375, 1.125, 0}, {0.125, 0.375, 0.125}},
        {{-0.125, 0.375, 0}, {0.12, 0.375, 0.125}},  {{0.125, 0.375, 0}, {0.12, 0.375, 0.125}}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Scene_box(scene, plus(feet, parts[i][0]), parts[i][1])->entity = entity;
    }
}

static void three_dozen_mobs_all_cast_shadows_from_one_point(Game *game) {
    Stage_yard(game);
    game->scene.camera = Camera_looking(xyz(0.3, 15, 5), xyz(0, 0, 0));
    for (uint32_t mob = 0; mob < 36; mob++) {
        const double distance = 3 + 0.12 * mob;
        add_mob(&game->scene, xyz(distance * cos(2.4 * mob), 0, distance * sin(2.4 * mob)),
                mob + 1);
    }
    Scene_point(&game->scene, xyz(0.4, 3.3, 0.3), 16);
    assert_at_least(assert_matches_reference(game, "mobs").shadowed, 3000);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_lamp_whose_light_is_flooded_casts_a_plain_shadow),
        GAME_TEST(in_a_bright_room_its_shadow_is_darker_than_the_wall),
        GAME_TEST(the_depth_of_a_shadow_has_no_bright_core),
        GAME_TEST(a_lamp_takes_nothing_from_beyond_the_walls_that_hold_its_light),
        GAME_TEST(a_lamp_is_not_dimmed_by_its_own_shade),
        GAME_TEST(a_pool_that_is_flush_with_the_ground_lights_a_pillar_to_its_foot),
        GAME_TEST(a_lamp_that_is_flush_with_the_ceiling_lights_the_walls_with_no_edge),
        GAME_TEST(such_a_lamp_stays_dark_under_a_slab),
        GAME_TEST(three_dozen_mobs_all_cast_shadows_from_one_point),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
