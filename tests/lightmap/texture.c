/* The lightmap as the GPU draws it, and its alpha channel. */
#include "fixture.h"

#include <stdio.h>

enum { SEEDED_INFOS = 4000 };

static float random_up_to(uint64_t *seed, float limit) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return limit * (float)(*seed >> 40U) / 16777216.0f;
}

static AfColor random_color(uint64_t *seed, float limit) {
    AfColor color;
    color.r = random_up_to(seed, limit);
    color.g = random_up_to(seed, limit);
    color.b = random_up_to(seed, limit);
    return color;
}

static AfLightmapInfo random_info(uint64_t *seed) {
    AfLightmapInfo info = {0};
    info.sky_factor = random_up_to(seed, 2.0f);
    info.block_factor = random_up_to(seed, 2.0f);
    info.night_vision_factor = random_up_to(seed, 1.0f);
    info.darkness_scale = random_up_to(seed, 0.45f);
    info.boss_overlay_world_darkening_factor = random_up_to(seed, 1.0f);
    info.brightness_factor = random_up_to(seed, 1.5f);
    info.block_light_tint = random_color(seed, 1.0f);
    info.sky_light_color = random_color(seed, 1.0f);
    info.ambient_color = random_color(seed, 0.3f);
    info.night_vision_color = random_color(seed, 0.7f);
    return info;
}

static void the_gpu_agrees_with_the_cpu_in_both_formats(void **gl) {
    (void)gl;
    AfLightmapTexture *textures[] = {make_texture(AF_LIGHTMAP_RGBA8, NULL),
                                     make_texture(AF_LIGHTMAP_RGBA32F, NULL)};
    uint64_t seed = 1;
    for (int i = 0; i < SEEDED_INFOS; i++) {
        const AfLightmapDraw draw = {.info = random_info(&seed)};
        assert_ok(AfLightmapTexture_draw(textures[i % 2], &draw));
        assert_texture_shows(textures[i % 2], &draw.info);
    }
    AfLightmapTexture_destroy(textures[0]);
    AfLightmapTexture_destroy(textures[1]);
}

static void a_new_texture_shows_the_defaults(void **gl) {
    (void)gl;
    AfLightmapTexture *texture = make_texture(AF_LIGHTMAP_RGBA8, NULL);
    const AfLightmapInfo info = AfLightmapInfo_defaults();
    assert_texture_shows(texture, &info);
    AfLightmapTexture_destroy(texture);
}

typedef struct Texels {
    float at[AF_LIGHTMAP_TEXELS][4];
} Texels;

static Texels draw_once(AfLightmapFormat format, const char *alpha_function,
                        const AfLightmapDraw *draw) {
    AfLightmapTexture *texture = make_texture(format, alpha_function);
    assert_ok(AfLightmapTexture_draw(texture, draw));
    Texels texels = {0};
    read_texels(texture, GL_FLOAT, texels.at);
    AfLightmapTexture_destroy(texture);
    return texels;
}

static void black_is_not_nan_in_a_float_texture(void **gl) {
    (void)gl;
    AfLightmapDraw draw = AfLightmapDraw_defaults();
    draw.info.darkness_scale = 0.45f;
    const Texels texels = draw_once(AF_LIGHTMAP_RGBA32F, NULL, &draw);
    for (int channel = 0; channel < 3; channel++) {
        assert_near(texels.at[0][channel], 0.0, 0.0);
    }
}

static void alpha_holds_the_given_bytes_and_leaves_the_colour_alone(void **gl) {
    (void)gl;
    AfLightmapDraw draw = AfLightmapDraw_defaults();
    const Texels plain = draw_once(AF_LIGHTMAP_RGBA8, NULL, &draw);
    float alpha[AF_LIGHTMAP_TEXELS];
    for (int i = 0; i < AF_LIGHTMAP_TEXELS; i++) {
        alpha[i] = (float)(i * 37 % 256) / 255.0f;
    }
    draw.alpha = alpha;
    const Texels texels = draw_once(AF_LIGHTMAP_RGBA8, NULL, &draw);
    for (int i = 0; i < AF_LIGHTMAP_TEXELS; i++) {
        assert_near(texels.at[i][3], alpha[i], TOLERANCE);
        assert_memory_equal(texels.at[i], plain.at[i], 3 * sizeof(float));
    }
}

