/* Pictures that beams project. */
#include "library/stages.h"
#include "reference/comparison.h"
#include "reference/surfaces.h"
#include "support/suite.h"

#include <stdlib.h>

#define ERROR_ALLOWED 0.02

/* Red and green above; below, blue and a half-clear white. */
static const uint8_t QUARTERS[] = {255, 0, 0,   255, 0,   255, 0,   255,
                                   0,   0, 255, 255, 255, 255, 255, 128};
static const uint8_t RED[] = {255, 0, 0, 255};

/* The beam shines along -z at a wall, whose middle is at (0, 4, 0). */
static AfBeam *project(Game *game, Cookie cookie) {
    Game_clearAir(game);
    Game_defineCookie(game, 1, cookie);
    World_fill(&game->scene.world, region(-12, -4, -1, 11, 11, -1), BLOCK_PLASTER);
    game->scene.camera = Camera_looking(xyz(1.3, 4.4, 9), xyz(0, 4, 0));
    Scene_removeLights(&game->scene);
    AfBeam *beam = Scene_beam(&game->scene, xyz(0, 4, 7), xyz(0, 4, 0));
    beam->inner_angle = 33;
    beam->cookie = 1;
    return beam;
}

static void check_surfaces(Game *game) {
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const double error = summed_error(Surfaces_light(game, 3).light, light);
    print_message("off by %.2f%%\n", 100 * error);
    assert_at_most(error, ERROR_ALLOWED);
}

static void assert_hue_is(Vector color, Vector hue) {
    assert_at_least(length_of(color), 0.01);
    assert_at_least(dot(normalized(color), normalized(hue)), 0.99);
}

static void the_picture_stands_upright_and_reads_from_the_lamp(Game *game) {
    project(game, (Cookie){QUARTERS, 2, 2});
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    const Vector red = Game_colorAt(game, light, xyz(-2.6, 6.6, 0));
    const Vector grey = Game_colorAt(game, light, xyz(2.6, 1.4, 0));
    assert_hue_is(red, xyz(1, 0, 0));
    assert_hue_is(Game_colorAt(game, light, xyz(2.6, 6.6, 0)), xyz(0, 1, 0));
    assert_hue_is(Game_colorAt(game, light, xyz(-2.6, 1.4, 0)), xyz(0, 0, 1));
    assert_hue_is(grey, xyz(1, 1, 1));
    assert_near(grey.x / red.x, 0.25, 0.01);
}

static void up_turns_the_picture(Game *game) {
    AfBeam *beam = project(game, (Cookie){QUARTERS, 2, 2});
    beam->up = (AfVec3){5, 0, 0};
    assert_hue_is(Game_colorAt(game, Game_show(game, AF_SHOW_LIGHT), xyz(2.6, 6.6, 0)),
                  xyz(1, 0, 0));
    beam->up = (AfVec3){-0.3f, -0.2f, 0.8f};
    check_surfaces(game);
}

static void an_up_that_says_nothing_still_projects_the_whole_picture(Game *game) {
    static const AfVec3 ups[] = {{0, 0, 0}, {0, 0, -1}, {0, 0, 1}};
    AfBeam *beam = project(game, (Cookie){QUARTERS, 2, 2});
    game->scene.camera = Camera_looking(xyz(0, 4, 10), xyz(0, 4, 0));
    const double upright = Picture_average(Game_show(game, AF_SHOW_LIGHT));
    for (size_t i = 0; i < COUNT_OF(ups); i++) {
        beam->up = ups[i];
        assert_near(Picture_average(Game_show(game, AF_SHOW_LIGHT)) / upright, 1, 0.02);
    }
}

static void cookies_match_the_reference_with_shadows_tint_and_two_lamps(Game *game) {
    AfBeam *beam = project(game, (Cookie){QUARTERS, 2, 2});
    World_set(&game->scene.world, -2, 4, 2, BLOCK_STONE);
    World_set(&game->scene.world, 1, 2, 2, BLOCK_YELLOW_GLASS);
    beam->color = (AfColor){1, 0.8f, 0.6f};
    beam->direction = (AfVec3){0.2f, -0.1f, -1};
    check_surfaces(game);
    World_fill(&game->scene.world, region(-2, 2, 2, 1, 4, 2), BLOCK_AIR);
    beam->lamp_count = 2;
    beam->lamps[0] = (AfVec3){-0.8f, 0, 0};
    beam->lamps[1] = (AfVec3){0.8f, 0, 0};
    check_surfaces(game);
}

