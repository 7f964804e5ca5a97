/* The sun: its shadows, what it does to the picture, and its shafts. */
#include "effects/huts.h"
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "support/suite.h"

/* Each throws the shadow of the yard's pillar toward the camera, over IN_SHADE. */
static const AfVec3 HIGH_SUN = {0.13f, 0.8f, -0.55f};
static const AfVec3 LOW_SUN = {0.21f, 0.2f, -0.9f};
static const Vector IN_SHADE = {0.4, 0, 1.6};
static const AfVec3 SETTING_SUN = {-1, 0.03f, 0.02f};
static const AfColor DAYLIGHT = {1, 1, 1};

static void shine(Game *game, AfVec3 direction) {
    game->scene.sun = AfSun_defaults();
    game->scene.sun.direction = direction;
    game->scene.sun.color = (AfColor){1, 1, 1};
    game->view.ambient = DAYLIGHT;
}

static double sun_at(Game *game, Vector place) {
    return Game_brightnessAt(game, Game_show(game, AF_SHOW_SUN), place);
}

static Tally check_shadows(Game *game, const char *label) {
    Tally tally = {0};
    const Picture *sun = Game_show(game, AF_SHOW_SUN);
    Tally_addLight(&tally, game, Surfaces_sun(game, 1), sun);
    Tally_check(&tally, label);
    return tally;
}

static void build_things(Game *game) {
    static const Block row[] = {BLOCK_FENCE, BLOCK_STAIRS, BLOCK_LEAVES,
                                BLOCK_SLAB,  BLOCK_DOOR,   BLOCK_AWNING};
    World *world = &game->scene.world;
    Stage_pillar(game);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(row); i++) {
        World_set(world, 2 * i - 5, 0, 2, row[i]);
    }
    World_fill(world, region(-6, 3, -4, -3, 3, -2), BLOCK_STONE);
    World_fill(world, region(3, 0, -3, 5, 3, -3), BLOCK_BRICK);
    game->scene.camera = Camera_looking(xyz(1.3, 5, 7.5), xyz(0, 0, 1));
}

static void shadows_match_the_reference(Game *game) {
    build_things(game);
    shine(game, HIGH_SUN);
    assert_at_least(check_shadows(game, "high").shadowed, 1000);
    shine(game, (AfVec3){0, 3, 0});
    check_shadows(game, "overhead");
}

static void long_shadows_match_the_reference(Game *game) {
    build_things(game);
    shine(game, LOW_SUN);
    assert_at_least(check_shadows(game, "low").shadowed, 1000);
}

static void shadows_match_the_reference_far_from_the_camera_and_the_origin(Game *game) {
    game->scene.world.shift = (AfCoord){29000001, 70, -29000003};
    build_things(game);
    World_floor(&game->scene.world, 60);
    for (int32_t z = -50; z < 0; z += 12) {
        World_fill(&game->scene.world, region(z / 2, 0, z, z / 2 + 4, 9, z + 1), BLOCK_STONE);
    }
    game->scene.camera = Camera_looking(xyz(9, 22, 30), xyz(-6, 0, -12));
    shine(game, (AfVec3){-0.6f, 0.5f, -0.4f});
    assert_at_least(check_shadows(game, "far").shadowed, 1000);
}

static void glass_tints_it(Game *game) {
    World *world = &game->scene.world;
    Stage_yard(game);
    World_fill(world, region(-4, 0, 0, -1, 3, 0), BLOCK_RED_GLASS);
    World_fill(world, region(1, 0, 0, 4, 3, 0), BLOCK_BLUE_PANE);
    World_fill(world, region(-2, 5, -3, 2, 5, -2), BLOCK_YELLOW_GLASS);
    game->scene.camera = Camera_looking(xyz(0.3, 6, 6), xyz(0, 0, 1));
    shine(game, HIGH_SUN);
    check_shadows(game, "glass");
    const Picture *sun = Game_show(game, AF_SHOW_SUN);
    assert_near(Game_colorAt(game, sun, xyz(-3.5, 0, 2)).y, 0.5 * 0.5, 0.02);
    assert_near(Game_brightnessAt(game, sun, xyz(-3.5, 0, -0.3)), 1, 0.001);
}

