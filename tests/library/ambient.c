/* Added light against the light that the level was drawn with. */
#include "library/stages.h"
#include "library/subjects.h"
#include "reference/lighting.h"
#include "support/suite.h"

static const AfColor MIDNIGHT = {0.12f, 0.13f, 0.2f};
static const AfColor DUSK = {0.6f, 0.45f, 0.35f};
static const AfColor NOON = {1, 1, 1};
static const Vector ON_THE_WALL = {0.5, 2, -2};
static const Region CAVE = {{-8, 0, -2}, {7, 5, 8}};

/* A white beam on a wall that fills the view. */
static AfBeam *light_a_wall(Game *game, Block block) {
    keep_to_direct_light(game);
    Game_resize(game, 160, 90);
    World_fill(&game->scene.world, region(-9, -1, -3, 8, 6, -3), block);
    game->scene.camera = Camera_looking(xyz(0.3, 2.6, 3), xyz(0.3, 2.6, -2));
    return Scene_beam(&game->scene, xyz(0.5, 2.5, 4.5), ON_THE_WALL);
}

static AfRect patch_at(const Game *game, Vector place) {
    return around(Game_pixel(game, place), 6);
}

static double wall_brightness(Game *game) {
    const Picture *lit = Game_settled(game);
    return Picture_mean(lit, patch_at(game, ON_THE_WALL));
}

static double added_to_wall(Game *game) {
    const double unlit = Picture_mean(Game_unlit(game), patch_at(game, ON_THE_WALL));
    return wall_brightness(game) - unlit;
}

static const Picture *true_albedo(Game *game) {
    const bool gave_albedo = game->options.gives_albedo;
    game->options.gives_albedo = true;
    Game_drawLevel(game);
    game->options.gives_albedo = gave_albedo;
    return Album_keep(&game->album, Target_read(&game->albedo), "albedo");
}

/* The mean relative error of a patch's colours, against the formula with the true albedo. */
static double error_at(Game *game, Vector place, AfColor ambient) {
    const Picture *albedo = true_albedo(game);
    const Picture *light = Reference_light(game).light;
    const Picture *lit = Game_settled(game);
    const AfRect patch = patch_at(game, place);
    const int pixels = patch.width * patch.height;
    double sum = 0;
    assert_at_least(Picture_mean(light, patch), 0.1);
    for (int i = 0; i < pixels; i++) {
        const Pixel pixel = {patch.x + i % patch.width, patch.y + i / patch.width};
        const Vector expected =
            Reference_compose(Picture_color(albedo, pixel), xyz(ambient.r, ambient.g, ambient.b),
                              Picture_color(light, pixel));
        sum += length_of(minus(Picture_color(lit, pixel), expected)) / length_of(expected);
    }
    return sum / pixels;
}

static void a_lamp_raises_a_dark_surface_to_what_its_texture_would_show(Game *game) {
    light_a_wall(game, BLOCK_BRICK);
    assert_at_most(error_at(game, ON_THE_WALL, game->view.ambient), 0.08);
    const double texture = Picture_mean(true_albedo(game), patch_at(game, ON_THE_WALL));
    assert_between(wall_brightness(game) / texture, 0.7, 1.2);
}

static void a_lamp_adds_little_at_noon(Game *game) {
    light_a_wall(game, BLOCK_STONE);
    const double at_night = added_to_wall(game);
    game->view.ambient = NOON;
    assert_between(added_to_wall(game) / at_night, 0.01, 0.25);
}

static void dig_cave(Game *game) {
    World *world = &game->scene.world;
    World_room(world, CAVE, BLOCK_STONE);
    World_setSky(world, NOON);
    World_setLevels(world, CAVE, LEVELS(0, 0));
    game->view.ambient = NOON;
}

static void a_torch_works_in_a_cave_at_noon_with_one_ambient_colour(Game *game) {
    light_a_wall(game, BLOCK_STONE);
    dig_cave(game);
    const double texture = Picture_mean(true_albedo(game), patch_at(game, ON_THE_WALL));
    assert_between(wall_brightness(game) / texture, 0.5, 1.3);
    Scene_removeLights(&game->scene);
    Scene_point(&game->scene, xyz(0.5, 2.5, 0.5), 12);
    assert_between(wall_brightness(game) / texture, 0.5, 1.3);
}

static void a_porch_at_noon_is_not_taken_for_a_cave(Game *game) {
    light_a_wall(game, BLOCK_STONE)->position.z = 0.5;
    game->view.ambient = NOON;
    World_fill(&game->scene.world, region(-2, 5, -2, 2, 5, 1), BLOCK_STONE);
    assert_at_least(Game_brightnessAt(game, Game_show(game, AF_SHOW_AMBIENT), ON_THE_WALL), 0.6);
}

