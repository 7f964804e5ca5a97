/* The library lights whatever the game draws into, and changes nothing else there. */
#include "guest/tools/showcase.h"
#include "guest/tools/snapshot.h"

#include <stdlib.h>

#define STRAY_SHARE 0.003
#define ROUNDING_STEPS 2

static void begin_settled(Game *game) {
    game->view.time = 0;
    LightRenderer_worldChanged(game->renderer);
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
}

static const Picture *finish(Game *game) {
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    return Game_endFrame(game);
}

static const Picture *crop(Game *game, const Picture *picture, AfRect rect) {
    return Album_keep(&game->album, Picture_crop(picture, rect), "part");
}

/* Textures, the same as a bound framebuffer, and renderbuffers. */
static void expect_in_every_way(Game *game, const Picture *expected, int steps, const char *label) {
    for (int way = 0; way < 3; way++) {
        game->options.gives_textures = way == 0;
        game->options.format.samples = way / 2;
        expect_alike(Game_settled(game), expected, steps, STRAY_SHARE, label);
    }
}

static void every_colour_format_gives_one_picture(Game *game) {
    static const GlName formats[] = {NAMED(GL_RGBA8),    NAMED(GL_RGB8),   NAMED(GL_SRGB8_ALPHA8),
                                     NAMED(GL_RGB10_A2), NAMED(GL_RGBA16), NAMED(GL_RGBA16F),
                                     NAMED(GL_RGBA32F)};
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        game->options.format.color = formats[i].value;
        /* An 8-bit level is rounded before light multiplies it, and drivers decode sRGB roughly. */
        const int steps = i < 3 ? ROUNDING_STEPS : 2 * ROUNDING_STEPS;
        expect_in_every_way(game, expected, steps, formats[i].text);
    }
}

static float decode_srgb(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static float encode_srgb(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}

static const Picture *convert(Game *game, const Picture *picture, float (*curve)(float)) {
    Picture *copy = Picture_crop(picture, Picture_bounds(picture));
    for (int i = 0; i < 3 * Picture_size(copy); i++) {
        copy->pixels[i / 3][i % 3] = curve(copy->pixels[i / 3][i % 3]);
    }
    return Album_keep(&game->album, copy, "converted");
}

static void a_linear_target_gives_the_same_picture_once_encoded(Game *game) {
    Showcase_build(game);
    game->options.format.color = GL_RGBA16F;
    const Picture *expected = Showcase_lit(game);
    begin_settled(game);
    const Picture *level = convert(game, Game_read(game), decode_srgb);
    glTextureSubImage2D(game->target.color, 0, 0, 0, level->width, level->height, GL_RGBA, GL_FLOAT,
                        level->pixels);
    game->view.encoding = AF_ENCODING_LINEAR;
    expect_alike(convert(game, finish(game), encode_srgb), expected, 1, 0, "linear");
}

static void the_game_may_change_its_depth_format_and_recreate_its_targets(Game *game) {
    static const GLenum formats[] = {GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT32F,
                                     GL_DEPTH32F_STENCIL8, GL_DEPTH_COMPONENT32,
                                     GL_DEPTH_COMPONENT24};
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        game->options.format.depth = formats[i];
        expect_in_every_way(game, expected, ROUNDING_STEPS, "another depth format");
    }
    game->options.format.samples = 0;
    game->options.gives_textures = true;
    for (int round = 0; round < 2; round++) {
        Target_release(&game->target);
        expect_same(Game_settled(game), expected, "the same target, made anew");
    }
}

static void the_game_may_give_its_textures_new_storage_under_the_same_names(Game *game) {
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    Game_resize(game, SHOWCASE_WIDTH / 2, SHOWCASE_HEIGHT / 2);
    Game_settled(game);
    Game_resize(game, SHOWCASE_WIDTH, SHOWCASE_HEIGHT);
    game->target.format = game->options.format;
    glBindTexture(GL_TEXTURE_2D, game->target.color);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SHOWCASE_WIDTH, SHOWCASE_HEIGHT, 0, GL_RGBA, GL_FLOAT,
                 NULL);
    glBindTexture(GL_TEXTURE_2D, game->target.depth);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SHOWCASE_WIDTH, SHOWCASE_HEIGHT, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    expect_same(Game_settled(game), expected, "new storage");
}

