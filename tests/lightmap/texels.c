/* The texel formula, against values worked out apart from the library. */
#include "fixture.h"

typedef struct Levels {
    int block, sky;
} Levels;

typedef struct Expected {
    int plain[3];  /* with BrightnessFactor 0 */
    int lifted[3]; /* with 0.5 */
} Expected;

static void assert_texel(const AfLightmapInfo *info, Levels levels, const int expected[3]) {
    uint8_t texels[AF_LIGHTMAP_BYTES] = {0};
    assert_ok(AfLightmap_compute(info, texels, NULL));
    const uint8_t *texel = &texels[4 * (16 * levels.sky + levels.block)];
    for (int channel = 0; channel < 3; channel++) {
        assert_near(texel[channel], expected[channel], 1.0);
    }
    assert_int_equal(texel[3], 255);
}

static void assert_both(AfLightmapInfo info, Levels levels, Expected expected) {
    info.brightness_factor = 0.0f;
    assert_texel(&info, levels, expected.plain);
    info.brightness_factor = 0.5f;
    assert_texel(&info, levels, expected.lifted);
}

static AfLightmapInfo overworld(int64_t day_tick, float rain, float thunder) {
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, day_tick);
    inputs.rain = rain;
    inputs.thunder = thunder;
    return settled_info(&inputs, 0.0f);
}

static void no_light_leaves_the_ambient(void **unused) {
    (void)unused;
    assert_both(AfLightmapInfo_defaults(), (Levels){0, 0}, (Expected){{10, 10, 10}, {24, 24, 24}});
}

static void the_open_sky_follows_time_and_weather(void **unused) {
    (void)unused;
    const Levels open = {0, 15};
    assert_both(overworld(NOON, 0, 0), open, (Expected){{255, 255, 255}, {255, 255, 255}});
    assert_both(overworld(MIDNIGHT, 0, 0), open, (Expected){{39, 39, 71}, {71, 71, 129}});
    assert_both(overworld(NOON, 1, 0), open, (Expected){{173, 173, 204}, {194, 194, 230}});
    assert_both(overworld(NOON, 1, 1), open, (Expected){{121, 121, 163}, {153, 153, 207}});
}

static void block_light_is_warmest_at_middle_levels(void **unused) {
    (void)unused;
    const AfLightmapInfo info = AfLightmapInfo_defaults();
    assert_both(info, (Levels){7, 0}, (Expected){{74, 64, 45}, {132, 115, 81}});
    assert_both(info, (Levels){14, 0}, (Expected){{255, 255, 247}, {255, 255, 247}});
}

static void night_vision_replaces_the_ambient(void **unused) {
    (void)unused;
    AfLightmapInfo info = AfLightmapInfo_defaults();
    info.night_vision_factor = 1.0f;
    assert_both(info, (Levels){3, 0}, (Expected){{174, 172, 168}, {213, 211, 205}});
}

static void darkness_is_subtracted(void **unused) {
    (void)unused;
    AfLightmapInfo info = AfLightmapInfo_defaults();
    info.darkness_scale = 0.3f;
    assert_both(info, (Levels){12, 0}, (Expected){{112, 94, 58}, {171, 143, 88}});
}

static void a_boss_darkens_and_reddens(void **unused) {
    (void)unused;
    AfLightmapInfo info = AfLightmapInfo_defaults();
    info.boss_overlay_world_darkening_factor = 1.0f;
    assert_both(info, (Levels){12, 0}, (Expected){{132, 102, 80}, {187, 144, 114}});
}

static void black_stays_black_when_lifted(void **unused) {
    (void)unused;
    AfLightmapInfo info = AfLightmapInfo_defaults();
    info.darkness_scale = 0.45f;
    assert_both(info, (Levels){0, 0}, (Expected){{0, 0, 0}, {0, 0, 0}});
    assert_both((AfLightmapInfo){0}, (Levels){15, 15}, (Expected){{0, 0, 0}, {0, 0, 0}});
}

static void brightness_past_the_slider_stops_at_white(void **unused) {
    (void)unused;
    AfLightmapInfo info = AfLightmapInfo_defaults();
    info.brightness_factor = 100.0f;
    assert_texel(&info, (Levels){0, 0}, (int[]){255, 255, 255});
}

static void the_defaults_are_a_clear_noon(void **unused) {
    (void)unused;
    const AfLightmapInfo defaults = AfLightmapInfo_defaults();
    const AfLightmapInfo noon = overworld(NOON, 0, 0);
    assert_memory_equal(&defaults, &noon, sizeof noon);
    assert_near(defaults.brightness_factor, 0.5, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_light_leaves_the_ambient),
        cmocka_unit_test(the_open_sky_follows_time_and_weather),
        cmocka_unit_test(block_light_is_warmest_at_middle_levels),
        cmocka_unit_test(night_vision_replaces_the_ambient),
        cmocka_unit_test(darkness_is_subtracted),
        cmocka_unit_test(a_boss_darkens_and_reddens),
        cmocka_unit_test(black_stays_black_when_lifted),
        cmocka_unit_test(brightness_past_the_slider_stops_at_white),
        cmocka_unit_test(the_defaults_are_a_clear_noon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
