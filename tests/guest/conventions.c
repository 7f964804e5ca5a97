/* One scene gives one picture, however the game describes its camera and its depth. */
#include "guest/tools/showcase.h"
#include "reference/comparison.h"

#include <stdio.h>
#include <string.h>

/* Rounding moves the odd pixel across the edge of a shadow. */
#define STRAY_SHARE 0.003
#define COARSE_STRAY_SHARE 0.02 /* where the game's own numbers are coarse */
#define ROUNDING_STEPS 2

static void build(Game *game) {
    Showcase_build(game);
    Game_resize(game, 2 * SHOWCASE_WIDTH, 2 * SHOWCASE_HEIGHT);
}

static void every_depth_convention_gives_one_picture(Game *game) {
    static const GLenum formats[] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT32F};
    build(game);
    const Picture *expected = Showcase_lit(game);
    for (unsigned bits = 1; bits < 16; bits++) {
        game->view.depth.reversed = bits & 1U;
        game->view.depth.zero_to_one = bits & 2U;
        game->scene.camera.far_plane = bits & 4U ? INFINITY : 256;
        game->options.format.depth = formats[bits / 8];
        char label[80];
        (void)snprintf(label, sizeof label, "reversed %d, 0..1 %d, far plane %g, float %u",
                       game->view.depth.reversed, game->view.depth.zero_to_one,
                       game->scene.camera.far_plane, bits / 8);
        expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, label);
    }
}

/* The level is drawn under the first range, and lit under the second. */
static const Picture *light_in_depth_ranges(Game *game, const double drawn[2],
                                            const double lit[2]) {
    game->view.time = 0;
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    glDepthRange(drawn[0], drawn[1]);
    Game_drawLevel(game);
    glDepthRange(lit[0], lit[1]);
    const AfResult result = LightRenderer_afterLevel(game->renderer, &game->view);
    double left[2] = {0};
    glGetDoublev(GL_DEPTH_RANGE, left);
    glDepthRange(0, 1);
    assert_ok(result);
    assert_near(left[0], lit[0], 1e-6);
    assert_near(left[1], lit[1], 1e-6);
    return Game_endFrame(game);
}

static void the_depth_range_is_taken_from_the_state(Game *game) {
    static const double ranges[][2] = {{0.1, 1}, {0, 0.9}, {0.25, 0.75}};
    build(game);
    const Picture *expected = Showcase_lit(game);
    for (size_t i = 0; i < 2 * COUNT_OF(ranges); i++) {
        game->view.depth.reversed = i % 2;
        game->settings.restore_gl_state = i < COUNT_OF(ranges);
        expect_alike(light_in_depth_ranges(game, ranges[i / 2], ranges[i / 2]), expected,
                     ROUNDING_STEPS, STRAY_SHARE, "a depth range");
    }
}

static void the_hands_depth_range_is_ignored_and_a_field_overrides_any(Game *game) {
    static const double whole[] = {0, 1};
    static const double of_level[] = {0.1, 1};
    static const double of_hand[] = {0, 0.1};
    static const double of_sky[] = {1, 1};
    build(game);
    const Picture *expected = Showcase_lit(game);
    game->view.depth.unlit_nearer_than = 0.1f;
    expect_same(light_in_depth_ranges(game, whole, of_hand), expected, "the hand's");
    expect_same(light_in_depth_ranges(game, whole, of_sky), expected, "the sky's");
    game->view.depth.range = (AfDepthRange){0.1f, 1};
    expect_alike(light_in_depth_ranges(game, of_level, of_hand), expected, ROUNDING_STEPS,
                 STRAY_SHARE, "given");
}

static const Picture *turned_over(Game *game, const Picture *picture) {
    Picture *copy = Picture_create(picture->width, picture->height);
    for (int y = 0; y < picture->height; y++) {
        memcpy(copy->pixels[y * copy->width], picture->pixels[(copy->height - 1 - y) * copy->width],
               (size_t)copy->width * sizeof *copy->pixels);
    }
    return Album_keep(&game->album, copy, "turned");
}

/* The patterns that the air and the bounce are sampled in do not turn over with the picture. */
static void the_clip_origin_is_taken_from_the_state_unless_a_field_gives_it(Game *game) {
    build(game);
    const Picture *expected = turned_over(game, Showcase_lit(game));
    game->options.has_upper_left_origin = true;
    const Picture *from_state = Game_settled(game);
    expect_alike(from_state, expected, 3 * ROUNDING_STEPS, COARSE_STRAY_SHARE, "upper left");

    game->view.clip_origin = AF_CLIP_ORIGIN_UPPER_LEFT;
    LightRenderer_settle(game->renderer);
    Game_beginFrame(game);
    Game_drawLevel(game);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    assert_ok(LightRenderer_afterLevel(game->renderer, &game->view));
    expect_same(Game_endFrame(game), from_state, "given");
}