static void an_entity_casts_a_shadow_that_keeps_up_with_it(Game *game) {
    Stage_yard(game);
    shine(game, HIGH_SUN);
    game->scene.camera = Camera_looking(xyz(1.3, 4, 6), xyz(0, 0, 1));
    AfEntityBox *box = Scene_box(&game->scene, xyz(0.5, 1, 0.5), xyz(0.6, 1, 0.4));
    box->rotation[1] = 0.28f;
    box->rotation[3] = 0.96f;
    assert_at_least(check_shadows(game, "entity").shadowed, 300);
    watch(game, AF_SHOW_SUN);
    box->center.x += 2;
    const Picture *moved = Game_frame(game);
    assert_near(Game_brightnessAt(game, moved, IN_SHADE), 1, 0.001);
    assert_near(Game_brightnessAt(game, moved, plus(IN_SHADE, xyz(2, 0, 0))), 0, 0);
    game->settings.shadow_maps.entity_shadows = false;
    assert_near(sun_at(game, plus(IN_SHADE, xyz(2, 0, 0))), 1, 0.001);
}

/* The camera slides along a wall, and the picture is shifted back so that the wall stands still. */
static void shadows_hold_still_as_the_camera_moves(Game *game) {
    const double distance = 3;
    Camera *camera = &game->scene.camera;
    World_fill(&game->scene.world, region(-9, -4, -1, 9, 9, -1), BLOCK_PLASTER);
    World_fill(&game->scene.world, region(-9, 6, 5, 9, 7, 5), BLOCK_FENCE);
    shine(game, (AfVec3){0.31f, 0.8f, 0.9f});
    watch(game, AF_SHOW_SUN);
    *camera = Camera_looking(xyz(0, 2, distance), xyz(0, 2, 0));
    const double half_width =
        distance * tan(camera->field_of_view / 2 * RADIANS_PER_DEGREE) * 16 / 9;
    const Picture *first = Game_settled(game);
    assert_between(Picture_average(first), 0.3, 0.9);
    uint32_t tiles = 0;
    for (int frame = 1; frame <= 7; frame++) {
        camera->eye.x = camera->target.x = 0.37 * frame;
        camera->off_center = camera->eye.x / half_width;
        assert_int_equal(Picture_countDiffering(Game_frame(game), first, 0.03), 0);
        tiles += last_stats(game).tiles_drawn;
    }
    assert_at_least(tiles, 1);
}

static void look_from_afar(Game *game, Vector place, double distance) {
    game->scene.camera =
        Camera_looking(advanced(place, normalized(xyz(0.6, 0.5, 0.7)), distance), place);
    game->scene.camera.field_of_view = 6;
}

static void shadows_reach_128_blocks_and_then_fade_out(Game *game) {
    const Vector lit = {7, 0, 1};
    const Vector shaded = {0, 0, 3};
    Game_clearAir(game);
    Stage_yard(game);
    World_fill(&game->scene.world, region(-3, 0, 0, 3, 7, 0), BLOCK_STONE);
    shine(game, HIGH_SUN);
    look_from_afar(game, shaded, 128);
    assert_near(sun_at(game, shaded), 0, 0);
    look_from_afar(game, lit, 127.5);
    double before = sun_at(game, lit);
    assert_near(before, 1, 0.001);
    for (int distance = 132; distance <= 144; distance += 4) {
        look_from_afar(game, lit, distance);
        const double share = sun_at(game, lit);
        assert_between(before - share, 0.05, 0.4);
        before = share;
    }
    look_from_afar(game, lit, 170);
    assert_int_equal(pixels_changed(game), 0);
}

