/* Glints and reflections: on water, on glass, on polished blocks and on wet ground. */
#include "pool.h"

#include "reference/glints.h"

static const Vector WHITE = {1, 1, 1};
static const Mirror WATER = {POOL_SURFACE, 0.07, 0.02, {1, 1, 1}};
static const AfColor BLUE_SKY = {0.2f, 0.4f, 1};

static void polish(Game *game, float roughness, bool is_metal) {
    AfBlockType type = game->scene.world.palette.types[BLOCK_PLASTER];
    type.roughness = roughness;
    type.metal = is_metal;
    type.color = (AfColor){1, 0.8f, 0.4f};
    Game_define(game, BLOCK_SPARE, &type);
}

/* A post stands between the lamp and the eye, so that its shadow cuts the glint. */
static void build_floor(Game *game, Block block) {
    Game_clearAir(game);
    Game_resize(game, 192, 108);
    World_fill(&game->scene.world, region(-12, -1, -12, 11, -1, 11), block);
    World_fill(&game->scene.world, region(1, 0, -3, 1, 1, -3), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(0.3, 3, 6), xyz(0, 0, 0));
}

static void check_lamp_glints(Game *game, Mirror mirror) {
    for (LampKind kind = 0; kind < LAMP_KINDS; kind++) {
        Scene_removeLights(&game->scene);
        Scene_lamp(&game->scene, kind, xyz(0.9, 3.3, -6), xyz(0, 0, 0));
        const Picture *glints = Game_show(game, AF_SHOW_GLINTS);
        assert_is_traced(LampKind_name(kind), Reference_glints(game, mirror), glints);
    }
}

static void lamps_glint_on_polished_stone_and_metal_as_traced(Game *game) {
    build_floor(game, BLOCK_SPARE);
    polish(game, 0.3f, false);
    check_lamp_glints(game, (Mirror){0, 0.3, 0.04, WHITE});
    polish(game, 0.45f, true);
    check_lamp_glints(game, (Mirror){0, 0.45, 1, {1, 0.64, 0.16}});
}

static void the_sun_glints_as_traced(Game *game) {
    build_floor(game, BLOCK_SPARE);
    polish(game, 0.3f, false);
    shine_sun(game, (AfVec3){0.1f, 0.6f, -0.8f});
    game->scene.sun.color = (AfColor){1, 1, 1};
    const double height = normalized(widened(game->scene.sun.direction)).y;
    const Vector light = scaled(WHITE, 0.9 * 0.9 * 0.7 * 1.2 / height);
    const Picture *glints = Game_show(game, AF_SHOW_GLINTS);
    assert_is_traced("sun", Reference_glints(game, (Mirror){0, 0.3, 0.04, light}), glints);
}

static void still_water_glints_as_traced_once_it_is_drawn(Game *game) {
    build_pool(game, 3);
    game->scene.camera = Camera_looking(xyz(0.3, 3, 6), xyz(0, 0, 0));
    game->view.translucents = AF_TRANSLUCENTS_DRAWN;
    check_lamp_glints(game, WATER);
    const Picture *still = Game_show(game, AF_SHOW_GLINTS);
    define_water(game, 1);
    assert_at_least(summed_error(still, Game_show(game, AF_SHOW_GLINTS)), 0.5);
    game->view.translucents = AF_TRANSLUCENTS_LATER;
    assert_near(Picture_highest(Game_show(game, AF_SHOW_GLINTS)), 0, 0);
}

static void glass_glints_but_not_through_a_wall(Game *game) {
    build_floor(game, BLOCK_PLASTER);
    World_fill(&game->scene.world, region(-3, 0, 0, 3, 3, 0), BLOCK_BLUE_PANE);
    game->scene.camera = Camera_looking(xyz(-1, 2, 6), xyz(0, 2, 0));
    game->view.translucents = AF_TRANSLUCENTS_DRAWN;
    Scene_point(&game->scene, xyz(3.5, 2, 6), 20);
    const Vector glint = xyz(1.25, 2, 9.0 / 16);
    assert_at_least(Game_brightnessAt(game, Game_show(game, AF_SHOW_GLINTS), glint), 1);
    World_fill(&game->scene.world, region(2, 0, 1, 2, 5, 8), BLOCK_PLASTER);
    assert_near(Game_brightnessAt(game, Game_show(game, AF_SHOW_GLINTS), glint), 0, 0);
    World_fill(&game->scene.world, region(2, 0, 1, 2, 5, 8), BLOCK_AIR);
    World_fill(&game->scene.world, region(-3, 0, 3, 1, 5, 3), BLOCK_PLASTER);
    assert_near(Game_brightnessAt(game, Game_show(game, AF_SHOW_GLINTS), glint), 0, 0);
}

