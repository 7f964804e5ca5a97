/* The layers: dimension, biome, time of day and weather. */
#include "fixture.h"

static float sky_factor_at(int64_t day_tick, float partial_tick) {
    const AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, day_tick);
    return settled_info(&inputs, partial_tick).sky_factor;
}

static void day_lasts_from_730_to_11270(void **unused) {
    (void)unused;
    assert_near(sky_factor_at(730, 0), 1.0, 0.0);
    assert_near(sky_factor_at(11270, 0), 1.0, 0.0);
    assert_between(sky_factor_at(729, 0), 0.9999, nextafterf(1.0f, 0.0f));
    assert_between(sky_factor_at(11271, 0), 0.9999, nextafterf(1.0f, 0.0f));
}

static void night_lasts_from_13140_to_22860(void **unused) {
    (void)unused;
    assert_near(sky_factor_at(13140, 0), 0.24f, 0.0);
    assert_near(sky_factor_at(22860, 0), 0.24f, 0.0);
    assert_between(sky_factor_at(13139, 0), nextafterf(0.24f, 1.0f), 0.2401);
    assert_between(sky_factor_at(22861, 0), nextafterf(0.24f, 1.0f), 0.2401);
}

/* The default control points make x = t, so the curve is smoothstep. Dawn crosses the wrap. */
static void dusk_and_dawn_are_s_curves(void **unused) {
    (void)unused;
    for (int tick = 0; tick < 1870; tick++) {
        const double x = (tick + 0.25) / 1870.0;
        const double eased = x * x * (3.0 - 2.0 * x);
        assert_near(sky_factor_at(11270 + tick, 0.25f), 1.0 - 0.76 * eased, TOLERANCE);
        assert_near(sky_factor_at(22860 + tick, 0.25f), 0.24 + 0.76 * eased, TOLERANCE);
    }
}

static void the_wrap_has_no_step(void **unused) {
    (void)unused;
    assert_near(sky_factor_at(23999, 1.0f), sky_factor_at(0, 0), 0.0);
}

static void negative_and_huge_times_wrap_exactly(void **unused) {
    (void)unused;
    const int64_t most_days = INT64_MAX / DAY_TICKS - 1;
    const int64_t days[] = {-1, -1000, 1000000, most_days, -most_days};
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        assert_near(sky_factor_at(days[i] * DAY_TICKS + 12001, 0.5f), sky_factor_at(12001, 0.5f),
                    0.0);
    }
    assert_near(sky_factor_at(INT64_MAX, 1.0f), sky_factor_at(INT64_MAX % DAY_TICKS, 1.0f), 0.0);
    assert_near(sky_factor_at(INT64_MIN, 0), sky_factor_at(INT64_MIN % DAY_TICKS, 0), 0.0);
}

static void the_partial_tick_follows_the_speed_of_the_day(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, 10);
    const int speeds[] = {0, 100, -100};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        inputs.day_speed = (float)speeds[i];
        assert_near(settled_info(&inputs, 0.5f).sky_factor, sky_factor_at(10 + speeds[i] / 2, 0),
                    0.0);
    }
}

static void the_easing_is_data(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, 11270 + 187);
    inputs.dimension.easing = (AfEasing){0.0f, 0.0f, 1.0f, 1.0f};
    assert_near(settled_info(&inputs, 0).sky_factor, 1.0 - 0.76 * 0.1, TOLERANCE);

    /* With these, x = t^3 and y = 1 - (1 - t)^3. */
    inputs.dimension.easing = (AfEasing){0.0f, 1.0f, 0.0f, 1.0f};
    const double eased = 1.0 - pow(1.0 - cbrt(0.1), 3.0);
    assert_near(settled_info(&inputs, 0).sky_factor, 1.0 - 0.76 * eased, TOLERANCE);
}

static void the_overworld_sky_turns_blue_at_night(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, NOON);
    const AfLightmapInfo noon = settled_info(&inputs, 0);
    assert_color_is(noon.sky_light_color, 255, 255, 255);
    assert_color_is(noon.ambient_color, 0x0A, 0x0A, 0x0A);
    assert_color_is(noon.block_light_tint, 0xFF, 0xD8, 0x8C);
    assert_color_is(noon.night_vision_color, 0x99, 0x99, 0x99);
    inputs.day_tick = 12205;
    assert_color_is(settled_info(&inputs, 0).sky_light_color, 188.5, 188.5, 255);
    inputs.day_tick = MIDNIGHT;
    assert_color_is(settled_info(&inputs, 0).sky_light_color, 0x7A, 0x7A, 0xFF);
}

static AfLightmapInfo stormy_midnight(AfDimensionPreset preset) {
    AfLightmapInputs inputs = inputs_at(preset, MIDNIGHT);
    inputs.rain = 1.0f;
    inputs.thunder = 1.0f;
    return settled_info(&inputs, 0);
}

