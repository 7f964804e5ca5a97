/* Beams and points, one at a time. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/comparison.h"
#include "support/suite.h"

static void a_beam_lights_its_cone_in_its_colour(Game *game) {
    Stage_yard(game);
    AfBeam *beam = Scene_beam(&game->scene, xyz(0.2, 7, 0.1), xyz(0.2, 0, 0.1));
    beam->color = (AfColor){1, 0.7f, 0.4f};
    beam->intensity = 2.5f;
    assert_at_least(assert_matches_reference(game, "straight down").unreached, 1000);
    beam->inner_angle = 2;
    beam->outer_angle = 9;
    assert_matches_reference(game, "narrow");
}

static AfBeam *add_headlights(Game *game) {
    AfBeam *beam = Scene_beam(&game->scene, xyz(0.5, 1.4, -7), xyz(0.5, 0, 2));
    beam->lamp_count = 2;
    beam->lamps[0] = (AfVec3){-0.9f, 0, 0};
    beam->lamps[1] = (AfVec3){0.9f, 0, 0};
    return beam;
}

static void each_lamp_of_a_beam_throws_its_own_cone(Game *game) {
    Stage_yard(game);
    add_headlights(game);
    assert_matches_reference(game, "two lamps");
}

static void the_lamps_of_a_beam_share_one_shadow_map(Game *game) {
    Stage_yard(game);
    World_fill(&game->scene.world, region(-1, 0, 0, 1, 1, 0), BLOCK_STONE);
    add_headlights(game);
    assert_near(light_at(game, BEHIND), 0, 0);
    assert_int_equal(last_stats(game).tiles_drawn, 1);
    assert_at_least(light_at(game, ASIDE), 0.01);
}

static void falloff_is_finite_at_the_lamp_and_nothing_at_its_range(Game *game) {
    const Vector foot = {0.5, 0, 0.5};
    Stage_yard(game);
    game->scene.camera = Camera_looking(xyz(0.5, 3, 0.6), foot);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        static const double heights[] = {0.02, 19.5, 20.01};
        double peaks[COUNT_OF(heights)];
        for (size_t i = 0; i < COUNT_OF(heights); i++) {
            Scene_removeLights(&game->scene);
            Scene_lamp(&game->scene, kind, plus(foot, xyz(0, heights[i], 0)), foot);
            peaks[i] = Picture_highest(Game_show(game, AF_SHOW_LIGHT));
        }
        assert_between(peaks[0], 0.5, 10);
        assert_between(peaks[1], 1e-6, 1e-3 * peaks[0]);
        assert_near(peaks[2], 0, 0);
    }
}

static void assert_clamped(Game *game, float *field, float too_much, float limit,
                           const char *name) {
    *field = limit;
    const Picture *at_limit = Game_show(game, AF_SHOW_LIGHT);
    *field = too_much;
    assert_int_equal(Picture_countChanged(Game_show(game, AF_SHOW_LIGHT), at_limit), 0);
    Log_expectOne(&game->log, AF_LIMIT_REACHED, name);
    *field = limit;
}

static void a_range_past_the_maximum_is_clamped_and_reported(Game *game) {
    Stage_pillar(game);
    assert_clamped(game, &Stage_beam(game)->range, 1000, AF_MAX_BEAM_RANGE, "range");
    assert_matches_reference(game, "longest beam");
    Stage_lamp(game, LAMP_POINT);
    assert_clamped(game, &game->scene.points[0].range, 1000, AF_MAX_POINT_RANGE, "range");
    assert_matches_reference(game, "longest point");
}

static void a_very_wide_beam_is_clamped_and_reported(Game *game) {
    static const float angles[] = {85, 90, 120};
    Stage_pillar(game);
    AfBeam *beam = Stage_beam(game);
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        const LightRendererDesc desc = Game_desc(game); /* a renderer tells of a fault once */
        Game_restart(game, &desc);
        assert_clamped(game, &beam->outer_angle, angles[i], AF_MAX_BEAM_ANGLE, "angle");
    }
    assert_at_least(assert_matches_reference(game, "widest beam").shadowed, 1000);
}

static void a_point_may_go_without_shadows(Game *game) {
    Stage_pillar(game);
    Stage_lamp(game, LAMP_POINT);
    assert_true(AfPoint_defaults().shadowed);
    assert_near(light_at(game, BEHIND), 0, 0);
    game->scene.points[0].shadowed = false;
    assert_int_equal(assert_matches_reference(game, "unshadowed").shadowed, 0);
}

static void a_points_own_cube_does_not_stop_it(Game *game) {
    Stage_pillar(game);
    World_set(&game->scene.world, 0, 3, -5, BLOCK_STONE);
    Stage_lamp(game, LAMP_POINT);
    assert_at_least(assert_matches_reference(game, "in a cube").shadowed, 1000);
}

static void assert_shines_within(Game *game, Block shape, Vector within) {
    Stage_yard(game);
    World_set(&game->scene.world, 0, 1, 0, shape);
    game->settings.blocks.emitter_distance = 0;
    game->scene.camera = Camera_looking(xyz(3.3, 5, 3.4), xyz(0.5, 0, 0));
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, kind, plus(within, xyz(0, 1, 0)), xyz(2, 0, 0.2));
        assert_at_least(assert_matches_reference(game, LampKind_name(kind)).shadowed, 100);
    }
}

static void a_light_in_a_shapes_block_shines_with_the_shapes_shadow(Game *game) {
    assert_shines_within(game, BLOCK_LADDER, xyz(0.5, 0.55, 0.4));
    assert_shines_within(game, BLOCK_STAIRS, xyz(0.5, 0.8, 0.8));
    assert_shines_within(game, BLOCK_FENCE, xyz(0.2, 0.65, 0.75));
}