static void the_games_texture_parameters_neither_matter_nor_change(Game *game) {
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    glTextureParameteri(game->target.color, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTextureParameteri(game->target.depth, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    const Picture *picture = Game_settled(game);
    GLint filter = 0;
    GLint mode = 0;
    glGetTextureParameteriv(game->target.color, GL_TEXTURE_MIN_FILTER, &filter);
    glGetTextureParameteriv(game->target.depth, GL_TEXTURE_COMPARE_MODE, &mode);
    Target_release(&game->target);
    expect_same(picture, expected, "awkward parameters");
    assert_int_equal(filter, GL_LINEAR_MIPMAP_LINEAR);
    assert_int_equal(mode, GL_COMPARE_REF_TO_TEXTURE);
}

static void depth_stencil_and_alpha_are_left_alone(Game *game) {
    static uint32_t before[SHOWCASE_WIDTH * SHOWCASE_HEIGHT];
    static uint32_t after[SHOWCASE_WIDTH * SHOWCASE_HEIGHT];
    const float alpha = 51 * (float)BYTE_STEP;
    Showcase_build(game);
    game->options.format.depth = GL_DEPTH24_STENCIL8;
    for (int samples = 0; samples <= 1; samples++) {
        game->options.format.samples = samples;
        begin_settled(game);
        glClearBufferiv(GL_STENCIL, 0, &(GLint){0x5A});
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        glClearBufferfv(GL_COLOR, 0, (float[]){0, 0, 0, alpha});
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glReadPixels(0, 0, SHOWCASE_WIDTH, SHOWCASE_HEIGHT, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                     before);
        const Picture *picture = finish(game);
        glReadPixels(0, 0, SHOWCASE_WIDTH, SHOWCASE_HEIGHT, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                     after);
        assert_memory_equal(before, after, sizeof before);
        for (int i = 0; i < Picture_size(picture); i++) {
            assert_near(picture->pixels[i][3], alpha, BYTE_STEP / 2);
        }
    }
}

static void a_second_draw_buffer_is_left_alone(Game *game) {
    Showcase_build(game);
    const Picture *expected = Showcase_lit(game);
    game->options.gives_textures = false;
    game->options.gives_normals = true;
    begin_settled(game);
    game->view.textures.normals = 0;
    const Picture *normals = Album_keep(&game->album, Target_read(&game->normals), "normals");
    Target_bind(&game->target, game->options.format);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, game->normals.color, 0);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));

    const Picture *from_read_buffer = Game_endFrame(game);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    const Picture *picture = Game_read(game);
    Target_release(&game->target);
    expect_same(from_read_buffer, normals, "the second buffer");
    expect_alike(picture, expected, 1, 0, "the first buffer");
}

/* Against the mean of four pixels of a picture twice as large, which is what smooth edges are. */
static double roughness(const Picture *picture, const Picture *large) {
    double sum = 0;
    for (int i = 0; i < Picture_size(picture); i++) {
        const Pixel pixel = {i % picture->width, i / picture->width};
        const double smooth = Picture_mean(large, (AfRect){2 * pixel.x, 2 * pixel.y, 2, 2});
        sum += pow(Picture_brightness(picture, pixel) - smooth, 2);
    }
    return sqrt(sum / Picture_size(picture));
}

/* Lit blocks against the sky, with no shadow in sight. */
static void multisampled_edges_stay_smooth(Game *game) {
    for (int x = -6; x <= 6; x += 2) {
        World_fill(&game->scene.world, region(x, -abs(x), 0, x, 2, 0), BLOCK_PLASTER);
    }
    game->scene.camera.shear = 0.2;
    Scene_point(&game->scene, game->scene.camera.eye, AF_MAX_POINT_RANGE)->intensity = 6;
    Game_clearAir(game);
    const Picture *large = Game_settled(game);
    Game_resize(game, large->width / 2, large->height / 2);
    const double jagged = roughness(Game_settled(game), large);
    game->options.format.samples = 4;
    assert_at_most(roughness(Game_settled(game), large), 0.7 * jagged);
}