static void a_ridge_120_blocks_away_hides_the_low_sun(Game *game) {
    const Vector place = {58, 0, 0};
    World_floor(&game->scene.world, 63);
    World_fill(&game->scene.world, region(-63, 0, -20, -62, 30, 20), BLOCK_STONE);
    game->scene.camera = Camera_looking(xyz(60, 2, 1), place);
    shine(game, (AfVec3){-1, 0.22f, 0.05f});
    assert_near(sun_at(game, place), 0, 0);
    shine(game, (AfVec3){-1, 0.3f, 0.05f});
    assert_near(sun_at(game, place), 1, 0.001);
}

static void check_redistribution(Game *game, AfVec3 direction) {
    shine(game, direction);
    game->options.format.color = GL_RGBA32F;
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = Game_settled(game);
    const double mean = Picture_average(lit) / Picture_average(unlit);
    const double in_sun =
        Game_brightnessAt(game, lit, ASIDE) / Game_brightnessAt(game, unlit, ASIDE);
    const double in_shade =
        Game_brightnessAt(game, lit, IN_SHADE) / Game_brightnessAt(game, unlit, IN_SHADE);
    print_message("sun x%.2f, shade x%.2f, mean x%.2f, peak %.2f\n", in_sun, in_shade, mean,
                  Picture_highest(lit));
    assert_between(mean, 0.85, 1.15);
    assert_between(in_shade, 0.5, 0.85);
    assert_at_least(in_sun, direction.y > 0.5f ? 1.02 : 1.15 * in_shade);
    assert_at_most(Picture_highest(lit), 1 - BYTE_STEP);
}

static void light_moves_from_the_shade_into_the_sun(Game *game) {
    Stage_pillar(game);
    check_redistribution(game, HIGH_SUN);
    check_redistribution(game, LOW_SUN);
}

/* There the ground is lit with no look for a backdrop, and the sky with one. */
static void light_moves_just_so_on_land_that_runs_to_the_horizon(Game *game) {
    Stage_pillar(game);
    World_floor(&game->scene.world, 63);
    check_redistribution(game, HIGH_SUN);
}

static void give_light_levels(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill_levels = World_fillLevels;
    Game_restart(game, &desc);
    World_setSky(&game->scene.world, DAYLIGHT);
    game->view.lightmap = game->scene.world.lightmap[0];
}

static void light_moves_just_so_with_the_games_light_levels(Game *game) {
    give_light_levels(game);
    Stage_pillar(game);
    check_redistribution(game, HIGH_SUN);
}

static void a_wall_that_faces_the_low_sun_brightens_short_of_white(Game *game) {
    Stage_yard(game);
    World_fill(&game->scene.world, region(-9, 0, -1, 9, 9, -1), BLOCK_BRICK);
    game->scene.camera = Camera_looking(xyz(0.3, 4, 3), xyz(0, 4, 0));
    shine(game, (AfVec3){0, 0.3f, 1});
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = Game_settled(game);
    assert_at_least(Picture_average(lit) / Picture_average(unlit), 1.1);
    assert_at_most(Picture_highest(lit), 1 - BYTE_STEP);
}

/* A torch-lit tunnel that runs toward the setting sun. */
static void check_cave(Game *game, AfVec3 direction) {
    const Region cave = region(-60, -12, -2, 60, -9, 2);
    World_fill(&game->scene.world, region(-63, -15, -8, 63, -1, 8), BLOCK_STONE);
    World_fill(&game->scene.world, cave, BLOCK_AIR);
    World_setLevels(&game->scene.world, cave, LEVELS(8, 0));
    game->scene.camera = Camera_looking(xyz(50, -10.4, 0.3), xyz(0, -11, 0));
    shine(game, direction);
    assert_int_equal(pixels_changed(game), 0);
    assert_near(Picture_highest(Game_show(game, AF_SHOW_SUN)), 0, 0);
}

static void a_deep_cave_is_left_as_it_was_drawn(Game *game) {
    give_light_levels(game);
    check_cave(game, HIGH_SUN);
    check_cave(game, LOW_SUN);
}

static void a_deep_cave_gets_none_even_at_sunset(Game *game) {
    give_light_levels(game);
    check_cave(game, SETTING_SUN);
    check_cave(game, (AfVec3){1, 0.001f, 0});
}

