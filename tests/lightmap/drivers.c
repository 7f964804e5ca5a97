/* What changes from tick to tick: weather, flashes, flicker and the player's effects. */
#include "fixture.h"

static const double PI = 3.14159265358979323846;

static double noon_sky_in_rain(double rain) {
    return 1.0 - 0.76 * 0.3125 * rain;
}

static void rain_takes_100_ticks_to_come_and_to_go(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    AfLightmapState *state = settled_state(&inputs, 0);
    inputs.rain = 1.0f;
    assert_near(info_after(state, &inputs, 1).sky_factor, noon_sky_in_rain(0.01), TOLERANCE);
    assert_near(sample(state, 0.25f).sky_factor, noon_sky_in_rain(0.0025), TOLERANCE);
    assert_near(info_after(state, &inputs, 98).sky_factor, noon_sky_in_rain(0.99), TOLERANCE);
    assert_near(info_after(state, &inputs, 1).sky_factor, 0.7625, TOLERANCE);
    assert_near(info_after(state, &inputs, 50).sky_factor, 0.7625, TOLERANCE);
    inputs.rain = 0.0f;
    assert_near(info_after(state, &inputs, 99).sky_factor, noon_sky_in_rain(0.01), TOLERANCE);
    assert_near(info_after(state, &inputs, 1).sky_factor, 1.0, 0.0);
    AfLightmapState_destroy(state);
}

static void thunder_takes_100_ticks_to_come(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.rain = 1.0f;
    AfLightmapState *state = settled_state(&inputs, 0);
    inputs.thunder = 1.0f;
    assert_near(info_after(state, &inputs, 50).sky_factor, 0.71217041, TOLERANCE);
    assert_near(info_after(state, &inputs, 50).sky_factor, 0.59921875, TOLERANCE);
    AfLightmapState_destroy(state);
}

static void lightning_lights_the_sky_until_its_countdown_ends(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, MIDNIGHT);
    inputs.rain = 1.0f;
    AfLightmapState *state = settled_state(&inputs, 0);
    AfLightmapState_flashLightning(state, 2);
    assert_near(sample(state, 0).sky_factor, 1.0, 0.0);
    assert_near(info_after(state, &inputs, 1).sky_factor, 1.0, 0.0);
    assert_near(info_after(state, &inputs, 1).sky_factor, 0.24, TOLERANCE);
    assert_near(info_after(state, &inputs, 1).sky_factor, 0.24, TOLERANCE);
    AfLightmapState_destroy(state);
}

static double flash_at(AfLightmapState *state, int64_t game_tick, bool boss_fog) {
    AfLightmapInputs inputs = inputs_at(AF_DIMENSION_END, 0);
    inputs.game_tick = game_tick;
    inputs.boss_fog = boss_fog;
    assert_ok(AfLightmapState_settle(state, &inputs));
    return sample(state, 0.5f).sky_factor - 1.0;
}

typedef struct Flash {
    int start, length;
} Flash;

static Flash find_flash(AfLightmapState *state, int64_t period) {
    Flash flash = {0};
    for (int tick = 599; tick >= 0; tick--) {
        if (flash_at(state, 600 * period + tick, false) != 0.0) {
            flash = (Flash){tick, flash.length + 1};
        }
    }
    return flash;
}

static void each_period_in_the_end_has_one_flash(void **unused) {
    (void)unused;
    const AfLightmapInputs inputs = AfLightmapInputs_defaults();
    AfLightmapState *state = settled_state(&inputs, 7);
    const int64_t periods[] = {0, 1, -1, INT64_MAX / 600 - 1, INT64_MIN / 600};
    for (size_t i = 0; i < COUNT_OF(periods); i++) {
        const Flash flash = find_flash(state, periods[i]);
        assert_between(flash.length, 100, 380);
        for (int tick = 0; tick < flash.length; tick++) {
            const int64_t game_tick = 600 * periods[i] + flash.start + tick;
            const double expected = sin(PI * (tick + 0.5) / flash.length);
            assert_near(flash_at(state, game_tick, false), expected, TOLERANCE);
            assert_near(flash_at(state, game_tick, true), expected / 3.0, TOLERANCE);
        }
    }
    assert_between(flash_at(state, INT64_MIN, false), 0.0, 1.0);
    AfLightmapState_destroy(state);
}