static void a_light_in_its_own_lantern_shines_with_the_lanterns_shadow(Game *game) {
    assert_shines_within(game, BLOCK_LANTERN, xyz(0.5, 0.5, 0.5));
}

static void a_new_light_among_known_blocks_is_at_full_strength_at_once(Game *game) {
    Stage_pillar(game);
    watch(game, AF_SHOW_LIGHT);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        const Picture *settled = Game_settled(game);
        Scene_removeLights(&game->scene);
        Game_play(game, 2);
        Stage_lamp(game, kind);
        game->scene.beams[0].key = game->scene.points[0].key = 77;
        assert_int_equal(Picture_countChanged(Game_frame(game), settled), 0);
    }
}

static void a_light_among_unknown_blocks_fades_in_and_never_shines_through_walls(Game *game) {
    Stage_pillar(game);
    Game_resize(game, 96, 54);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        LightRendererDesc desc = Game_desc(game);
        desc.settings.blocks.reads_per_frame = 4;
        desc.settings.blocks.emitter_distance = 0;
        Game_restart(game, &desc);
        watch(game, AF_SHOW_LIGHT);
        Stage_lamp(game, kind);
        const double full = Game_brightnessAt(game, Reference_light(game).light, ASIDE);
        double share = 0;
        for (int frame = 0; frame < 60; frame++) {
            const Picture *light = Game_frame(game);
            const double before = share;
            share = Game_brightnessAt(game, light, ASIDE) / full;
            assert_between(share - before, 0, 0.2);
            assert_near(Game_brightnessAt(game, light, BEHIND), 0, 0);
        }
        assert_near(share, 1, 0.02);
    }
}

static void an_unloaded_section_stops_only_the_light_that_crosses_it(Game *game) {
    World *world = &game->scene.world;
    Stage_yard(game);
    watch(game, AF_SHOW_LIGHT);
    world->unloaded = region(0, 0, 0, 0, 0, 0);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Stage_lamp(game, kind);
        world->has_unloaded = true;
        assert_near(light_at(game, ASIDE), 0, 0);
        assert_at_least(light_at(game, BEFORE), 0.01);
        world->has_unloaded = false;
        assert_at_least(Game_brightnessAt(game, Game_play(game, 20), ASIDE), 0.01);
    }
}

static void point_shadows_hold_128_blocks_from_the_eye(Game *game) {
    Stage_pillar(game);
    Stage_lamp(game, LAMP_POINT);
    game->scene.camera = Camera_looking(advanced(LAMP, normalized(xyz(0.1, 1, 1)), 128), AIM);
    game->scene.camera.field_of_view = 6;
    game->scene.camera.near_plane = 1; /* a tenfold zoom needs depth that is ten times as fine */
    assert_at_least(assert_matches_reference(game, "far point").shadowed, 1000);
}

static void a_hand_torch_is_beside_the_eye_and_aims_where_it_looks(Game *game) {
    const Vector eye = {0.5, 1.6, 0.5};
    const AfBeam torch = AfBeam_handTorch(game->renderer, eye, (AfVec3){0, 0, -1});
    const Vector offset = minus(torch.position, eye);
    assert_between(offset.x, 0.1, 0.6);
    assert_between(offset.y, -0.6, -0.1);
    assert_at_least(dot(normalized(widened(torch.direction)), xyz(0, 0, -1)), 0.98);
    assert_int_equal(torch.holder, 0);
}

static void a_hand_torch_keeps_clear_of_walls(Game *game) {
    const Vector eye = {0.88, 0.15, 0.12};
    World_room(&game->scene.world, region(0, 0, 0, 0, 0, 0), BLOCK_STONE);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const double turn = degrees * RADIANS_PER_DEGREE;
        const AfVec3 look = narrowed(xyz(sin(turn), cos(3 * turn), cos(turn)));
        const AfBeam torch = AfBeam_handTorch(game->renderer, eye, look);
        assert_int_equal(World_block(&game->scene.world, block_of(torch.position)), BLOCK_AIR);
        assert_true(AfSolids_canSee(game->renderer, eye, torch.position));
    }
}

int test_lights(void) {
    const GameTest tests[] = {
        GAME_TEST(a_beam_lights_its_cone_in_its_colour),
        GAME_TEST(each_lamp_of_a_beam_throws_its_own_cone),
        GAME_TEST(the_lamps_of_a_beam_share_one_shadow_map),
        GAME_TEST(falloff_is_finite_at_the_lamp_and_nothing_at_its_range),
        GAME_TEST(a_range_past_the_maximum_is_clamped_and_reported),
        GAME_TEST(a_very_wide_beam_is_clamped_and_reported),
        GAME_TEST(a_point_may_go_without_shadows),
        GAME_TEST(a_points_own_cube_does_not_stop_it),
        GAME_TEST(a_light_in_a_shapes_block_shines_with_the_shapes_shadow),
        GAME_TEST(a_light_in_its_own_lantern_shines_with_the_lanterns_shadow),
        GAME_TEST(a_new_light_among_known_blocks_is_at_full_strength_at_once),
        GAME_TEST(a_light_among_unknown_blocks_fades_in_and_never_shines_through_walls),
        GAME_TEST(an_unloaded_section_stops_only_the_light_that_crosses_it),
        GAME_TEST(point_shadows_hold_128_blocks_from_the_eye),
        GAME_TEST(a_hand_torch_is_beside_the_eye_and_aims_where_it_looks),
        GAME_TEST(a_hand_torch_keeps_clear_of_walls),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
