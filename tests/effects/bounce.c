/* Light that has bounced once. */
#include "effects/huts.h"
#include "library/stages.h"
#include "reference/surfaces.h"
#include "support/suite.h"

#define ERROR_ALLOWED 0.25
#define REFERENCE_STRIDE 13
#define TURNING_FRAMES 40

typedef struct Shot {
    const char *name;
    Vector lamp, aim;
} Shot;

static void paint(Game *game, Block block, AfColor color) {
    AfBlockType type = game->scene.world.palette.types[block];
    type.color = color;
    Game_define(game, block, &type);
}

/* White, with a red wall at -x and a green one at +x. The camera is at the +z end. */
static void build_room(Game *game, Region inside) {
    World *world = &game->scene.world;
    Region wall = inside;
    Game_clearAir(game);
    paint(game, BLOCK_PLASTER, (AfColor){0.85f, 0.85f, 0.85f});
    paint(game, BLOCK_BRICK, (AfColor){0.9f, 0.3f, 0.25f});
    paint(game, BLOCK_STONE, (AfColor){0.3f, 0.85f, 0.35f});
    World_room(world, inside, BLOCK_PLASTER);
    wall.min.x = wall.max.x = inside.min.x - 1;
    World_fill(world, wall, BLOCK_BRICK);
    wall.min.x = wall.max.x = inside.max.x + 1;
    World_fill(world, wall, BLOCK_STONE);
    game->scene.camera = Camera_looking(xyz(0.7, 1.9, inside.max.z + 0.8), xyz(0.4, 1.7, 0));
    game->scene.camera.field_of_view = 75;
}

static void build_hall(Game *game) {
    build_room(game, region(-4, 0, -4, 4, 4, 4));
}

static void put_lamp(Game *game, LampKind kind, Shot shot) {
    Scene_removeLights(&game->scene);
    if (kind == LAMP_BEAM) {
        Scene_beam(&game->scene, shot.lamp, shot.aim);
    } else {
        Scene_point(&game->scene, shot.lamp, 14);
    }
}

static void check_shots(Game *game, LampKind kind, const Shot *shots, size_t count) {
    double worst = 0;
    for (size_t i = 0; i < count; i++) {
        put_lamp(game, kind, shots[i]);
        const Picture *bounce = Game_show(game, AF_SHOW_BOUNCE);
        const double error = summed_error(Surfaces_bounce(game, REFERENCE_STRIDE), bounce);
        print_message("%s, %s: off by %.1f%%\n", LampKind_name(kind), shots[i].name, 100 * error);
        worst = fmax(worst, error);
    }
    assert_at_most(worst, ERROR_ALLOWED);
}

/* The floor is green on top and orange elsewhere, by the atlas alone. */
static void a_block_bounces_the_colour_of_the_face_that_is_lit(Game *game) {
    AfBlockType turf = game->scene.world.palette.types[BLOCK_SPARE];
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        turf.faces[face] = Palette_tile(face == AF_FACE_POSITIVE_Y ? TILE_LEAVES : TILE_BRICK);
    }
    Game_define(game, BLOCK_SPARE, &turf);
    build_hall(game);
    World_fill(&game->scene.world, region(-4, -1, -4, 4, -1, 4), BLOCK_SPARE);
    Scene_beam(&game->scene, xyz(0.5, 3, -1), xyz(0.5, 0, -1.5));
    const Vector wall = Game_colorAt(game, Game_show(game, AF_SHOW_BOUNCE), xyz(0.5, 2, -4));
    assert_true(wall.y > 2 * wall.x);
}

static const Shot POINTS[] = {{"in the middle", .lamp = {0.4, 2.2, 0.3}},
                              {"by the red wall", .lamp = {-3.4, 1.7, -0.6}},
                              {"in a corner", .lamp = {4.3, 0.7, -3.4}}};
static const Shot BEAMS[] = {{"at the red wall", {1.2, 1.6, 1.3}, {-4, 2, -1}},
                             {"at the floor", {0.4, 2.6, 2.3}, {0.8, 0, -1}},
                             {"into a corner", {-1.3, 1.6, 2.3}, {5, 0.5, -4}}};

static void a_points_bounce_in_a_hall_matches_the_path_tracer(Game *game) {
    build_hall(game);
    check_shots(game, LAMP_POINT, POINTS, COUNT_OF(POINTS));
}

static void a_beams_bounce_in_a_hall_matches_the_path_tracer(Game *game) {
    build_hall(game);
    check_shots(game, LAMP_BEAM, BEAMS, COUNT_OF(BEAMS));
}

static void bounce_in_a_small_room_matches_the_path_tracer(Game *game) {
    const Shot shot = {"in a small room", {0.9, 1.6, 0.8}, {-2, 1.2, -1}};
    build_room(game, region(-2, 0, -2, 2, 2, 2));
    check_shots(game, LAMP_POINT, &shot, 1);
    check_shots(game, LAMP_BEAM, &shot, 1);
}