static void assert_hut_keeps_sun_out(Game *game, Hut hut) {
    const AfVec3 suns[] = {{0.4f, 0.8f, 0.45f}, {0.7f, 0.1f, 0.7f}, SETTING_SUN};
    Hut_build(game, hut);
    game->scene.camera = Camera_looking(xyz(-1.6, 1.6, -1.7), xyz(2, 1.4, 3));
    game->scene.camera.field_of_view = 90;
    for (size_t i = 0; i < COUNT_OF(suns); i++) {
        shine(game, suns[i]);
        assert_near(Picture_highest(Game_show(game, AF_SHOW_SUN)), 0, 0);
        assert_near(Picture_highest(Game_show(game, AF_SHOW_AIR)), 0, 0);
    }
}

static void it_gets_through_no_wall_edge_or_door(Game *game) {
    assert_hut_keeps_sun_out(game, HUT_OF_CUBES);
    assert_hut_keeps_sun_out(game, HUT_OF_EDGES);
    assert_hut_keeps_sun_out(game, HUT_WITH_DOORS);
}

static void it_does_not_get_under_a_roof_of_slabs(Game *game) {
    assert_hut_keeps_sun_out(game, HUT_WITH_SLAB_ROOF);
}

/* The sun comes through two slits in the -x wall, one of them glazed, and crosses the view. */
static void build_barn(Game *game) {
    World *world = &game->scene.world;
    Stage_yard(game);
    World_room(world, region(-5, 0, -6, 5, 6, 6), BLOCK_BRICK);
    World_fill(world, region(-6, 5, -3, -6, 5, 1), BLOCK_AIR);
    World_fill(world, region(-6, 2, -3, -6, 2, 1), BLOCK_RED_GLASS);
    game->scene.camera = Camera_looking(xyz(-0.7, 2.5, 6.5), xyz(-1, 2.5, 0));
    shine(game, (AfVec3){-1, 0.3f, 0.05f});
}

static bool is_dark_around(const Picture *traced, Pixel center, int stride) {
    double sum = 0;
    for (int i = 0; i < 9; i++) {
        sum += Picture_brightness(
            traced, (Pixel){center.x + (i % 3 - 1) * stride, center.y + (i / 3 - 1) * stride});
    }
    return sum == 0;
}

/* The haze's density, and how that changes with the angle and the distance, are matters of taste.
 * So each ray is asked only to have haze if it crosses a shaft, and none if it passes
 * well clear. */
static double check_shafts(Game *game) {
    build_barn(game);
    game->settings.bloom.strength = 0; /* that of the sunlit wall is in the air too */
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    const int stride = air->height / 30;
    const Picture *lengths = Surfaces_sunlitAir(game, stride);
    double worst_tint = 0;
    int in_shafts = 0;
    int clear_of_shafts = 0;
    for (int y = stride; y < air->height - stride; y += stride) {
        for (int x = air->width / 4 / stride * stride; x < air->width - stride; x += stride) {
            const Vector sunlit = Picture_color(lengths, (Pixel){x, y});
            const Vector haze = Picture_color(air, (Pixel){x, y});
            if (sunlit.x > 1.5) {
                assert_between(haze.x / sunlit.x, 0.005, 0.1);
                worst_tint = fmax(worst_tint, fabs(green_share(haze) - green_share(sunlit)));
                in_shafts++;
            } else if (is_dark_around(lengths, (Pixel){x, y}, stride)) {
                assert_at_most(haze.x, 0.001);
                clear_of_shafts++;
            }
        }
    }
    assert_at_least(in_shafts, 100);
    assert_at_least(clear_of_shafts, 100);
    return worst_tint;
}

static void slits_in_a_barn_throw_shafts_where_the_sun_is(Game *game) {
    check_shafts(game);
    game->settings.light_pass.haze = 0;
    assert_near(Picture_highest(Game_show(game, AF_SHOW_AIR)), 0, 0);
}

/* There the air is worked out at a quarter of the size. */
static void shafts_hold_in_a_large_view(Game *game) {
    Game_resize(game, 960, 540);
    assert_at_most(check_shafts(game), 0.05);
}

