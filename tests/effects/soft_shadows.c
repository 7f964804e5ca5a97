/* Points and beams with a radius. */
#include "effects/huts.h"
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "support/suite.h"

#define ERROR_ALLOWED 0.05
#define REFERENCE_STRIDE 4
#define RADIUS 0.5f /* blocks */

static void set_radius(Game *game, float radius) {
    for (size_t i = 0; i < game->scene.beam_count; i++) {
        game->scene.beams[i].radius = radius;
    }
    for (size_t i = 0; i < game->scene.point_count; i++) {
        game->scene.points[i].radius = radius;
    }
}

static void put_lamp(Game *game, LampKind kind, Vector position, float radius) {
    Scene_removeLights(&game->scene);
    Scene_lamp(&game->scene, kind, position, AIM);
    set_radius(game, radius);
}

static bool is_partial(double visibility) {
    return visibility > 0.01 && visibility < 0.99;
}

/* The mean error of the lamp's visibility, where it is partial in either picture. Over the whole
 * picture, sharp shadows would pass. */
static double penumbra_error(Traced traced, const Picture *light) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < Picture_size(light); i++) {
        const double whole = traced.unshadowed->pixels[i][1];
        const double expected = traced.light->pixels[i][1] / whole;
        const double measured = light->pixels[i][1] / whole;
        if (whole > 0.01 && (is_partial(expected) || is_partial(measured))) {
            sum += fabs(measured - expected);
            count++;
        }
    }
    assert_at_least(count, 100);
    return sum / count;
}

static void check_against_disc(Game *game, LampKind kind, Vector position, float radius) {
    Game_clearAir(game);
    game->scene.camera = Camera_looking(xyz(2.3, 6, 7), xyz(0.5, 0, 2));
    put_lamp(game, kind, position, radius);
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const Traced traced = Surfaces_light(game, REFERENCE_STRIDE);
    const double overall = summed_error(traced.light, light);
    const double in_penumbra = penumbra_error(traced, light);
    print_message("%s of radius %.1f: off by %.2f%%, and by %.2f%% in the penumbra\n",
                  LampKind_name(kind), radius, 100 * overall, 100 * in_penumbra);
    assert_at_most(overall, ERROR_ALLOWED);
    assert_at_most(in_penumbra, ERROR_ALLOWED);
}

static void check_cubes(Game *game, LampKind kind) {
    Stage_pillar(game);
    World_fill(&game->scene.world, region(-3, 0, 1, -2, 0, 1), BLOCK_STONE);
    World_set(&game->scene.world, 2, 1, -1, BLOCK_STONE);
    check_against_disc(game, kind, LAMP, 0.3f);
    check_against_disc(game, kind, LAMP, 1);
}

static void a_points_shadows_of_cubes_match_a_disc(Game *game) {
    check_cubes(game, LAMP_POINT);
}

static void a_beams_shadows_of_cubes_match_a_disc(Game *game) {
    check_cubes(game, LAMP_BEAM);
}

static void check_shapes(Game *game, LampKind kind) {
    Stage_yard(game);
    World_fill(&game->scene.world, region(-3, 0, 0, -1, 0, 0), BLOCK_FENCE);
    World_set(&game->scene.world, 0, 0, 2, BLOCK_STAIRS);
    Scene_box(&game->scene, xyz(2.4, 0.9, 0.2), xyz(0.3, 0.9, 0.3));
    check_against_disc(game, kind, LAMP, RADIUS);
}

static void a_points_shadows_of_shapes_and_entities_match_a_disc(Game *game) {
    check_shapes(game, LAMP_POINT);
}

static void a_beams_shadows_of_shapes_and_entities_match_a_disc(Game *game) {
    check_shapes(game, LAMP_BEAM);
}

static void a_lamp_beside_a_block_shrinks_to_fit(Game *game) {
    Stage_pillar(game);
    World_set(&game->scene.world, 0, 4, -5, BLOCK_STONE);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        check_against_disc(game, kind, xyz(0.43, 3.6, -4.3), 1);
    }
}

/* A tall wall ends at x = 0 and z = 0, in line with the lamp. The edge of its shadow runs along the
 * floor at x = 0, up the middle of the picture. Returns the lamp's visibility. */
static const Picture *shadow_edge(Game *game, LampKind kind, float radius) {
    World *world = &game->scene.world;
    const Region wall = region(-8, 0, -1, -1, 7, -1);
    Game_clearAir(game);
    Stage_yard(game);
    game->scene.camera = Camera_looking(xyz(0, 5, 5), xyz(0, 0, 2.5));
    put_lamp(game, kind, xyz(0, 3, -5), radius);
    World_fill(world, wall, BLOCK_AIR);
    const Picture *open = Game_show(game, AF_SHOW_LIGHT);
    World_fill(world, wall, BLOCK_STONE);
    const Picture *shadowed = Game_show(game, AF_SHOW_LIGHT);
    Picture *share = Album_keep(&game->album, Picture_create(open->width, open->height), "share");
    for (int i = 0; i < Picture_size(share); i++) {
        const double ratio = shadowed->pixels[i][1] / fmax(open->pixels[i][1], 1e-9);
        Picture_setColor(share, Picture_pixel(share, i), xyz(ratio, ratio, ratio));
    }
    return share;
}