static void a_light_may_bring_its_own_ambient_as_a_colour_or_as_levels(Game *game) {
    World *world = &game->scene.world;
    AfBeam *beam = light_a_wall(game, BLOCK_BRICK);
    dig_cave(game);
    World_setLevels(world, CAVE, LEVELS(9, 2));
    const AfColor ambient = World_lightAt(world, CAVE.min);
    beam->ambient = (AfAmbient){.kind = AF_AMBIENT_COLOR, .color = ambient};
    assert_at_most(error_at(game, ON_THE_WALL, ambient), 0.04);
    game->view.lightmap = &world->lightmap[0][0];
    beam->ambient = (AfAmbient){.kind = AF_AMBIENT_LEVELS, .block_level = 9, .sky_level = 2};
    assert_at_most(error_at(game, ON_THE_WALL, ambient), 0.04);
}

static void restart_with_light(Game *game, bool as_colors) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill_colors = as_colors ? World_fillColors : NULL;
    desc.blocks.fill_levels = as_colors ? NULL : World_fillLevels;
    Game_restart(game, &desc);
    keep_to_direct_light(game);
    game->view.lightmap = as_colors ? NULL : &game->scene.world.lightmap[0][0];
}

static void a_beam_from_a_torch_lit_room_into_the_dark_is_right_on_both_sides(Game *game) {
    World *world = &game->scene.world;
    light_a_wall(game, BLOCK_BRICK);
    dig_cave(game);
    World_setLevels(world, CAVE, LEVELS(3, 0));
    World_setLevels(world, region(0, 0, -2, 7, 5, 8), LEVELS(13, 0));
    for (int as_colors = 0; as_colors < 2; as_colors++) {
        restart_with_light(game, as_colors);
        assert_at_most(error_at(game, xyz(2, 2, -2), World_lightAt(world, CAVE.max)), 0.08);
        assert_at_most(error_at(game, xyz(-1.6, 2, -2), World_lightAt(world, CAVE.min)), 0.08);
    }
}

/* Levels rise by one with each block along each axis. */
static void the_games_light_is_blended_between_blocks_along_each_axis(Game *game) {
    const Region graded = region(-1, 0, -2, 2, 4, 2);
    const AfCoord blocks[] = {{0, 2, -2}, {0, 0, 0}};
    const Vector places[] = {{0.5, 2.9, -2}, {0.9, 0, 0.9}};
    const double rises[] = {0.4, 0.8}; /* in levels, from those blocks' own */
    World *world = &game->scene.world;
    light_a_wall(game, BLOCK_BRICK);
    Scene_point(&game->scene, xyz(0.5, 2.5, 0.5), 12);
    dig_cave(game);
    game->scene.camera = Camera_looking(xyz(0.3, 3, 4), xyz(0.3, 1, -1));
    for (size_t i = 0; i < Region_volume(graded); i++) {
        const AfCoord at = Region_block(graded, i);
        World_setLevels(world, (Region){at, at}, LEVELS(7 + at.x + at.y + at.z, 0));
    }
    for (int as_colors = 0; as_colors < 2; as_colors++) {
        restart_with_light(game, as_colors);
        const Picture *ambient = Game_show(game, AF_SHOW_AMBIENT);
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            const AfCoord next = {blocks[i].x + 1, blocks[i].y, blocks[i].z};
            const double own = World_lightAt(world, blocks[i]).r;
            const double step = World_lightAt(world, next).r - own;
            const double found = Picture_color(ambient, Game_pixel(game, places[i])).x;
            assert_near((found - own) / step, rises[i], 0.2);
        }
    }
}

static void with_light_levels_a_lamp_matches_true_albedo_at_midnight_and_dusk(Game *game) {
    const AfColor skies[] = {MIDNIGHT, DUSK};
    light_a_wall(game, BLOCK_BRICK);
    restart_with_light(game, false);
    for (size_t i = 0; i < COUNT_OF(skies); i++) {
        World_setSky(&game->scene.world, skies[i]);
        const double error = error_at(game, ON_THE_WALL, skies[i]);
        print_message("off true albedo by %.2f%%\n", 100 * error);
        assert_at_most(error, 0.08);
    }
}

static void nothing_clips_at_noon(Game *game) {
    light_a_wall(game, BLOCK_BRICK)->intensity = 20;
    restart_with_light(game, false);
    World_setSky(&game->scene.world, NOON);
    assert_at_least(added_to_wall(game), BYTE_STEP);
    assert_at_most(Picture_highest(Game_settled(game)), 1 - BYTE_STEP);
}

static void a_change_of_light_levels_shows_within_two_frames(Game *game) {
    World *world = &game->scene.world;
    light_a_wall(game, BLOCK_BRICK);
    dig_cave(game);
    restart_with_light(game, false);
    Game_settled(game);
    World_setLevels(world, CAVE, LEVELS(12, 0));
    LightRenderer_boxChanged(game->renderer, CAVE.min, CAVE.max);
    const Picture *soon = Game_play(game, 2);
    assert_at_most(Picture_largestStep(soon, Game_settled(game)), 1);
}