/* A glow keeps the air at half size, and the shafts go to the coarse air. */
static void shafts_hold_in_a_large_view_with_a_lamp(Game *game) {
    Game_resize(game, 960, 540);
    Scene_glow(&game->scene, xyz(0, 0.5, 0))->size = 0.01f;
    assert_at_most(check_shafts(game), 0.05);
    assert_int_equal(last_stats(game).glows.drawn, 1);
}

static void a_shaft_through_glass_is_tinted_to_its_edges(Game *game) {
    assert_at_most(check_shafts(game), 0.05);
}

/* The haze for each block of sunlit air, over the whole view. */
static double haze_behind_window(Game *game, Block filling) {
    const int stride = 2;
    World_fill(&game->scene.world, region(-1, 3, -7, 1, 4, -7), filling);
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    const Picture *lengths = Surfaces_sunlitAir(game, stride);
    double haze = 0;
    double sunlit = 0;
    for (int y = 0; y < air->height; y += stride) {
        for (int x = 0; x < air->width; x += stride) {
            haze += Picture_brightness(air, (Pixel){x, y});
            sunlit += Picture_brightness(lengths, (Pixel){x, y});
        }
    }
    return haze / sunlit;
}

static void the_gaps_in_a_fence_throw_shafts_of_their_own(Game *game) {
    Stage_yard(game);
    World_room(&game->scene.world, region(-5, 0, -6, 5, 6, 6), BLOCK_BRICK);
    game->scene.camera = Camera_looking(xyz(5.5, 2.5, 0), xyz(0, 2.5, 0));
    shine(game, (AfVec3){0.05f, 0.3f, -1});
    const double open = haze_behind_window(game, BLOCK_AIR);
    assert_between(haze_behind_window(game, BLOCK_FENCE) / open, 0.7, 1.1);
}

static void no_tile_is_drawn_again_until_a_block_changes(Game *game) {
    Game_resize(game, 96, 54);
    Stage_pillar(game);
    Scene_box(&game->scene, xyz(-4, 1, 0), xyz(0.3, 1, 0.3));
    shine(game, HIGH_SUN);
    watch(game, AF_SHOW_SUN);
    Game_settled(game);
    for (int frame = 0; frame < 70; frame++) {
        Game_frame(game);
        assert_int_equal(last_stats(game).tiles_drawn, 0);
        assert_int_equal(last_stats(game).sections_meshed, 0);
    }
    game->scene.camera = Camera_looking(xyz(0.3, 4, 5), IN_SHADE);
    Game_edit(game, 0, 0, 0, BLOCK_AIR);
    Game_edit(game, 0, 1, 0, BLOCK_AIR);
    assert_near(Game_brightnessAt(game, Game_frame(game), IN_SHADE), 1, 0.001);
}

/* More than keep cascades of their own, with enough beams to crowd the atlas. */
static void each_of_five_views_in_a_frame_has_its_shadows(Game *game) {
    Game_resize(game, 96, 54);
    Stage_pillar(game);
    shine(game, HIGH_SUN);
    watch(game, AF_SHOW_SUN);
    for (int i = 0; i < 20; i++) {
        Scene_beam(&game->scene, xyz(0.1 * i, 3, 0), xyz(0, 0, 2))->range = 5;
    }
    LightRenderer_settle(game->renderer);
    for (int frame = 0; frame < 2; frame++) {
        Game_beginFrame(game);
        for (int view = 0; view < 5; view++) {
            game->scene.camera = Camera_looking(xyz(2 * view - 3.7, 6, 7), IN_SHADE);
            Game_drawLevel(game);
            assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
            assert_near(Game_brightnessAt(game, Game_read(game), IN_SHADE), 0, 0);
            assert_near(Game_brightnessAt(game, Game_read(game), ASIDE), 1, 0.001);
        }
        Game_endFrame(game);
    }
}