static void flashes_spread_over_their_ranges(void **unused) {
    (void)unused;
    const AfLightmapInputs inputs = AfLightmapInputs_defaults();
    AfLightmapState *state = settled_state(&inputs, 7);
    Flash least = {600, 600};
    Flash most = {0, 0};
    for (int period = -100; period < 100; period++) {
        const Flash flash = find_flash(state, period);
        least = (Flash){(int)fmin(least.start, flash.start), (int)fmin(least.length, flash.length)};
        most = (Flash){(int)fmax(most.start, flash.start), (int)fmax(most.length, flash.length)};
    }
    assert_between(least.start, 0, 10);
    assert_between(most.start, 190, 200);
    assert_between(least.length, 100, 115);
    assert_between(most.length, 365, 380);
    AfLightmapState_destroy(state);
}

static void the_seed_decides_flicker_and_flashes(void **unused) {
    (void)unused;
    const AfLightmapInputs inputs = AfLightmapInputs_defaults();
    const uint32_t seeds[] = {1, 1, 2};
    float factors[3];
    Flash flashes[3];
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        AfLightmapState *state = settled_state(&inputs, seeds[i]);
        factors[i] = info_after(state, &inputs, 20).block_factor;
        flashes[i] = find_flash(state, 0);
        AfLightmapState_destroy(state);
    }
    assert_true(factors[0] == factors[1] && factors[0] != factors[2]);
    assert_memory_equal(&flashes[0], &flashes[1], sizeof(Flash));
    assert_memory_not_equal(&flashes[0], &flashes[2], sizeof(Flash));
}

/* A kick's variance is 0.1^2 * (1/6) * (1/3) * (1/3), and each tick keeps 0.9 of the sum. */
static void flicker_has_the_spread_and_the_memory_of_its_rule(void **unused) {
    (void)unused;
    enum { TICKS = 200000 };
    const AfLightmapInputs inputs = AfLightmapInputs_defaults();
    AfLightmapState *state = settled_state(&inputs, 3);
    double previous = 0.0;
    double squares = 0.0;
    double products = 0.0;
    int outside = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        const double flicker = info_after(state, &inputs, 1).block_factor - 1.4;
        squares += flicker * flicker;
        products += flicker * previous;
        outside += fabs(flicker) > 0.1;
        previous = flicker;
    }
    assert_near(sqrt(squares / TICKS), sqrt(0.01 / 54.0 * 0.81 / 0.19), 0.0005);
    assert_near(products / squares, 0.9, 0.005);
    assert_between(outside, 1, 0.002 * TICKS);
    AfLightmapState_destroy(state);
}

static void flicker_stops_when_settled_or_turned_off(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.flicker = 0.0f;
    AfLightmapState *state = settled_state(&inputs, 0);
    assert_near(info_after(state, &inputs, 20).block_factor, 1.4f, 0.0);
    inputs.flicker = 1.0f;
    assert_ok(AfLightmapState_settle(state, &inputs));
    assert_near(sample(state, 0.5f).block_factor, 1.4f, 0.0);
    AfLightmapState_destroy(state);
}

static void night_vision_blinks_for_its_last_200_ticks(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    assert_near(settled_info(&inputs, 0.5f).night_vision_factor, 0.0, 0.0);
    inputs.under_water = true; /* the effect wins over a conduit */
    inputs.conduit_power = true;
    for (uint32_t ticks = 1; ticks <= 200; ticks++) {
        inputs.night_vision_ticks = ticks;
        assert_near(settled_info(&inputs, 0.25f).night_vision_factor,
                    0.7 + 0.3 * sin(0.2 * PI * (ticks - 0.25)), TOLERANCE);
    }
    inputs.under_water = false;
    inputs.night_vision_ticks = 201;
    assert_near(settled_info(&inputs, 1.0f).night_vision_factor, 1.0, 0.0);
    inputs.night_vision_ticks = UINT32_MAX;
    assert_near(settled_info(&inputs, 0).night_vision_factor, 1.0, 0.0);
}

static void conduit_vision_grows_in_two_stages(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.conduit_power = true;
    AfLightmapState *state = settled_state(&inputs, 0);
    assert_near(info_after(state, &inputs, 50).night_vision_factor, 0.0, 0.0);
    inputs.under_water = true;
    assert_near(info_after(state, &inputs, 99).night_vision_factor, 0.594, TOLERANCE);
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 0.6, TOLERANCE);
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 0.6008, TOLERANCE);
    assert_near(info_after(state, &inputs, 498).night_vision_factor, 0.9992, TOLERANCE);
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 1.0, TOLERANCE);
    assert_near(info_after(state, &inputs, 100).night_vision_factor, 1.0, TOLERANCE);
    AfLightmapState_destroy(state);
}

