/* The light that the game drew the level with, when it tells little of that or nothing. */
#include "games/habits.h"
#include "support/suite.h"

#include <string.h>

static const Region ROOM = {{-6, 0, -2}, {5, 5, 6}};
static const Vector WALL = {0.3, 2.5, -2};

static void hold_torch_in_room(Game *game, Block walls) {
    Game_resize(game, 192, 108);
    World_room(&game->scene.world, ROOM, walls);
    game->scene.camera = Camera_looking(xyz(0.3, 2.5, 1.5), WALL);
    Scene_point(&game->scene, xyz(0.7, 2.2, 1.1), 12);
}

/* Returns how bright the wall is. */
static double assert_texture_shows(Game *game) {
    const AfRect patch = patch_at(game, WALL, 16);
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = played(game);
    assert_at_least(Picture_mean(lit, patch) / Picture_mean(unlit, patch), 1.15);
    assert_at_least(contrast_in(lit, patch) / contrast_in(unlit, patch), 0.6);
    return Picture_mean(lit, patch);
}

static void a_torch_in_a_room_that_was_not_darkened_shows_the_walls_texture(Game *game) {
    hold_torch_in_room(game, BLOCK_STONE);
    draw_with_daylight(game, 0.3f);
    assert_between(assert_texture_shows(game), 0.4, 0.65);
}

static void so_it_does_on_ids_that_were_never_defined_however_dark_or_pale(Game *game) {
    const double paints[] = {0.3, 1, 1.7};
    const float daylights[] = {0.3f, 0.7f};
    hold_torch_in_room(game, BLOCK_STONE);
    withhold_type(game, BLOCK_STONE);
    for (size_t i = 0; i < COUNT_OF(paints) * COUNT_OF(daylights); i++) {
        Palette_reset(&game->scene.world.palette);
        repaint(game, TILE_STONE, paints[i / COUNT_OF(daylights)]);
        draw_with_daylight(game, daylights[i % COUNT_OF(daylights)]);
        assert_at_most(assert_texture_shows(game), 0.92);
    }
}

static void a_torch_is_as_bright_in_a_room_that_was_darkened(Game *game) {
    hold_torch_in_room(game, BLOCK_STONE);
    draw_with_daylight(game, 1);
    World_setLevels(&game->scene.world, ROOM, LEVELS(0, 4));
    assert_between(assert_texture_shows(game), 0.4, 0.65);
}

static void a_bright_view_through_a_window_leaves_no_halo_on_the_wall(Game *game) {
    World *world = &game->scene.world;
    hold_torch_in_room(game, BLOCK_PLASTER);
    draw_with_daylight(game, 1);
    World_setLevels(world, ROOM, LEVELS(0, 6));
    World_fill(world, region(-12, -4, -20, 12, 10, -20), BLOCK_PLASTER);
    const AfRect beside = patch_at(game, xyz(-0.3, 2.5, -2), 2);
    const double closed = Picture_mean(played(game), beside);
    World_fill(world, region(0, 1, -3, 2, 3, -3), BLOCK_AIR);
    World_setLevels(world, region(0, 1, -3, 2, 3, -3), LEVELS(0, 6));
    game->scene.points[0].ambient = (AfAmbient){0};
    assert_at_least(Picture_mean(played(game), beside) / closed, 0.55);
}

static void the_guess_holds_still_as_the_camera_turns(Game *game) {
    hold_torch_in_room(game, BLOCK_PLASTER);
    World_fill(&game->scene.world, region(2, 0, -3, 5, 5, -3), BLOCK_BRICK);
    draw_with_daylight(game, 0.3f);
    double before = Picture_mean(played(game), patch_at(game, WALL, 3));
    for (int frame = 0; frame < 12; frame++) {
        game->scene.camera.target.x += 0.1;
        const double now = Picture_mean(Game_frame(game), patch_at(game, WALL, 3));
        assert_near(now, before, 3 * BYTE_STEP);
        before = now;
    }
}

/* The night sky is blue, and the game's lamps are warm. */
static void a_white_lamp_shows_a_grey_wall_as_grey_whatever_it_was_drawn_under(Game *game) {
    hold_torch_in_room(game, BLOCK_PLASTER);
    keep_to_direct_light(game);
    game->view.ambient = (AfColor){0.25f, 0.27f, 0.45f};
    World_setSky(&game->scene.world, game->view.ambient);
    World_setLevels(&game->scene.world, ROOM, LEVELS(8, 0));
    const Vector before = Game_colorAt(game, Game_unlit(game), WALL);
    const Vector after = Game_colorAt(game, played(game), WALL);
    const Vector added = minus(product(after, after), product(before, before));
    assert_near(added.y / added.x, 1, 0.2);
    assert_near(added.z / added.x, 1, 0.2);
}