static void a_multisampled_target_may_take_any_size(Game *game) {
    static const Pixel sizes[] = {{128, 72}, {129, 72}, {129, 73}, {127, 71}, {1, 1},
                                  {2, 1},    {1, 33},   {3, 3},    {128, 72}};
    Showcase_build(game);
    game->scene.camera.target = xyz(-1.5, 0, 2);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Game_resize(game, sizes[i].x, sizes[i].y);
        game->options.format.samples = 0;
        const double expected = Picture_average(Showcase_lit(game));
        game->options.format.samples = 4;
        const Picture *picture = Showcase_lit(game);
        if (Picture_size(picture) > 100) { /* in a smaller one, each pixel is an edge */
            assert_near(Picture_average(picture), expected, 0.03 * expected);
        }
    }
}

static void a_minimised_window_is_no_fault(Game *game) {
    Showcase_build(game);
    game->options.format.samples = 4;
    const Picture *expected = Showcase_lit(game);
    const Picture *unlit = Game_unlit(game);
    begin_settled(game);
    glViewport(0, 0, 0, 0);
    expect_same(finish(game), unlit, "0x0");
    game->view.time = 0;
    expect_same(Game_settled(game), expected, "restored");
}

static void expect_viewport(Game *game, AfRect viewport, const Picture *expected) {
    Game_resize(game, 201, 119);
    game->view.viewport = viewport;
    const Picture *unlit = Game_unlit(game);
    begin_settled(game);
    if (!game->options.gives_textures) {
        game->view.viewport.width = -1;
    }
    const Picture *picture = finish(game);
    const Picture *inside = crop(game, picture, viewport);
    expect_alike(inside, expected, ROUNDING_STEPS, STRAY_SHARE, "inside the viewport");
    assert_int_equal(Picture_countChanged(picture, unlit),
                     Picture_countChanged(inside, crop(game, unlit, viewport)));
}

static void a_viewport_off_the_origin_is_lit_and_nothing_round_it(Game *game) {
    static const int samples[] = {0, 1, 4};
    Showcase_build(game);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        game->options.format.samples = samples[i];
        game->options.gives_textures = samples[i] == 0;
        game->view.viewport.width = -1;
        game->view.time = 0;
        Game_resize(game, SHOWCASE_WIDTH, SHOWCASE_HEIGHT);
        expect_viewport(game, (AfRect){37, 21, SHOWCASE_WIDTH, SHOWCASE_HEIGHT},
                        Showcase_lit(game));
    }
}

static void check_overhang(Game *game, const Picture *whole, AfRect shown) {
    const AfRect inner = {4, 4, shown.width - 8, shown.height - 8};
    const Picture *expected = crop(game, crop(game, whole, shown), inner);
    Game_resize(game, shown.width, shown.height);
    game->view.viewport = (AfRect){-shown.x, -shown.y, SHOWCASE_WIDTH, SHOWCASE_HEIGHT};
    for (int samples = 0; samples <= 1; samples++) {
        game->options.format.samples = samples;
        expect_alike(crop(game, Game_settled(game), inner), expected, ROUNDING_STEPS, 0.02,
                     "overhanging");
    }
}

/* By whole periods of the patterns that the air and the bounce are sampled in. */
static void a_viewport_may_hang_over_the_targets_edges(Game *game) {
    Showcase_build(game);
    game->settings.bloom.strength = 0;
    const Picture *whole = Showcase_lit(game);
    check_overhang(game, whole, (AfRect){48, 0, 66, 62});
    check_overhang(game, whole, (AfRect){0, 48, 114, 22});
}

static void two_views_of_one_frame_match_each_alone(Game *game) {
    const AfRect viewports[] = {{0, 0, SHOWCASE_WIDTH, SHOWCASE_HEIGHT}, {131, 9, 64, 48}};
    const Camera cameras[] = {Camera_looking(xyz(0.3, 6, 9), xyz(0, 0, 0)),
                              Camera_looking(xyz(-8, 5, 2), xyz(0, 0, 0))};
    const Picture *alone[2];
    Showcase_build(game);
    Game_resize(game, 200, SHOWCASE_HEIGHT);
    game->options.format.samples = 1;
    for (size_t i = 0; i < 2; i++) {
        game->scene.camera = cameras[i];
        game->view.viewport = viewports[i];
        alone[i] = crop(game, Game_settled(game), viewports[i]);
    }
    begin_settled(game);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    game->scene.camera = cameras[0];
    game->view.viewport = viewports[0];
    Game_drawLevel(game);
    const Picture *both = finish(game);
    for (size_t i = 0; i < 2; i++) {
        expect_alike(crop(game, both, viewports[i]), alone[i], ROUNDING_STEPS, STRAY_SHARE, "view");
    }
    assert_int_equal(LightRenderer_stats(game->renderer).views, 2);
}