static void float_alpha_holds_any_float_exactly(void **gl) {
    (void)gl;
    const float alpha[AF_LIGHTMAP_TEXELS] = {-1234.567f, 1e30f, 1e-30f,
                                             INFINITY, [255] = 0.123456f};
    const Texels texels =
        draw_once(AF_LIGHTMAP_RGBA32F, NULL,
                  &(AfLightmapDraw){.info = AfLightmapInfo_defaults(), .alpha = alpha});
    for (int i = 0; i < AF_LIGHTMAP_TEXELS; i++) {
        assert_true(texels.at[i][3] == alpha[i]);
    }
}

static void an_alpha_function_sees_its_index_and_the_given_value(void **gl) {
    (void)gl;
    const float alpha[AF_LIGHTMAP_TEXELS] = {[17] = 0.5f};
    const Texels texels =
        draw_once(AF_LIGHTMAP_RGBA32F,
                  "float lightmap_alpha(int index, float given) { return index + given; }",
                  &(AfLightmapDraw){.info = AfLightmapInfo_defaults(), .alpha = alpha});
    for (int i = 0; i < AF_LIGHTMAP_TEXELS; i++) {
        assert_near(texels.at[i][3], (float)i + alpha[i], 0.0);
    }
}

static float evaluate(const char *expression, const AfLightmapDraw *draw) {
    char function[128];
    (void)snprintf(function, sizeof function,
                   "float lightmap_alpha(int index, float given) { return %s; }", expression);
    return draw_once(AF_LIGHTMAP_RGBA32F, function, draw).at[0][3];
}

static void an_alpha_function_sees_every_member_of_both_blocks(void **gl) {
    (void)gl;
    uint64_t seed = 2;
    const AfLightmapDraw draw = {
        .info = random_info(&seed), .time = 12.5, .screen_width = 1280, .screen_height = 720};
    const struct {
        const char *expression;
        float value;
    } members[] = {
        {"SkyFactor", draw.info.sky_factor},
        {"BlockFactor", draw.info.block_factor},
        {"NightVisionFactor", draw.info.night_vision_factor},
        {"DarknessScale", draw.info.darkness_scale},
        {"BossOverlayWorldDarkeningFactor", draw.info.boss_overlay_world_darkening_factor},
        {"BrightnessFactor", draw.info.brightness_factor},
        {"BlockLightTint.r", draw.info.block_light_tint.r},
        {"SkyLightColor.g", draw.info.sky_light_color.g},
        {"AmbientColor.b", draw.info.ambient_color.b},
        {"NightVisionColor.b", draw.info.night_vision_color.b},
        {"ScreenSize.x", 1280.0f},
        {"ScreenSize.y", 720.0f},
        {"Time", 12.5f}};
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        assert_near(evaluate(members[i].expression, &draw), members[i].value, 0.0);
    }
}

static void time_stays_precise_when_huge_or_negative(void **gl) {
    (void)gl;
    assert_near(evaluate("Time", &(AfLightmapDraw){.info = AfLightmapInfo_defaults(),
                                                   .time = 3600e9 + 0.25}),
                0.25, 0.0);
    assert_near(
        evaluate("Time", &(AfLightmapDraw){.info = AfLightmapInfo_defaults(), .time = -0.25}),
        3599.75, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(the_gpu_agrees_with_the_cpu_in_both_formats),
        GL_TEST(a_new_texture_shows_the_defaults),
        GL_TEST(black_is_not_nan_in_a_float_texture),
        GL_TEST(alpha_holds_the_given_bytes_and_leaves_the_colour_alone),
        GL_TEST(float_alpha_holds_any_float_exactly),
        GL_TEST(an_alpha_function_sees_its_index_and_the_given_value),
        GL_TEST(an_alpha_function_sees_every_member_of_both_blocks),
        GL_TEST(time_stays_precise_when_huge_or_negative),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