/* To the library, the black blocks are air. */
static void dark_mobs_leave_no_bright_patch_on_the_floor_around_them(Game *game) {
    const Vector between = {0.5, 0, 1.2};
    Stage_yard(game);
    keep_to_direct_light(game);
    game->view.ambient = (AfColor){0.4f, 0.4f, 0.4f};
    Scene_point(&game->scene, xyz(0.5, 4, 1), 12);
    const double alone = Game_brightnessAt(game, played(game), between);
    const AfBlockType air = game->scene.world.palette.types[BLOCK_AIR];
    World_fill(&game->scene.world, region(-2, 0, -1, -1, 1, 1), BLOCK_COAL);
    World_fill(&game->scene.world, region(2, 0, -1, 3, 1, 1), BLOCK_COAL);
    assert_ok(AfBlocks_define(game->renderer, BLOCK_COAL, &air));
    World_fill(&game->scene.world, region(0, 0, -1, 1, 1, -1), BLOCK_COAL);
    assert_near(Game_brightnessAt(game, played(game), between), alone, 5 * BYTE_STEP);
}

static void give_colors(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill_colors = World_fillColors;
    Game_restart(game, &desc);
    keep_to_direct_light(game);
}

static void flat_light_that_steps_from_red_to_yellow_leaves_no_blotches(Game *game) {
    World *world = &game->scene.world;
    hold_torch_in_room(game, BLOCK_PLASTER);
    give_colors(game);
    draw_with_daylight(game, 1);
    memcpy(world->lightmap[1], (uint8_t[]){110, 20, 20}, 3);
    memcpy(world->lightmap[2], (uint8_t[]){110, 110, 20}, 3);
    World_setLevels(world, ROOM, 1);
    World_setLevels(world, (Region){{0, ROOM.min.y, ROOM.min.z}, ROOM.max}, 2);
    const Picture *unlit = Game_unlit(game);
    const Picture *lit = played(game);
    for (int tenths = -15; tenths <= 15; tenths += 2) {
        const Vector place = {tenths / 10.0, 2.5, -2};
        const Vector before = Game_colorAt(game, unlit, place);
        const Vector after = Game_colorAt(game, lit, place);
        const Vector added = minus(product(after, after), product(before, before));
        assert_near(green_share(added), 1, 0.25);
    }
}

static void fill_colors_and_sky(void *user, AfCoord first, uint8_t rgbs[AF_SECTION_BLOCKS * 4]) {
    (void)user;
    (void)first;
    for (size_t i = 0; i < AF_SECTION_BLOCKS; i++) {
        rgbs[4 * i + 3] = UINT8_MAX / 2;
    }
}

static void the_sky_channel_follows_dusk_with_no_call(Game *game) {
    LightRendererDesc desc = Game_desc(game);
    desc.blocks.fill_colors_and_sky = fill_colors_and_sky;
    Game_restart(game, &desc);
    hold_torch_in_room(game, BLOCK_PLASTER);
    watch(game, AF_SHOW_AMBIENT);
    played(game);
    for (int step = 0; step < 4; step++) {
        game->view.ambient = (AfColor){0.9f - 0.2f * (float)step, 0.4f, 0.2f};
        const Vector found = Game_colorAt(game, Game_frame(game), WALL);
        assert_near(found.x, game->view.ambient.r / 2, 0.01);
        assert_near(found.z, game->view.ambient.b / 2, 0.01);
    }
}

/* The game multiplies world positions by one matrix of floats, so its depths are off by inches. */
static void flat_ground_has_no_stripes_20000_blocks_out(Game *game) {
    World *world = &game->scene.world;
    World_floor(world, 32);
    game->options.origin_at_zero = game->options.combines_matrices = true;
    Scene_point(&game->scene, xyz(1, 1.5, -2), 20);
    Game_clearAir(game);
    for (int turn = 0; turn < 4; turn++) {
        game->scene.camera =
            Camera_looking(xyz(0.37 + turn, 1.62, 0.41), xyz(4 * sin(turn + 0.4), -1.5, -3));
        game->scene.camera.near_plane = 0.05;
        world->shift = (AfCoord){0, 64, 0};
        const Picture *at_home = played(game);
        world->shift = (AfCoord){20000, 64, 20000};
        assert_at_most(Picture_countDiffering(played(game), at_home, 2.5 * BYTE_STEP),
                       0.002 * Picture_size(at_home));
    }
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(a_torch_in_a_room_that_was_not_darkened_shows_the_walls_texture),
        GAME_TEST(so_it_does_on_ids_that_were_never_defined_however_dark_or_pale),
        GAME_TEST(a_torch_is_as_bright_in_a_room_that_was_darkened),
        GAME_TEST(a_bright_view_through_a_window_leaves_no_halo_on_the_wall),
        GAME_TEST(the_guess_holds_still_as_the_camera_turns),
        GAME_TEST(a_white_lamp_shows_a_grey_wall_as_grey_whatever_it_was_drawn_under),
        GAME_TEST(dark_mobs_leave_no_bright_patch_on_the_floor_around_them),
        GAME_TEST(flat_light_that_steps_from_red_to_yellow_leaves_no_blotches),
        GAME_TEST(the_sky_channel_follows_dusk_with_no_call),
        GAME_TEST(flat_ground_has_no_stripes_20000_blocks_out),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