static void sixteen_bit_depth_gives_the_picture_within_its_precision(Game *game) {
    build(game);
    const Picture *expected = Showcase_lit(game);
    game->options.format.depth = GL_DEPTH_COMPONENT16;
    expect_alike(Game_settled(game), expected, 3 * ROUNDING_STEPS, COARSE_STRAY_SHARE, "textures");
    game->options.format.samples = 1;
    expect_alike(Game_settled(game), expected, 3 * ROUNDING_STEPS, COARSE_STRAY_SHARE, "bound");
}

static void a_near_plane_of_a_hundredth_gives_the_picture_within_its_precision(Game *game) {
    build(game);
    game->settings.dust.amount = 0;
    const Picture *expected = Showcase_lit(game);
    game->scene.camera.near_plane = 0.01;
    expect_alike(Game_settled(game), expected, ROUNDING_STEPS, COARSE_STRAY_SHARE, "near plane");
}

static void one_combined_matrix_and_any_origin_give_one_picture(Game *game) {
    build(game);
    const Picture *expected = Showcase_lit(game);
    game->options.combines_matrices = true;
    expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, "combined");
    game->options.origin_at_zero = true;
    expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, "combined, from zero");
    game->options.combines_matrices = false;
    expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, "from zero");
}

/* Dust belongs to its place, so it is left out where the scene moves. */
static void a_far_place_gives_the_same_picture(Game *game) {
    static const AfCoord shifts[] = {{1 << 23, 0, 1 << 23},
                                     {30000000, 64, -30000000},
                                     {-29999993, 37, 29999989},
                                     {999999000, 0, -999999000}};
    build(game);
    game->settings.dust.amount = 0;
    const Picture *expected = Showcase_lit(game);
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        game->scene.world.shift = shifts[i];
        expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, "far away");
    }
}

static void float_matrices_far_from_their_origin_leave_no_stripes(Game *game) {
    build(game);
    Game_clearAir(game);
    const Picture *expected = Game_show(game, AF_SHOW_LIGHT);
    game->options.origin_at_zero = true;
    game->scene.world.shift = (AfCoord){8000, 0, -6000}; /* 10,000 blocks out */
    const Picture *light = Game_show(game, AF_SHOW_LIGHT);
    assert_near(Picture_average(light), Picture_average(expected),
                0.15 * Picture_average(expected));
    int darkened = 0;
    for (int i = 0; i < Picture_size(light); i++) {
        darkened += light->pixels[i][1] < 0.25f * expected->pixels[i][1] - 0.01f;
    }
    assert_at_most(darkened, COARSE_STRAY_SHARE * Picture_size(light));
}

static void blocks_centred_on_integers_give_the_same_picture(Game *game) {
    build(game);
    const Picture *expected = Showcase_lit(game);
    game->scene.world.grid_offset = (AfVec3){-0.5f, -0.5f, -0.5f};
    const LightRendererDesc desc = Game_desc(game);
    Game_restart(game, &desc);
    expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, "offset grid");
}

static void the_sun_gives_one_picture_under_every_convention(Game *game) {
    build(game);
    Showcase_putOut(game);
    Showcase_raiseSun(game);
    game->view.ambient = (AfColor){0.9f, 0.9f, 0.9f};
    game->settings.dust.amount = 0;
    const Picture *expected = Game_settled(game);
    assert_at_least(Picture_countDiffering(expected, Game_unlit(game), 8 * BYTE_STEP), 1000);
    game->view.depth = (AfDepthConvention){.reversed = true, .zero_to_one = true};
    game->scene.camera.far_plane = INFINITY;
    game->options.combines_matrices = true;
    expect_alike(Game_settled(game), expected, ROUNDING_STEPS, STRAY_SHARE, "reversed");
    /* Its shadow texels keep to the world, so edges fall a little differently. */
    game->scene.world.shift = (AfCoord){30000000, 0, -30000000};
    expect_alike(Game_settled(game), expected, 3 * ROUNDING_STEPS, COARSE_STRAY_SHARE, "far away");
}

static void build_for_the_tracer(Game *game) {
    build(game);
    Showcase_putOut(game);
    Scene_beam(&game->scene, xyz(6.3, 3.4, 4.2), xyz(-1, 0, -1))->color = (AfColor){1, 0, 0};
    Scene_point(&game->scene, xyz(-1.4, 2.7, 1.6), 10)->color = (AfColor){0, 1, 0};
}

static void expect_traced_light_and_air(Game *game, const char *label) {
    assert_matches_reference(game, label);
    game->settings.bloom.strength = 0;
    game->settings.dust.amount = 0;
    assert_at_most(mean_air_error(Reference_air(game, 8), Game_show(game, AF_SHOW_AIR)), 0.15);
}

static void an_orthographic_view_matches_the_ray_tracer(Game *game) {
    build_for_the_tracer(game);
    game->scene.camera.orthographic_height = 12;
    expect_traced_light_and_air(game, "orthographic");
    game->options.combines_matrices = true;
    game->view.depth = (AfDepthConvention){.reversed = true, .zero_to_one = true};
    game->scene.camera.near_plane = -64;
    assert_matches_reference(game, "orthographic, reversed, and reaching behind the camera");
}

