/* What each kind of block does to light, and the ways a shadow map goes wrong. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

#include <limits.h>

static void look_closely(Game *game) {
    game->scene.camera = Camera_looking(xyz(1.4, 3.6, 5.2), xyz(0.5, 0, 1.4));
}

/* Returns the fewest pixels that either kind of lamp leaves in shadow. */
static long check_both_lamps(Game *game) {
    long shadowed = LONG_MAX;
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        const Tally tally = assert_matches_reference(game, LampKind_name(kind));
        shadowed = tally.shadowed < shadowed ? tally.shadowed : shadowed;
    }
    return shadowed;
}

static void check_row(Game *game, Block left, Block middle, Block right) {
    Stage_yard(game);
    look_closely(game);
    World_set(&game->scene.world, -1, 0, 0, left);
    World_set(&game->scene.world, 0, 0, 0, middle);
    World_set(&game->scene.world, 1, 0, 0, right);
    assert_at_least(check_both_lamps(game), 1000);
}

static void a_fence_casts_posts_and_rails(Game *game) {
    check_row(game, BLOCK_FENCE, BLOCK_FENCE, BLOCK_FENCE);
}

static void slabs_and_stairs_cast_their_own_shapes(Game *game) {
    check_row(game, BLOCK_SLAB, BLOCK_STAIRS, BLOCK_SLAB);
}

static void light_passes_the_holes_of_leaves_and_doors(Game *game) {
    check_row(game, BLOCK_LEAVES, BLOCK_AIR, BLOCK_DOOR);
}

static void flat_quads_cast_from_both_sides(Game *game) {
    AfBlockType board = game->scene.world.palette.types[BLOCK_LADDER];
    AfQuad plain = *board.quads;
    plain.uv = Palette_tile(TILE_PLASTER);
    board.quads = &plain;
    board.material = AF_MATERIAL_OPAQUE;
    Game_define(game, BLOCK_SPARE, &board);
    check_row(game, BLOCK_LADDER, BLOCK_SPARE, BLOCK_AWNING);
    game->scene.camera = Camera_looking(xyz(1.4, 3.6, -4.2), xyz(0.5, 0, -0.4));
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, kind, xyz(0.4, 3.3, 4.6), xyz(0.5, 0, -1));
        assert_at_least(assert_matches_reference(game, "from the other side").shadowed, 1000);
    }
}

static void plants_cast_nothing(Game *game) {
    Stage_yard(game);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        World_set(&game->scene.world, 0, 0, 0, BLOCK_AIR);
        const Picture *bare = Game_settled(game);
        World_set(&game->scene.world, 0, 0, 0, BLOCK_PLANT);
        assert_int_equal(Picture_countChanged(Game_settled(game), bare), 0);
    }
}

static void blocks_off_the_screen_cast_shadows(Game *game) {
    Stage_pillar(game);
    game->scene.camera = Camera_looking(xyz(0.5, 3, 2.5), xyz(0.5, 0, 5.5));
    assert_at_least(check_both_lamps(game), 1000);
}

static void a_redefined_block_casts_its_new_shadow(Game *game) {
    Stage_yard(game);
    World_set(&game->scene.world, 0, 0, 0, BLOCK_SPARE);
    watch(game, AF_SHOW_LIGHT);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        Game_define(game, BLOCK_SPARE, &game->scene.world.palette.types[BLOCK_STONE]);
        assert_near(light_at(game, BEHIND), 0, 0);
        Game_define(game, BLOCK_SPARE, &game->scene.world.palette.types[BLOCK_PLANT]);
        assert_at_least(Game_brightnessAt(game, Game_play(game, 10), BEHIND), 0.01);
    }
}

/* The light must be what it is when the library takes the same surfaces for thin air. */
static void assert_nothing_is_dimmed(Game *game) {
    const AfBlockType *types = game->scene.world.palette.types;
    assert_ok(AfBlocks_define(game->renderer, BLOCK_PLASTER, &types[BLOCK_AIR]));
    const Picture *unshadowed = Game_show(game, AF_SHOW_LIGHT);
    assert_ok(AfBlocks_define(game->renderer, BLOCK_PLASTER, &types[BLOCK_PLASTER]));
    assert_at_least(Picture_highest(unshadowed), 0.01);
    assert_int_equal(Picture_countDiffering(Game_show(game, AF_SHOW_LIGHT), unshadowed, 1e-5), 0);
}

static void no_surface_shadows_itself_at_any_angle(Game *game) {
    static const double heights[] = {0.03, 0.3, 1.5, 9};
    Stage_yard(game);
    World_fill(&game->scene.world, region(-16, 0, -3, 15, 11, -3), BLOCK_PLASTER);
    for (size_t i = 0; i < LAMP_KINDS * COUNT_OF(heights); i++) {
        const double height = heights[i / LAMP_KINDS];
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, i % LAMP_KINDS, xyz(-7.3, height, height - 2), xyz(3, 0, -2));
        assert_nothing_is_dimmed(game);
    }
}