/* In blocks, from a tenth of the light to nine tenths. */
static double edge_width(const Game *game, const Picture *share, double z) {
    const double step = 0.005;
    double width = 0;
    for (int i = -300; i < 300; i++) {
        const double visibility = Game_brightnessAt(game, share, xyz(i * step, 0, z));
        width += visibility > 0.1 && visibility < 0.9 ? step : 0;
    }
    return width;
}

static void shadows_are_sharp_at_contact_and_widen_with_distance(Game *game) {
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        const Picture *share = shadow_edge(game, kind, RADIUS);
        const double middle = edge_width(game, share, 2);
        assert_at_most(edge_width(game, share, 0.15), 0.15);
        assert_between(middle, 0.25, 0.55);
        assert_between(edge_width(game, share, 4) / middle, 1.5, 2.2);
    }
}

static void a_radius_of_0_keeps_shadows_sharp(Game *game) {
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        const Picture *share = shadow_edge(game, kind, 0);
        assert_at_most(edge_width(game, share, 4), 0.1);
        assert_near(Game_brightnessAt(game, share, xyz(-0.1, 0, 4)), 0, 0);
        assert_near(Game_brightnessAt(game, share, xyz(0.1, 0, 4)), 1, 1e-3);
    }
}

/* Across the edge the light may only rise, and by small steps. */
static void a_wide_penumbra_has_no_grain_or_bands(Game *game) {
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        const Picture *share = shadow_edge(game, kind, 1);
        const Pixel first = Game_pixel(game, xyz(-1.5, 0, 4.5));
        const Pixel last = Game_pixel(game, xyz(1.5, 0, 3.5));
        double largest_fall = 0;
        double largest_rise = 0;
        for (int y = first.y; y < last.y; y++) {
            for (int x = first.x; x < last.x; x++) {
                const double step = Picture_brightness(share, (Pixel){x + 1, y}) -
                                    Picture_brightness(share, (Pixel){x, y});
                largest_fall = fmax(largest_fall, -step);
                largest_rise = fmax(largest_rise, step);
            }
        }
        assert_at_most(largest_fall, 0.02);
        assert_between(largest_rise, 0.005, 0.1);
    }
}

static void put_lamps_in_hut(Game *game, LampKind kind) {
    static const Vector places[] = {{0.4, 1.5, 0.3}, {2.9, 0.4, 2.9}, {-1.7, 2.95, 0.2}};
    static const Vector aims[] = {{1, -0.6, 1}, {-1, -0.6, -1}, {0.2, 1, 0.3}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        for (size_t aim = 0; aim < (kind == LAMP_BEAM ? COUNT_OF(aims) : 1); aim++) {
            Scene_lamp(&game->scene, kind, places[i], plus(places[i], aims[aim]));
        }
    }
    set_radius(game, AF_MAX_LIGHT_RADIUS);
    game->settings.bounce.strength = 0;
}

static void a_wide_point_leaks_through_no_wall_door_or_roof(Game *game) {
    put_lamps_in_hut(game, LAMP_POINT);
    for (Hut hut = 0; hut < HUT_KINDS; hut++) {
        assert_hut_holds_light_in(game, hut);
    }
}

static void a_wide_beam_leaks_through_no_wall_or_roof(Game *game) {
    put_lamps_in_hut(game, LAMP_BEAM);
    assert_hut_holds_light_in(game, HUT_OF_CUBES);
    assert_hut_holds_light_in(game, HUT_WITH_SLAB_ROOF);
}

static void a_wide_beam_does_not_leak_where_blocks_meet_along_edges(Game *game) {
    put_lamps_in_hut(game, LAMP_BEAM);
    assert_hut_holds_light_in(game, HUT_OF_EDGES);
}

static void a_wide_beam_leaks_through_no_door(Game *game) {
    put_lamps_in_hut(game, LAMP_BEAM);
    assert_hut_holds_light_in(game, HUT_WITH_DOORS);
}

static void a_wide_lamp_does_not_shadow_open_ground(Game *game) {
    Game_clearAir(game);
    Stage_yard(game);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        put_lamp(game, kind, xyz(0.43, 1.2, -4.3), 0);
        const Picture *sharp = Game_show(game, AF_SHOW_LIGHT);
        set_radius(game, AF_MAX_LIGHT_RADIUS);
        assert_at_most(summed_error(sharp, Game_show(game, AF_SHOW_LIGHT)), 0.002);
    }
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_points_shadows_of_cubes_match_a_disc),
        GAME_TEST(a_beams_shadows_of_cubes_match_a_disc),
        GAME_TEST(a_points_shadows_of_shapes_and_entities_match_a_disc),
        GAME_TEST(a_beams_shadows_of_shapes_and_entities_match_a_disc),
        GAME_TEST(a_lamp_beside_a_block_shrinks_to_fit),
        GAME_TEST(shadows_are_sharp_at_contact_and_widen_with_distance),
        GAME_TEST(a_radius_of_0_keeps_shadows_sharp),
        GAME_TEST(a_wide_penumbra_has_no_grain_or_bands),
        GAME_TEST(a_wide_point_leaks_through_no_wall_door_or_roof),
        GAME_TEST(a_wide_beam_leaks_through_no_wall_or_roof),
        GAME_TEST(a_wide_beam_does_not_leak_where_blocks_meet_along_edges),
        GAME_TEST(a_wide_beam_leaks_through_no_door),
        GAME_TEST(a_wide_lamp_does_not_shadow_open_ground),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