static void build_furnished_hall(Game *game) {
    build_hall(game);
    World_fill(&game->scene.world, region(-2, 0, -2, -2, 4, -2), BLOCK_PLASTER);
    World_fill(&game->scene.world, region(2, 0, -2, 3, 0, 0), BLOCK_PLASTER);
}

static void a_points_bounce_among_furniture_matches_the_path_tracer(Game *game) {
    build_furnished_hall(game);
    check_shots(game, LAMP_POINT, POINTS, 2);
}

static void a_beams_bounce_among_furniture_matches_the_path_tracer(Game *game) {
    build_furnished_hall(game);
    check_shots(game, LAMP_BEAM, BEAMS, COUNT_OF(BEAMS));
}

static void a_torch_on_a_red_wall_warms_the_floor_that_it_misses(Game *game) {
    const Vector floor = {-1, 0, 0};
    build_hall(game);
    put_lamp(game, LAMP_BEAM, (Shot){.lamp = {0, 2.5, 0}, .aim = {-4, 2.5, 0}});
    assert_near(light_at(game, floor), 0, 0);
    const Picture *unlit = Game_unlit(game);
    const Vector gain = Game_colorAt(game, Game_difference(game, Game_settled(game), unlit), floor);
    assert_at_least(gain.x, 0.05);
    assert_at_most(green_share(gain), 0.4);
}

static void strength_scales_it_and_0_adds_nothing(Game *game) {
    build_hall(game);
    put_lamp(game, LAMP_BEAM, BEAMS[0]);
    Scene_point(&game->scene, POINTS[0].lamp, 14);
    const double whole = Picture_average(Game_show(game, AF_SHOW_BOUNCE));
    game->settings.bounce.strength = 0.5f;
    assert_near(Picture_average(Game_show(game, AF_SHOW_BOUNCE)) / whole, 0.5, 0.01);
    game->settings.bounce.strength = 0;
    assert_near(Picture_highest(Game_show(game, AF_SHOW_BOUNCE)), 0, 0);

    for (Block block = BLOCK_PLASTER; block <= BLOCK_BRICK; block++) {
        paint(game, block, (AfColor){0, 0, 0});
    }
    const Picture *without = Game_settled(game);
    game->settings.bounce.strength = 1;
    assert_int_equal(Picture_countChanged(Game_settled(game), without), 0);
}

static void check_hut(Game *game, Hut hut) {
    static const Vector places[] = {{0.4, 1.5, 0.3}, {2.7, 0.4, 2.8}, {-1.7, 2.8, -1.6}};
    static const Vector aims[] = {{0.1, -0.2, 1}, {-1, -0.6, -1}, {0.2, 1, 0.3}};
    Game_clearAir(game);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Scene_point(&game->scene, places[i], 16)->intensity = 4;
        for (size_t aim = 0; aim < COUNT_OF(aims); aim++) {
            Scene_beam(&game->scene, places[i], plus(places[i], aims[aim]))->intensity = 4;
        }
    }
    assert_hut_holds_light_in(game, hut);
}

static void walls_of_cubes_hold_it_in(Game *game) {
    check_hut(game, HUT_OF_CUBES);
}

static void blocks_that_meet_along_edges_hold_it_in(Game *game) {
    check_hut(game, HUT_OF_EDGES);
}

static void doors_hold_it_in(Game *game) {
    check_hut(game, HUT_WITH_DOORS);
}

static void a_roof_of_slabs_holds_it_in(Game *game) {
    check_hut(game, HUT_WITH_SLAB_ROOF);
}

static void a_hut_stays_dark_inside_among_lamps(Game *game) {
    static const Vector places[] = {
        {0.5, 1.2, 4.6}, {4.6, 0.7, 4.4}, {0.3, 5.1, 0.2}, {-4.5, 2, -4.2}};
    Game_clearAir(game);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Scene_point(&game->scene, places[i], 16);
        Scene_beam(&game->scene, places[i], xyz(0.5, 0, 0.5));
    }
    game->scene.camera = Camera_looking(xyz(-1.6, 1.6, -1.7), xyz(2, 1.4, 3));
    for (Hut hut = 0; hut < HUT_KINDS; hut++) {
        Hut_build(game, hut);
        assert_near(Picture_highest(Game_show(game, AF_SHOW_BOUNCE)), 0, 0);
    }
    World_fill(&game->scene.world, region(0, 0, 3, 1, 1, 3), BLOCK_AIR);
    assert_at_least(Picture_highest(Game_show(game, AF_SHOW_BOUNCE)), 0.01);
}