static void the_nether_and_the_end_have_no_day_or_weather(void **unused) {
    (void)unused;
    const AfLightmapInfo nether = stormy_midnight(AF_DIMENSION_NETHER);
    assert_near(nether.sky_factor, 1.0, 0.0);
    assert_color_is(nether.sky_light_color, 0x7A, 0x7A, 0xFF);
    assert_color_is(nether.ambient_color, 0x30, 0x28, 0x21);
    const AfLightmapInfo end = stormy_midnight(AF_DIMENSION_END);
    assert_near(end.sky_factor, 1.0, 0.0);
    assert_color_is(end.sky_light_color, 0xAC, 0x60, 0xCD);
    assert_color_is(end.ambient_color, 0x3F, 0x47, 0x3F);
}

static void the_base_sky_factor_is_data(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_NETHER, NOON);
    inputs.dimension.sky_factor = 0.0f;
    assert_near(settled_info(&inputs, 0).sky_factor, 0.0, 0.0);
}

static void rain_and_thunder_dim_the_sky_in_turn(void **unused) {
    (void)unused;
    const double cases[][3] = {
        {1, 0, 0.7625}, {1, 1, 0.59921875}, {0, 1, 1.0}, {1, 0.5, 0.71217041}};
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        inputs.rain = (float)cases[i][0];
        inputs.thunder = (float)cases[i][1];
        assert_near(settled_info(&inputs, 0).sky_factor, cases[i][2], TOLERANCE);
    }
}

static void a_biome_overrides_each_colour_by_its_weight(void **unused) {
    (void)unused;
    const AfColor red = {1.0f, 0.0f, 0.0f};
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.biome = (AfBiome){.block_light_tint = {red, 1.0f},
                             .sky_light = {red, 0.2f},
                             .ambient = {red, 0.5f},
                             .night_vision = {red, 0.0f}};
    const AfLightmapInfo info = settled_info(&inputs, 0);
    assert_color_is(info.block_light_tint, 255, 0, 0);
    assert_color_is(info.sky_light_color, 255, 204, 204);
    assert_color_is(info.ambient_color, 132.5, 5, 5);
    assert_color_is(info.night_vision_color, 0x99, 0x99, 0x99);
}

static void time_and_then_weather_act_on_the_biome(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, MIDNIGHT);
    inputs.biome.sky_light = (AfColorOverride){{0.0f, 0.5f, 0.2f}, 1.0f};
    assert_color_is(settled_info(&inputs, 0).sky_light_color, 0, 61, 51);
    inputs.rain = 1.0f;
    assert_color_is(settled_info(&inputs, 0).sky_light_color, 122 * 0.3125, 61 + 61 * 0.3125,
                    51 + 204 * 0.3125);
}

static void a_game_has_a_day_of_its_own(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_NETHER, -90);
    AfDimension *dimension = &inputs.dimension;
    dimension->day_ticks = 100;
    dimension->keyframe_count = 2;
    dimension->keyframes[0] = (AfKeyframe){.tick = 40};
    dimension->keyframes[1] = AfKeyframe_defaults();
    dimension->keyframes[1].tick = 80;

    const AfLightmapInfo halfway = settled_info(&inputs, 0);
    assert_near(halfway.sky_factor, 0.5, TOLERANCE);
    assert_color_is(halfway.block_light_tint, 127.5, 108, 70);
    assert_color_is(halfway.sky_light_color, 61, 61, 127.5);
    assert_color_is(halfway.ambient_color, 24, 20, 16.5);
    assert_color_is(halfway.night_vision_color, 76.5, 76.5, 76.5);
}

static void a_lone_keyframe_holds_all_day(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, 0);
    inputs.dimension.keyframe_count = 1;
    inputs.dimension.keyframes[0].sky_factor = 0.5f;
    for (; inputs.day_tick < DAY_TICKS; inputs.day_tick += 365) {
        assert_near(settled_info(&inputs, 0).sky_factor, 0.5, 0.0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(day_lasts_from_730_to_11270),
        cmocka_unit_test(night_lasts_from_13140_to_22860),
        cmocka_unit_test(dusk_and_dawn_are_s_curves),
        cmocka_unit_test(the_wrap_has_no_step),
        cmocka_unit_test(negative_and_huge_times_wrap_exactly),
        cmocka_unit_test(the_partial_tick_follows_the_speed_of_the_day),
        cmocka_unit_test(the_easing_is_data),
        cmocka_unit_test(the_overworld_sky_turns_blue_at_night),
        cmocka_unit_test(the_nether_and_the_end_have_no_day_or_weather),
        cmocka_unit_test(the_base_sky_factor_is_data),
        cmocka_unit_test(rain_and_thunder_dim_the_sky_in_turn),
        cmocka_unit_test(a_biome_overrides_each_colour_by_its_weight),
        cmocka_unit_test(time_and_then_weather_act_on_the_biome),
        cmocka_unit_test(a_game_has_a_day_of_its_own),
        cmocka_unit_test(a_lone_keyframe_holds_all_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