static void only_leaving_the_water_resets_conduit_vision(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.under_water = true;
    AfLightmapState *state = settled_state(&inputs, 0);
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 0.0, 0.0);
    inputs.conduit_power = true;
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 1.0, TOLERANCE);
    inputs.under_water = false;
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 0.0, 0.0);
    inputs.under_water = true;
    assert_near(info_after(state, &inputs, 1).night_vision_factor, 0.006, TOLERANCE);
    AfLightmapState_destroy(state);
}

static void darkness_fades_over_22_ticks(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.game_tick = 1; /* at the end of this tick the pulse is at its peak */
    AfLightmapState *state = settled_state(&inputs, 0);
    inputs.darkness = true;
    assert_near(info_after(state, &inputs, 1).brightness_factor, 0.5 - 1.0 / 22, TOLERANCE);
    assert_near(sample(state, 0.5f).brightness_factor, 0.5 - 0.5 / 22, TOLERANCE);
    assert_near(info_after(state, &inputs, 20).darkness_scale, 0.45 * 21 / 22, TOLERANCE);
    assert_near(info_after(state, &inputs, 1).darkness_scale, 0.45, TOLERANCE);
    assert_near(info_after(state, &inputs, 9).brightness_factor, 0.0, 0.0);
    inputs.darkness = false;
    assert_near(info_after(state, &inputs, 21).darkness_scale, 0.45 / 22, TOLERANCE);
    assert_near(info_after(state, &inputs, 1).darkness_scale, 0.0, 0.0);
    AfLightmapState_destroy(state);
}

static void darkness_pulses_by_its_slider_at_any_time(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.darkness = true;
    inputs.darkness_pulse = 0.5f;
    inputs.brightness = 0.8f;
    const int64_t periods[] = {0, -3, INT64_MAX / 80 - 1, INT64_MIN / 80};
    for (size_t i = 0; i < COUNT_OF(periods); i++) {
        for (int tick = 0; tick < 80; tick++) {
            inputs.game_tick = 80 * periods[i] + tick;
            const AfLightmapInfo info = settled_info(&inputs, 0.75f);
            const double pulse = fmax(0.0, cos(0.025 * PI * (tick - 0.75)));
            assert_near(info.darkness_scale, 0.45 * 0.25 * pulse, TOLERANCE);
            assert_near(info.brightness_factor, 0.3, TOLERANCE);
        }
    }
}

static float boss_factor_after(AfLightmapState *state, bool darkens, int ticks) {
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.boss_darkens_sky = darkens;
    return info_after(state, &inputs, ticks).boss_overlay_world_darkening_factor;
}

static void a_boss_darkens_in_20_ticks_and_lets_go_in_80(void **unused) {
    (void)unused;
    const AfLightmapInputs inputs = AfLightmapInputs_defaults();
    AfLightmapState *state = settled_state(&inputs, 0);
    assert_near(boss_factor_after(state, true, 19), 0.95, TOLERANCE);
    assert_near(boss_factor_after(state, true, 1), 1.0, 0.0);
    assert_near(boss_factor_after(state, true, 5), 1.0, 0.0);
    assert_near(boss_factor_after(state, false, 79), 0.0125, TOLERANCE);
    assert_near(boss_factor_after(state, false, 1), 0.0, 0.0);
    assert_near(boss_factor_after(state, false, 5), 0.0, 0.0);
    AfLightmapState_destroy(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rain_takes_100_ticks_to_come_and_to_go),
        cmocka_unit_test(thunder_takes_100_ticks_to_come),
        cmocka_unit_test(lightning_lights_the_sky_until_its_countdown_ends),
        cmocka_unit_test(each_period_in_the_end_has_one_flash),
        cmocka_unit_test(flashes_spread_over_their_ranges),
        cmocka_unit_test(the_seed_decides_flicker_and_flashes),
        cmocka_unit_test(flicker_has_the_spread_and_the_memory_of_its_rule),
        cmocka_unit_test(flicker_stops_when_settled_or_turned_off),
        cmocka_unit_test(night_vision_blinks_for_its_last_200_ticks),
        cmocka_unit_test(conduit_vision_grows_in_two_stages),
        cmocka_unit_test(only_leaving_the_water_resets_conduit_vision),
        cmocka_unit_test(darkness_fades_over_22_ticks),
        cmocka_unit_test(darkness_pulses_by_its_slider_at_any_time),
        cmocka_unit_test(a_boss_darkens_in_20_ticks_and_lets_go_in_80),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