/* Under the sun, a look from above takes more bricks than the texture began with. */
static void light_levels_are_kept_when_their_texture_grows(Game *game) {
    light_a_wall(game, BLOCK_BRICK);
    dig_cave(game);
    World_setLevels(&game->scene.world, CAVE, LEVELS(12, 0));
    restart_with_light(game, false);
    watch(game, AF_SHOW_AMBIENT);
    const Picture *before = Game_settled(game);
    const Camera camera = game->scene.camera;
    game->scene.sun = AfSun_defaults();
    for (int side = -1; side <= 1; side += 2) {
        game->scene.camera = Camera_looking(xyz(0.5, 60, 0.5), xyz(0.6, 0, 20 * side));
        Game_play(game, 8);
    }
    game->scene.sun.directness = 0;
    game->scene.camera = camera;
    assert_at_most(Picture_largestStep(Game_frame(game), before), 1);
}

static void an_albedo_texture_gives_true_colour_in_the_pitch_dark(Game *game) {
    light_a_wall(game, BLOCK_BRICK);
    game->view.ambient = (AfColor){0, 0, 0};
    game->options.gives_albedo = true;
    assert_at_most(error_at(game, ON_THE_WALL, game->view.ambient), 0.02);
}

static void a_normal_texture_is_believed_over_depth(Game *game) {
    light_a_wall(game, BLOCK_PLASTER);
    game->options.gives_normals = true;
    watch(game, AF_SHOW_LIGHT);
    const double flat = light_at(game, ON_THE_WALL);
    const double tilt = 60 * RADIANS_PER_DEGREE;
    Game_beginFrame(game);
    Game_drawLevel(game);
    glBindFramebuffer(GL_FRAMEBUFFER, game->normals.framebuffer);
    glClearColor((float)(0.5 + 0.5 * sin(tilt)), 0.5f, (float)(0.5 + 0.5 * cos(tilt)), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, game->target.framebuffer);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    assert_near(Game_brightnessAt(game, Game_endFrame(game), ON_THE_WALL) / flat, cos(tilt), 0.02);
}

static void a_surface_drawn_pure_black_still_shows_under_a_lamp(Game *game) {
    light_a_wall(game, BLOCK_STONE);
    game->view.ambient = (AfColor){0, 0, 0};
    assert_near(Picture_highest(Game_unlit(game)), 0, 0);
    assert_at_least(wall_brightness(game), 0.15);
}

static void a_black_texture_in_good_light_stays_dark(Game *game) {
    light_a_wall(game, BLOCK_COAL);
    game->view.ambient = DUSK;
    assert_at_most(wall_brightness(game), 0.1);
}

static void the_steps_of_a_dark_picture_do_not_become_blotches_or_false_hues(Game *game) {
    light_a_wall(game, BLOCK_STONE);
    /* Grey stone, whose speckle spans 30%, is drawn as ones and twos that differ by channel. */
    game->view.ambient = (AfColor){0.013f, 0.014f, 0.016f};
    const Picture *lit = Game_settled(game);
    const AfRect patch = patch_at(game, ON_THE_WALL);
    const double mean = Picture_mean(lit, patch);
    assert_at_least(mean, 0.15);
    for (int i = 0; i < patch.width * patch.height; i++) {
        const Pixel pixel = {patch.x + i % patch.width, patch.y + i / patch.width};
        const Vector color = Picture_color(lit, pixel);
        assert_near(Picture_brightness(lit, pixel) / mean, 1, 0.25);
        assert_near(color.z / color.x, 1, 0.15);
    }
}

int test_ambient(void) {
    const GameTest tests[] = {
        GAME_TEST(a_lamp_raises_a_dark_surface_to_what_its_texture_would_show),
        GAME_TEST(a_lamp_adds_little_at_noon),
        GAME_TEST(a_torch_works_in_a_cave_at_noon_with_one_ambient_colour),
        GAME_TEST(a_porch_at_noon_is_not_taken_for_a_cave),
        GAME_TEST(a_light_may_bring_its_own_ambient_as_a_colour_or_as_levels),
        GAME_TEST(a_beam_from_a_torch_lit_room_into_the_dark_is_right_on_both_sides),
        GAME_TEST(the_games_light_is_blended_between_blocks_along_each_axis),
        GAME_TEST(with_light_levels_a_lamp_matches_true_albedo_at_midnight_and_dusk),
        GAME_TEST(nothing_clips_at_noon),
        GAME_TEST(a_change_of_light_levels_shows_within_two_frames),
        GAME_TEST(light_levels_are_kept_when_their_texture_grows),
        GAME_TEST(an_albedo_texture_gives_true_colour_in_the_pitch_dark),
        GAME_TEST(a_normal_texture_is_believed_over_depth),
        GAME_TEST(a_surface_drawn_pure_black_still_shows_under_a_lamp),
        GAME_TEST(a_black_texture_in_good_light_stays_dark),
        GAME_TEST(the_steps_of_a_dark_picture_do_not_become_blotches_or_false_hues),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