static uint8_t *paint_waves(uint32_t width, uint32_t height) {
    uint8_t *pixels = must_allocate((size_t)width * height, 4);
    uint8_t *next = pixels;
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            const double u = (x + 0.5) / width;
            const double v = (y + 0.5) / height;
            *next++ = (uint8_t)(150 + 100 * sin(23 * u));
            *next++ = (uint8_t)(150 + 100 * sin(17 * v));
            *next++ = (uint8_t)(255 * u);
            *next++ = UINT8_MAX;
        }
    }
    return pixels;
}

static void pictures_of_any_size_span_the_cone(Game *game) {
    static const uint32_t sizes[][2] = {
        {1, 1}, {3, 7}, {257, 255}, {1, 300}, {AF_MAX_COOKIE_SIDE, 5}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        uint8_t *pixels = paint_waves(sizes[i][0], sizes[i][1]);
        project(game, (Cookie){pixels, sizes[i][0], sizes[i][1]});
        check_surfaces(game);
        free(pixels);
    }
}

static void stripes_too_fine_to_show_become_an_even_grey(Game *game) {
    static uint8_t stripes[2050][4];
    project(game, (Cookie){0});
    const Picture *plain = Game_show(game, AF_SHOW_LIGHT);
    for (size_t i = 0; i < sizeof stripes; i++) {
        stripes[i / 4][i % 4] = i / 4 % 2 == 0 ? UINT8_MAX : 0;
    }
    Game_defineCookie(game, 1, (Cookie){stripes[0], COUNT_OF(stripes), 1});
    const Picture *striped = Game_show(game, AF_SHOW_LIGHT);
    for (int i = 0; i < Picture_size(plain); i++) {
        assert_near(striped->pixels[i][0], 0.25 * plain->pixels[i][0], 0.02);
    }
}

static void each_cookie_keeps_its_own_picture_to_its_edges(Game *game) {
    static uint8_t colors[AF_MAX_COOKIES][4];
    AfBeam *beam = project(game, (Cookie){0});
    for (uint32_t i = 0; i < AF_MAX_COOKIES; i++) {
        colors[i][i % 3] = (uint8_t)(255 - 8 * i);
        colors[i][3] = UINT8_MAX;
        Game_defineCookie(game, i + 1, (Cookie){colors[i], 1, 1});
    }
    for (beam->cookie = 1; beam->cookie <= AF_MAX_COOKIES; beam->cookie += 5) {
        const Picture *light = Game_show(game, AF_SHOW_LIGHT);
        assert_at_most(summed_error(Surfaces_light(game, 3).light, light), 0.002);
    }
}

static void a_cookie_changes_in_the_next_frame_and_null_makes_it_white(Game *game) {
    AfBeam *beam = project(game, (Cookie){0});
    watch(game, AF_SHOW_LIGHT);
    beam->cookie = 0;
    const Picture *plain = Game_settled(game);
    beam->cookie = 1;
    assert_int_equal(Picture_countDiffering(Game_frame(game), plain, 1e-4), 0);
    Game_defineCookie(game, 1, (Cookie){RED, 1, 1});
    assert_hue_is(Game_colorAt(game, Game_frame(game), xyz(0, 4, 0)), xyz(1, 0, 0));
    Game_defineCookie(game, 1, (Cookie){0});
    assert_int_equal(Picture_countDiffering(Game_frame(game), plain, 1e-4), 0);
}

static void the_haze_shows_the_picture(Game *game) {
    project(game, (Cookie){QUARTERS, 2, 2});
    game->settings.light_pass.haze = 1;
    game->scene.camera = Camera_looking(xyz(6, 5, 5), xyz(0, 4, 3.5));
    const Picture *air = Game_show(game, AF_SHOW_AIR);
    const double error = mean_air_error(Reference_air(game, 7), air);
    print_message("off by %.2f%%\n", 100 * error);
    assert_at_most(error, 0.05);
}