static void haze_behind_drawn_glass_takes_its_tint_and_haze_before_it_does_not(Game *game) {
    build_floor(game, BLOCK_PLASTER);
    World_fill(&game->scene.world, region(-6, 0, 0, 5, 5, 0), BLOCK_RED_GLASS);
    game->scene.camera = Camera_looking(xyz(0, 3, 7), xyz(0, 3, 0));
    game->settings.light_pass.haze = 1;
    for (int z = -5; z <= 4; z += 9) {
        const Vector middle = xyz(0, 3, z);
        Scene_removeLights(&game->scene);
        Scene_beam(&game->scene, xyz(-2, 3, z), middle);
        game->view.translucents = AF_TRANSLUCENTS_LATER;
        const Vector bare = Game_colorAt(game, Game_show(game, AF_SHOW_AIR), middle);
        game->view.translucents = AF_TRANSLUCENTS_DRAWN;
        const Vector seen = Game_colorAt(game, Game_show(game, AF_SHOW_AIR), middle);
        assert_near(seen.y / bare.y, z < 0 ? 0.5 * 0.5 : 1, 0.01);
    }
}

/* The game draws the water as a solid, which the library is not told of. */
static void check_bed_under_depth(Game *game) {
    static const AfBox filled = {{0, 0, 0}, {1, WATER_HEIGHT, 1}};
    AfBlockType *drawn = &game->scene.world.palette.types[BLOCK_WATER];
    const AfBlockType water = *drawn;
    const Picture *traced = Surfaces_light(game, 2).light;
    *drawn = game->scene.world.palette.types[BLOCK_PLASTER];
    drawn->shape = AF_SHAPE_BOXES;
    drawn->boxes = &filled;
    drawn->part_count = 1;
    game->view.translucents = AF_TRANSLUCENTS_DRAWN_WITH_DEPTH;
    assert_is_traced("the bed", traced, Game_show(game, AF_SHOW_LIGHT));
    game->view.translucents = AF_TRANSLUCENTS_DRAWN;
    assert_at_least(summed_error(traced, Game_show(game, AF_SHOW_LIGHT)), 0.5);
    *drawn = water;
}

static void the_bed_is_lit_under_water_that_wrote_depth(Game *game) {
    build_pool(game, 4);
    World_fill(&game->scene.world, region(-3, -4, -2, -1, -4, 0), BLOCK_SLAB);
    World_fill(&game->scene.world, region(2, -4, -2, 3, -3, -1), BLOCK_PLASTER);
    Scene_point(&game->scene, xyz(0.4, 1.5, -3), 14);
    check_bed_under_depth(game);
}

/* Returns the linear light that the reflection adds to a place on the water. */
static Vector mirrored_at(Game *game, Vector place) {
    game->view.translucents = AF_TRANSLUCENTS_LATER;
    const Vector before = Game_colorAt(game, Game_settled(game), place);
    game->view.translucents = AF_TRANSLUCENTS_DRAWN;
    const Vector after = Game_colorAt(game, Game_settled(game), place);
    return minus(product(after, after), product(before, before));
}

static void water_mirrors_the_sky_and_the_shore_by_fresnel(Game *game) {
    build_pool(game, 2);
    World_fill(&game->scene.world, region(-9, -3, -9, 8, -1, 8), BLOCK_COAL);
    World_fill(&game->scene.world, region(-8, -2, -8, 7, -1, 7), BLOCK_WATER);
    World_fill(&game->scene.world, region(2, 0, -9, 6, 4, -9), BLOCK_BRICK);
    game->sky = BLUE_SKY;
    game->view.ambient = (AfColor){1, 1, 1};
    game->scene.camera = Camera_looking(xyz(0, POOL_SURFACE + 2, 7), xyz(0, 0, -2));
    const Vector far = xyz(-2, POOL_SURFACE, -2);
    const double cosine = normalized(minus(game->scene.camera.eye, far)).y;
    const Vector sky = mirrored_at(game, far);
    assert_near(sky.z / (0.02 + 0.98 * pow(1 - cosine, 5)), 0.85, 0.1);
    assert_near(sky.x / sky.z, 0.04, 0.01);
    assert_at_most(mirrored_at(game, xyz(-1, POOL_SURFACE, 4)).z, 0.2 * sky.z);
    const Vector shore = mirrored_at(game, xyz(2.4, POOL_SURFACE, -2));
    assert_at_least(shore.x, fmax(3 * shore.z, 0.05));
}

static void a_pool_in_a_closed_room_mirrors_no_sky(Game *game) {
    build_pool(game, 2);
    World_room(&game->scene.world, region(-8, -2, -8, 7, 3, 7), BLOCK_COAL);
    World_fill(&game->scene.world, region(-8, -2, -8, 7, -1, 7), BLOCK_WATER);
    define_water(game, 1);
    game->view.sky_color = game->sky = BLUE_SKY;
    game->view.translucents = AF_TRANSLUCENTS_DRAWN;
    game->scene.camera = Camera_looking(xyz(0, 2, 7), xyz(0, 0, 2));
    assert_at_most(Picture_highest(Game_settled(game)), BYTE_STEP);
}