static void overdraw(AfRect rect, float depth, const float *color) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(rect.x, rect.y, rect.width, rect.height);
    glClearBufferfv(GL_DEPTH, 0, &depth);
    if (color) {
        glClearBufferfv(GL_COLOR, 0, color);
    }
    glDisable(GL_SCISSOR_TEST);
}

static void a_hand_at_the_near_end_of_depth_keeps_its_pixels(Game *game) {
    const AfRect hand = {70, 0, 25, 31};
    const AfRect elsewhere = {0, 0, 50, SHOWCASE_HEIGHT};
    Showcase_build(game);
    game->settings.bloom.strength = 0;
    Scene_point(&game->scene, plus(game->scene.camera.eye, xyz(0, 0.2, 0.2)), 4);
    game->view.depth.unlit_nearer_than = 0.1f;
    for (int reversed = 0; reversed <= 1; reversed++) {
        game->view.depth.reversed = reversed;
        game->view.time = 0;
        const Picture *expected = Showcase_lit(game);
        begin_settled(game);
        overdraw(hand, reversed ? 0.95f : 0.05f, (float[]){0.2f, 0.1f, 0.1f, 1});
        const Picture *before = Game_read(game);
        const Picture *after = finish(game);
        expect_same(crop(game, after, hand), crop(game, before, hand), "the hand");
        expect_alike(crop(game, after, elsewhere), crop(game, expected, elsewhere), 1, 0, "beside");
    }
}

static void a_depth_captured_before_the_water_lights_the_bed(Game *game) {
    Showcase_build(game);
    game->options.gives_textures = false;
    const Picture *expected = Showcase_lit(game);
    game->options.gives_normals = true; /* that target's depth serves as the capture */
    for (int samples = 0; samples <= 1; samples++) {
        game->options.format.samples = samples;
        begin_settled(game);
        overdraw(Picture_bounds(expected), 0.9f, NULL);
        game->view.textures = (AfTextures){.depth = game->normals.depth};
        expect_alike(finish(game), expected, 1, 0, "captured depth");
    }
}

/* Such a depth has one sample, which serves for all of a pixel's colours. */
static void a_captured_depth_lights_every_sample_of_a_multisampled_target(Game *game) {
    Showcase_build(game);
    game->options.gives_textures = false;
    game->options.format.samples = 4;
    const Picture *unlit = Game_unlit(game);
    const double expected = Picture_average(Showcase_lit(game)) - Picture_average(unlit);
    game->options.gives_normals = true; /* that target's depth serves as the capture */
    begin_settled(game);
    game->view.textures = (AfTextures){.depth = game->normals.depth};
    assert_near((Picture_average(finish(game)) - Picture_average(unlit)) / expected, 1, 0.02);
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(every_colour_format_gives_one_picture),
        GAME_TEST(a_linear_target_gives_the_same_picture_once_encoded),
        GAME_TEST(the_game_may_change_its_depth_format_and_recreate_its_targets),
        GAME_TEST(the_game_may_give_its_textures_new_storage_under_the_same_names),
        GAME_TEST(the_games_texture_parameters_neither_matter_nor_change),
        GAME_TEST(depth_stencil_and_alpha_are_left_alone),
        GAME_TEST(a_second_draw_buffer_is_left_alone),
        GAME_TEST(multisampled_edges_stay_smooth),
        GAME_TEST(a_multisampled_target_may_take_any_size),
        GAME_TEST(a_minimised_window_is_no_fault),
        GAME_TEST(a_viewport_off_the_origin_is_lit_and_nothing_round_it),
        GAME_TEST(a_viewport_may_hang_over_the_targets_edges),
        GAME_TEST(two_views_of_one_frame_match_each_alone),
        GAME_TEST(a_hand_at_the_near_end_of_depth_keeps_its_pixels),
        GAME_TEST(a_depth_captured_before_the_water_lights_the_bed),
        GAME_TEST(a_captured_depth_lights_every_sample_of_a_multisampled_target),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