/* High walls stop every level probe, as a room's do. */
static void a_street_has_the_thin_air_of_a_field(Game *game) {
    Stage_yard(game);
    game->scene.camera = Camera_looking(xyz(0.5, 1.6, 6), xyz(0.5, 1.6, 0));
    shine(game, (AfVec3){0, 1, 0.1f});
    const double field = Picture_highest(Game_show(game, AF_SHOW_AIR));
    World_room(&game->scene.world, region(-8, 0, -8, 8, 3, 8), BLOCK_BRICK);
    World_fill(&game->scene.world, region(-9, 4, -9, 9, 4, 9), BLOCK_AIR);
    assert_at_most(Picture_highest(Game_show(game, AF_SHOW_AIR)), 1.1 * field);
}

static void it_fades_with_directness_and_is_gone_when_it_is_not_handed_over(Game *game) {
    Stage_pillar(game);
    shine(game, HIGH_SUN);
    const Picture *unlit = Game_unlit(game);
    assert_at_least(Picture_largestStep(Game_settled(game), unlit), 30);
    game->scene.sun.directness = 0.01f;
    assert_at_most(Picture_largestStep(Game_frame(game), unlit), 2);
    game->scene.sun.directness = 0;
    assert_int_equal(Picture_countChanged(Game_frame(game), unlit), 0);
}

static void a_bad_sun_is_skipped(Game *game) {
    const AfDefaultsMark mark = AfSun_defaults().mark;
    const struct {
        AfSun sun;
        const char *field;
    } faults[] = {
        {{.direction = {0, 0, 0}, .color = {1, 1, 1}, .directness = 1, .mark = mark}, "direction"},
        {{.direction = {0, 1, 0}, .color = {1, -1, 1}, .directness = 1, .mark = mark}, "color"},
        {{.direction = {0, 1, 0}, .color = {1, 1, 1}, .directness = NAN, .mark = mark},
         "directness"}};
    Stage_pillar(game);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        game->scene.sun = faults[i].sun;
        assert_int_equal(pixels_changed(game), 0);
        Log_expectOne(&game->log, AF_INVALID_ARGUMENT, faults[i].field);
    }
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(shadows_match_the_reference),
        GAME_TEST(long_shadows_match_the_reference),
        GAME_TEST(shadows_match_the_reference_far_from_the_camera_and_the_origin),
        GAME_TEST(glass_tints_it),
        GAME_TEST(an_entity_casts_a_shadow_that_keeps_up_with_it),
        GAME_TEST(shadows_hold_still_as_the_camera_moves),
        GAME_TEST(shadows_reach_128_blocks_and_then_fade_out),
        GAME_TEST(a_ridge_120_blocks_away_hides_the_low_sun),
        GAME_TEST(light_moves_from_the_shade_into_the_sun),
        GAME_TEST(light_moves_just_so_on_land_that_runs_to_the_horizon),
        GAME_TEST(a_wall_that_faces_the_low_sun_brightens_short_of_white),
        GAME_TEST(it_gets_through_no_wall_edge_or_door),
        GAME_TEST(it_does_not_get_under_a_roof_of_slabs),
        GAME_TEST(slits_in_a_barn_throw_shafts_where_the_sun_is),
        GAME_TEST(shafts_hold_in_a_large_view),
        GAME_TEST(shafts_hold_in_a_large_view_with_a_lamp),
        GAME_TEST(a_shaft_through_glass_is_tinted_to_its_edges),
        GAME_TEST(the_gaps_in_a_fence_throw_shafts_of_their_own),
        GAME_TEST(no_tile_is_drawn_again_until_a_block_changes),
        GAME_TEST(each_of_five_views_in_a_frame_has_its_shadows),
        GAME_TEST(a_street_has_the_thin_air_of_a_field),
        GAME_TEST(it_fades_with_directness_and_is_gone_when_it_is_not_handed_over),
        GAME_TEST(a_bad_sun_is_skipped),
        GAME_TEST(light_moves_just_so_with_the_games_light_levels),
        GAME_TEST(a_deep_cave_is_left_as_it_was_drawn),
        GAME_TEST(a_deep_cave_gets_none_even_at_sunset),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