static void rain_darkens_and_glosses_open_ground_alone(Game *game) {
    const Vector open = xyz(-0.6, 0, 2.5);
    const Vector sheltered = xyz(1.3, 0, 2.5);
    build_floor(game, BLOCK_PLASTER);
    World_fill(&game->scene.world, region(1, 5, -2, 6, 5, 4), BLOCK_SLAB);
    game->view.ambient = (AfColor){0.8f, 0.8f, 0.8f};
    game->view.sky_color = game->sky;
    const Picture *dry = Game_settled(game);
    game->view.wetness = 1;
    const Picture *wet = Game_settled(game);
    assert_between(Game_brightnessAt(game, wet, open) / Game_brightnessAt(game, dry, open), 0.65,
                   0.8);
    assert_near(Game_brightnessAt(game, wet, sheltered), Game_brightnessAt(game, dry, sheltered),
                0);
    Scene_lamp(&game->scene, LAMP_BEAM, xyz(-2, 3, -2), open);
    const Picture *glints = Game_show(game, AF_SHOW_GLINTS);
    assert_at_least(Picture_peak(glints, around(Game_pixel(game, open), 12)), 0.2);
    assert_near(Game_brightnessAt(game, glints, sheltered), 0, 0);
}

static void nothing_is_drawn_while_no_shiny_face_is_in_view(Game *game) {
    build_floor(game, BLOCK_PLASTER);
    polish(game, 0.1f, true);
    World_fill(&game->scene.world, region(0, 0, 40, 2, 2, 42), BLOCK_SPARE);
    Game_settled(game);
    const AfStats stats = LightRenderer_stats(game->renderer);
    assert_int_equal(stats.pixels_shaded + stats.bytes_uploaded, 0);
}

static void with_shine_off_wet_metal_is_as_dry_matt_paint(Game *game) {
    build_floor(game, BLOCK_SPARE);
    Scene_point(&game->scene, xyz(0.9, 3.3, -6), 20);
    polish(game, 1, false);
    const Picture *matt = Game_settled(game);
    polish(game, 0.1f, true);
    game->view.wetness = 1;
    assert_at_least(Picture_countChanged(Game_settled(game), matt), 1000);
    game->settings.light_pass.shine = false;
    assert_int_equal(Picture_countChanged(Game_settled(game), matt), 0);
}

static void shine_that_makes_no_sense_is_refused_by_name(Game *game) {
    AfBlockType type = AfBlockType_defaults();
    type.metal = true;
    assert_int_equal(AfBlocks_define(game->renderer, BLOCK_SPARE, &type), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "roughness must be below 1 for a metal");
    game->view.wetness = 2;
    Game_drawLevel(game);
    assert_int_equal(LightRenderer_afterLevel(game->renderer, &game->view), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "wetness");
}

static void a_type_that_is_written_out_by_hand_is_matt(Game *game) {
    build_floor(game, BLOCK_SPARE);
    const AfBlockType type = {.shape = AF_SHAPE_CUBE, .color = {0.5f, 0.5f, 0.5f}};
    assert_ok(AfBlocks_define(game->renderer, BLOCK_SPARE, &type));
    Scene_point(&game->scene, xyz(0.9, 3.3, -6), 20);
    assert_near(Picture_highest(Game_show(game, AF_SHOW_GLINTS)), 0, 0);
}

TestList shine_tests(void) {
    static const GameTest tests[] = {
        LISTED(lamps_glint_on_polished_stone_and_metal_as_traced),
        LISTED(the_sun_glints_as_traced),
        LISTED(still_water_glints_as_traced_once_it_is_drawn),
        LISTED(glass_glints_but_not_through_a_wall),
        LISTED(haze_behind_drawn_glass_takes_its_tint_and_haze_before_it_does_not),
        LISTED(the_bed_is_lit_under_water_that_wrote_depth),
        LISTED(water_mirrors_the_sky_and_the_shore_by_fresnel),
        LISTED(a_pool_in_a_closed_room_mirrors_no_sky),
        LISTED(rain_darkens_and_glosses_open_ground_alone),
        LISTED(nothing_is_drawn_while_no_shiny_face_is_in_view),
        LISTED(with_shine_off_wet_metal_is_as_dry_matt_paint),
        LISTED(shine_that_makes_no_sense_is_refused_by_name),
        LISTED(a_type_that_is_written_out_by_hand_is_matt),
    };
    return (TestList){tests, COUNT_OF(tests)};
}