static void it_comes_through_a_doorway_until_that_is_walled_up(Game *game) {
    const Region doorway = region(0, 0, -1, 1, 2, -1);
    build_hall(game);
    World_fill(&game->scene.world, region(-4, 0, -1, 4, 4, -1), BLOCK_PLASTER);
    World_fill(&game->scene.world, doorway, BLOCK_AIR);
    Scene_beam(&game->scene, xyz(0.9, 1.5, -1.5), xyz(0.9, 1.5, -4));
    watch(game, AF_SHOW_BOUNCE);
    assert_at_least(Game_brightnessAt(game, Game_settled(game), xyz(1, 0, 0.8)), 0.005);
    for (size_t i = 0; i < Region_volume(doorway); i++) {
        const AfCoord at = Region_block(doorway, i);
        Game_edit(game, at.x, at.y, at.z, BLOCK_PLASTER);
    }
    assert_near(Picture_highest(Game_play(game, 2)), 0, 0);
}

/* A slow walk, during which a beam turns by half a degree a frame. */
static void carry_lamp(Game *game, LampKind kind, int frame) {
    const Vector lamp = {1.3 - 0.03 * frame, 1.6, 1.4 - 0.02 * frame};
    const double angle = (20 + 0.5 * frame) * RADIANS_PER_DEGREE;
    put_lamp(game, kind,
             (Shot){.lamp = lamp, .aim = plus(lamp, xyz(-sin(angle), -0.1, -cos(angle)))});
}

static void it_keeps_up_with_a_moving_lamp(Game *game) {
    build_furnished_hall(game);
    watch(game, AF_SHOW_BOUNCE);
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        carry_lamp(game, kind, 0);
        const Picture *moving = Game_settled(game);
        for (int frame = 1; frame <= 3; frame++) {
            carry_lamp(game, kind, 30 * frame);
            moving = Game_frame(game);
        }
        assert_at_most(summed_error(Game_settled(game), moving), 0.01);
    }
}

/* How far the middle one of three frames is from halfway between the others. */
static double jolt_of(const Picture *const frames[3]) {
    double sum = 0;
    for (int i = 0; i < Picture_size(frames[1]); i++) {
        const Pixel pixel = Picture_pixel(frames[1], i);
        const double halfway =
            (Picture_brightness(frames[0], pixel) + Picture_brightness(frames[2], pixel)) / 2;
        sum += fabs(Picture_brightness(frames[1], pixel) - halfway);
    }
    return sum / Picture_size(frames[1]) / Picture_average(frames[1]);
}

/* A step of 4% in linear light is one of 2% on the screen, where the eye begins to see it. It makes
 * a jolt of half its size. */
static void check_steadiness(Game *game, LampKind kind) {
    const Picture *frames[TURNING_FRAMES];
    double largest = 0;
    Game_resize(game, 160, 90);
    watch(game, AF_SHOW_BOUNCE);
    for (int frame = 0; frame < TURNING_FRAMES; frame++) {
        carry_lamp(game, kind, frame);
        frames[frame] = frame == 0 ? Game_settled(game) : Game_frame(game);
        largest = frame >= 2 ? fmax(largest, jolt_of(frames + frame - 2)) : 0;
    }
    print_message("%s: jolts of up to %.1f%%\n", LampKind_name(kind), 100 * largest);
    assert_at_most(largest, 0.02);
}

static void it_does_not_pump_in_a_bare_hall(Game *game) {
    build_hall(game);
    check_steadiness(game, LAMP_POINT);
    check_steadiness(game, LAMP_BEAM);
}

static void a_carried_point_does_not_pump_among_furniture(Game *game) {
    build_furnished_hall(game);
    check_steadiness(game, LAMP_POINT);
}

static void a_turning_torch_does_not_pump_among_furniture(Game *game) {
    build_furnished_hall(game);
    check_steadiness(game, LAMP_BEAM);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_block_bounces_the_colour_of_the_face_that_is_lit),
        GAME_TEST(a_points_bounce_in_a_hall_matches_the_path_tracer),
        GAME_TEST(a_beams_bounce_in_a_hall_matches_the_path_tracer),
        GAME_TEST(bounce_in_a_small_room_matches_the_path_tracer),
        GAME_TEST(a_points_bounce_among_furniture_matches_the_path_tracer),
        GAME_TEST(a_beams_bounce_among_furniture_matches_the_path_tracer),
        GAME_TEST(a_torch_on_a_red_wall_warms_the_floor_that_it_misses),
        GAME_TEST(strength_scales_it_and_0_adds_nothing),
        GAME_TEST(walls_of_cubes_hold_it_in),
        GAME_TEST(blocks_that_meet_along_edges_hold_it_in),
        GAME_TEST(doors_hold_it_in),
        GAME_TEST(a_roof_of_slabs_holds_it_in),
        GAME_TEST(a_hut_stays_dark_inside_among_lamps),
        GAME_TEST(it_comes_through_a_doorway_until_that_is_walled_up),
        GAME_TEST(it_keeps_up_with_a_moving_lamp),
        GAME_TEST(it_does_not_pump_in_a_bare_hall),
        GAME_TEST(a_carried_point_does_not_pump_among_furniture),
        GAME_TEST(a_turning_torch_does_not_pump_among_furniture),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