static void a_bobbing_and_skewed_view_matches_the_ray_tracer(Game *game) {
    build_for_the_tracer(game);
    game->scene.camera.bob = xyz(0.3, -0.2, 0.1);
    game->scene.camera.shear = 0.3;
    game->scene.camera.off_center = 0.25;
    expect_traced_light_and_air(game, "bobbing and skewed");
}

static double fog_at(const Game *game, Vector place) {
    const AfFog *fog = &game->view.fog;
    const Camera *camera = &game->scene.camera;
    const Vector ray = minus(place, camera->eye);
    const double distances[] = {[AF_FOG_RADIAL] = length_of(ray),
                                [AF_FOG_HORIZONTAL] = hypot(ray.x, ray.z),
                                [AF_FOG_PLANAR] =
                                    dot(ray, normalized(minus(camera->target, camera->eye)))};
    const double distance = distances[fog->shape];
    const double t = fmin(fmax((distance - fog->start) / (fog->end - fog->start), 0), 1);
    const double covers[] = {[AF_FOG_POWER] = pow(t, fog->exponent),
                             [AF_FOG_SMOOTH] = t * t * (3 - 2 * t),
                             [AF_FOG_EXPONENTIAL] =
                                 1 - exp(-pow(fog->density * distance, fog->exponent))};
    return covers[fog->curve];
}

/* The game's fog, laid over the lit picture, is what the library must arrive at. */
static void expect_fog_over(Game *game, const Picture *clear) {
    const Picture *foggy = Game_settled(game);
    const AfColor color = game->view.fog.color;
    for (int x = -6; x <= 6; x += 3) {
        for (int z = -5; z <= 3; z += 2) {
            const Vector place = xyz(x, 0, z);
            const double fog = fog_at(game, place);
            const double expected = Game_brightnessAt(game, clear, place) * (1 - fog) +
                                    (color.r + color.g + color.b) / 3 * fog;
            assert_near(Game_brightnessAt(game, foggy, place), expected, 4 * BYTE_STEP);
        }
    }
}

static void added_light_fades_with_every_kind_of_fog(Game *game) {
    World_floor(&game->scene.world, 12);
    game->scene.camera = Camera_looking(xyz(0.3, 6, 9), xyz(0, 0, 0));
    Scene_lamp(&game->scene, LAMP_POINT, xyz(-3, 4, -2), xyz(0, 0, 0));
    Scene_lamp(&game->scene, LAMP_BEAM, xyz(4, 6, 0), xyz(3, 0, -1));
    Game_clearAir(game);
    const Picture *clear = Showcase_lit(game);
    for (AfFogCurve curve = AF_FOG_POWER; curve <= AF_FOG_EXPONENTIAL; curve++) {
        for (AfFogShape shape = AF_FOG_RADIAL; shape <= AF_FOG_PLANAR; shape++) {
            const float exponent = shape == AF_FOG_RADIAL ? 1 : 2;
            game->view.fog = (AfFog){curve, shape, 6, 15, 0.09f, exponent, {0.1f, 0.15f, 0.25f}};
            game->options.combines_matrices = shape == AF_FOG_HORIZONTAL;
            expect_fog_over(game, clear);
        }
    }
}

static void nothing_shines_out_of_thick_fog(Game *game) {
    build(game);
    game->view.fog = (AfFog){AF_FOG_POWER, AF_FOG_RADIAL, 0, 1, 0, 1, {0.1f, 0.15f, 0.25f}};
    expect_alike(Game_settled(game), Game_unlit(game), 1, 0, "thick fog");
}

int main(void) {
    const GameTest tests[] = {
        GAME_TEST(every_depth_convention_gives_one_picture),
        GAME_TEST(the_depth_range_is_taken_from_the_state),
        GAME_TEST(the_hands_depth_range_is_ignored_and_a_field_overrides_any),
        GAME_TEST(the_clip_origin_is_taken_from_the_state_unless_a_field_gives_it),
        GAME_TEST(sixteen_bit_depth_gives_the_picture_within_its_precision),
        GAME_TEST(a_near_plane_of_a_hundredth_gives_the_picture_within_its_precision),
        GAME_TEST(one_combined_matrix_and_any_origin_give_one_picture),
        GAME_TEST(a_far_place_gives_the_same_picture),
        GAME_TEST(float_matrices_far_from_their_origin_leave_no_stripes),
        GAME_TEST(an_orthographic_view_matches_the_ray_tracer),
        GAME_TEST(a_bobbing_and_skewed_view_matches_the_ray_tracer),
        GAME_TEST(added_light_fades_with_every_kind_of_fog),
        GAME_TEST(nothing_shines_out_of_thick_fog),
        GAME_TEST(the_sun_gives_one_picture_under_every_convention),
        GAME_TEST(blocks_centred_on_integers_give_the_same_picture),
    };
    return Suite_run(PROFILE_CORE, tests, COUNT_OF(tests));
}