static void motes_take_the_colour_of_their_part_of_the_picture(Game *game) {
    static const uint8_t red_over_blue[] = {255, 0, 0,   255, 255, 0, 0,   255,
                                            0,   0, 255, 255, 0,   0, 255, 255};
    project(game, (Cookie){red_over_blue, 1, 4})->intensity = 3;
    World_reset(&game->scene.world);
    watch(game, AF_SHOW_FINAL);
    game->sky = (AfColor){0, 0, 0};
    game->scene.camera = Camera_looking(xyz(6, 4, 3), xyz(0, 4, 3));
    const Picture *clean = Game_settled(game);
    game->settings.dust.amount = 4;
    const Picture *motes = Game_difference(game, Game_settled(game), clean);
    Vector halves[2] = {{0, 0, 0}, {0, 0, 0}};
    for (int i = 0; i < Picture_size(motes); i++) {
        Vector *half = &halves[2 * i / Picture_size(motes)];
        *half = plus(*half, Picture_color(motes, Picture_pixel(motes, i)));
    }
    assert_hue_is(halves[0], xyz(0, 0, 1));
    assert_hue_is(halves[1], xyz(1, 0, 0));
}

static void a_bad_picture_is_refused_and_the_old_one_stays(Game *game) {
    static const struct {
        uint32_t cookie, width, height;
        const char *field;
    } faults[] = {{0, 2, 2, "cookie must"},
                  {AF_MAX_COOKIES + 1, 2, 2, "cookie must"},
                  {1, 0, 2, "width"},
                  {1, 2, 0, "height"},
                  {1, AF_MAX_COOKIE_SIDE + 1, 1, "width"},
                  {1, 1, UINT32_MAX, "height"}};
    project(game, (Cookie){RED, 1, 1});
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const LightRendererDesc desc = Game_desc(game);
        LightRenderer *renderer = NULL;
        assert_ok(LightRenderer_create(&desc, &renderer));
        assert_int_equal(AfCookies_define(renderer, faults[i].cookie, QUARTERS, faults[i].width,
                                          faults[i].height),
                         AF_INVALID_ARGUMENT);
        Log_expectOne(&game->log, AF_INVALID_ARGUMENT, faults[i].field);
        LightRenderer_destroy(renderer);
    }
    assert_int_equal(AfCookies_define(game->renderer, 1, QUARTERS, 2, 0), AF_INVALID_ARGUMENT);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "height");
    check_surfaces(game);
    assert_ok(AfCookies_define(NULL, 1, QUARTERS, 2, 2));
}

static void a_beam_with_a_bad_cookie_or_up_is_skipped(Game *game) {
    AfBeam *beam = project(game, (Cookie){RED, 1, 1});
    beam->cookie = AF_MAX_COOKIES + 1;
    assert_int_equal(pixels_changed(game), 0);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "AfBeam.cookie");
    beam->cookie = 1;
    beam->up.x = NAN;
    assert_int_equal(pixels_changed(game), 0);
    Log_expectOne(&game->log, AF_INVALID_ARGUMENT, "AfBeam.up");
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(the_picture_stands_upright_and_reads_from_the_lamp),
        GAME_TEST(up_turns_the_picture),
        GAME_TEST(an_up_that_says_nothing_still_projects_the_whole_picture),
        GAME_TEST(cookies_match_the_reference_with_shadows_tint_and_two_lamps),
        GAME_TEST(pictures_of_any_size_span_the_cone),
        GAME_TEST(stripes_too_fine_to_show_become_an_even_grey),
        GAME_TEST(each_cookie_keeps_its_own_picture_to_its_edges),
        GAME_TEST(a_cookie_changes_in_the_next_frame_and_null_makes_it_white),
        GAME_TEST(the_haze_shows_the_picture),
        GAME_TEST(motes_take_the_colour_of_their_part_of_the_picture),
        GAME_TEST(a_bad_picture_is_refused_and_the_old_one_stays),
        GAME_TEST(a_beam_with_a_bad_cookie_or_up_is_skipped),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