static void a_skimming_headlight_leaves_no_stripes_and_its_shadow_touches_the_box(Game *game) {
    Stage_yard(game);
    World_set(&game->scene.world, 0, 0, 0, BLOCK_PLASTER);
    Scene_box(&game->scene, xyz(0.5, 0.4, -1.2), xyz(0.4, 0.4, 0.4));
    game->scene.camera = Camera_looking(xyz(3.4, 3, 0.9), xyz(0.6, 0, -0.2));
    Scene_beam(&game->scene, xyz(-14.5, 0.6, -0.2), xyz(0, 0.5, -0.2))->range = 64;
    assert_int_equal(assert_matches_reference(game, "headlight").lit_without_light, 0);
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    assert_near(Game_brightnessAt(game, light, xyz(1.02, 0, 0.5)), 0, 0);
    assert_near(Game_brightnessAt(game, light, xyz(0.92, 0, -1.2)), 0, 0);
}

static void no_light_shows_at_the_foot_of_a_walls_dark_side(Game *game) {
    static const Vector lamps[] = {{0.4, 1.6, -2.3}, {-9.2, 0.3, -14.1}, {0.3, 2.8, -0.1}};
    Stage_yard(game);
    World_fill(&game->scene.world, region(-16, 0, 0, 15, 5, 0), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0.9, 1.7, 3.4), xyz(0.2, 0, 1));
    for (size_t i = 0; i < COUNT_OF(lamps); i++) {
        Scene_lamp(&game->scene, LAMP_POINT, lamps[i], xyz(0, 0, 1));
        Scene_lamp(&game->scene, LAMP_BEAM, lamps[i], xyz(0, 0, 1));
        game->scene.beams[i].outer_angle = AF_MAX_BEAM_ANGLE;
    }
    game->settings.shadow_maps.largest_tile = 512;
    Game_resize(game, 1280, 720);
    assert_near(Picture_highest(Game_show(game, AF_SHOW_LIGHT)), 0, 0);
    assert_int_equal(last_stats(game).beams.drawn, COUNT_OF(lamps));
}

static void a_lamp_with_its_back_to_a_wall_shines(Game *game) {
    Stage_pillar(game);
    World_fill(&game->scene.world, region(-4, 0, -6, 4, 6, -6), BLOCK_PLASTER);
    Scene_beam(&game->scene, xyz(0.4, 3.3, -4.995), AIM);
    assert_at_least(assert_matches_reference(game, "beam").shadowed, 100);
}

static void a_beams_shadow_has_a_filtered_edge(Game *game) {
    Stage_pillar(game);
    Stage_beam(game);
    const Vector edge = {LAMP.x + (1 - LAMP.x) * (2 - LAMP.z) / -LAMP.z, 0, 2};
    game->scene.camera = Camera_looking(plus(edge, xyz(0, 0.4, 0.1)), edge);
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const int row = light->height / 2;
    const double full = Picture_brightness(light, (Pixel){light->width - 1, row});
    int partly_lit = 0;
    for (int x = 0; x < light->width; x++) {
        const double share = Picture_brightness(light, (Pixel){x, row}) / full;
        partly_lit += share > 0.1 && share < 0.9;
    }
    assert_near(Picture_brightness(light, (Pixel){0, row}), 0, 0);
    assert_between(partly_lit, 2, 60);
}

/* The pillar's +x side is just out of the lamp's sight, and its shadow starts early. */
static void a_lit_face_is_lit_right_up_to_its_edge(Game *game) {
    Stage_pillar(game);
    Scene_beam(&game->scene, xyz(-1.5, 3, 14), xyz(0.5, 1, 1));
    game->scene.camera = Camera_looking(xyz(0.9, 1, 2.5), xyz(0.9, 1, 1));
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    for (int row = 0; row < 20; row++) {
        const double y = 0.5 + 0.05 * row;
        const double within = Game_brightnessAt(game, light, xyz(0.8, y, 1));
        assert_at_least(within, 0.1);
        for (int step = 1; step < 8; step++) {
            assert_at_least(Game_brightnessAt(game, light, xyz(1 - 0.01 * step, y, 1)),
                            0.9 * within);
        }
    }
}

int test_shadows(void) {
    const GameTest tests[] = {
        GAME_TEST(a_fence_casts_posts_and_rails),
        GAME_TEST(slabs_and_stairs_cast_their_own_shapes),
        GAME_TEST(light_passes_the_holes_of_leaves_and_doors),
        GAME_TEST(flat_quads_cast_from_both_sides),
        GAME_TEST(plants_cast_nothing),
        GAME_TEST(blocks_off_the_screen_cast_shadows),
        GAME_TEST(a_redefined_block_casts_its_new_shadow),
        GAME_TEST(no_surface_shadows_itself_at_any_angle),
        GAME_TEST(a_lit_face_is_lit_right_up_to_its_edge),
        GAME_TEST(a_skimming_headlight_leaves_no_stripes_and_its_shadow_touches_the_box),
        GAME_TEST(no_light_shows_at_the_foot_of_a_walls_dark_side),
        GAME_TEST(a_lamp_with_its_back_to_a_wall_shines),
        GAME_TEST(a_beams_shadow_has_a_filtered_edge),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
