/* Bad input is refused whole, with a message that names the field. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

typedef struct Log {
    int count;
    char latest[4096];
} Log;

static void write_to_log(void *user, AfResult result, const char *message) {
    (void)result;
    Log *log = user;
    log->count++;
    (void)snprintf(log->latest, sizeof log->latest, "%s", message);
}

static void assert_told(const Log *log, const char *words) {
    if (!strstr(log->latest, words)) {
        fail_msg("\"%s\" is not in \"%s\"", words, log->latest);
    }
}

static void assert_refused(AfResult result, const Log *log, const char *field) {
    assert_int_equal(result, AF_INVALID_ARGUMENT);
    assert_told(log, field);
}

typedef struct Field {
    const char *name;
    size_t offset; /* of a float */
} Field;

#define FIELD(Type, member)                                                                        \
    { #member, offsetof(Type, member) }
#define BLUE_OF(Type, member)                                                                      \
    { #member, offsetof(Type, member) + offsetof(AfColor, b) }

static const float BAD_NUMBERS[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f};

static void spoil(void *value, Field field, float number) {
    memcpy((char *)value + field.offset, &number, sizeof number);
}

static AfLightmapState *logging_state(Log *log) {
    AfLightmapStateDesc desc = AfLightmapState_defaults();
    desc.log = (AfLogger){write_to_log, log};
    AfLightmapState *state = NULL;
    assert_ok(AfLightmapState_create(&desc, &state));
    return state;
}

static void bad_info_leaves_the_texels_alone(void **unused) {
    (void)unused;
    const Field fields[] = {FIELD(AfLightmapInfo, sky_factor),
                            FIELD(AfLightmapInfo, block_factor),
                            FIELD(AfLightmapInfo, night_vision_factor),
                            FIELD(AfLightmapInfo, darkness_scale),
                            FIELD(AfLightmapInfo, boss_overlay_world_darkening_factor),
                            FIELD(AfLightmapInfo, brightness_factor),
                            BLUE_OF(AfLightmapInfo, block_light_tint),
                            BLUE_OF(AfLightmapInfo, sky_light_color),
                            BLUE_OF(AfLightmapInfo, ambient_color),
                            BLUE_OF(AfLightmapInfo, night_vision_color)};
    Log log = {0};
    const AfLogger logger = {write_to_log, &log};
    uint8_t texels[AF_LIGHTMAP_BYTES] = {0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        for (size_t bad = 0; bad < COUNT_OF(BAD_NUMBERS); bad++) {
            AfLightmapInfo info = AfLightmapInfo_defaults();
            spoil(&info, fields[i], BAD_NUMBERS[bad]);
            assert_refused(AfLightmap_compute(&info, texels, &logger), &log, fields[i].name);
        }
    }
    assert_refused(AfLightmap_compute(NULL, texels, &logger), &log, "info is NULL");
    assert_refused(AfLightmap_compute(&(AfLightmapInfo){0}, NULL, &logger), &log, "texels is NULL");
    assert_int_equal(AfLightmap_compute(NULL, texels, NULL), AF_INVALID_ARGUMENT);
    const AfLightmapInfo noon = AfLightmapInfo_defaults();
    uint8_t noon_texels[AF_LIGHTMAP_BYTES];
    assert_ok(AfLightmap_compute(&noon, noon_texels, NULL));
    assert_memory_equal(texels, noon_texels, sizeof texels);
}

static void assert_inputs_refused(const AfLightmapInputs *inputs, const char *field) {
    Log log = {0};
    AfLightmapState *state = logging_state(&log);
    assert_refused(AfLightmapState_tick(state, inputs), &log, field);
    assert_refused(AfLightmapState_settle(state, inputs), &log, field);
    assert_int_equal(log.count, 1);
    const AfLightmapInfo untouched = AfLightmapInfo_defaults();
    const AfLightmapInfo info = sample(state, 1.0f);
    assert_memory_equal(&info, &untouched, sizeof info);
    AfLightmapState_destroy(state);
}

static void bad_numbers_in_the_inputs_are_told_once_and_change_nothing(void **unused) {
    (void)unused;
    typedef AfLightmapInputs Inputs;
    const Field fields[] = {FIELD(Inputs, day_speed),
                            FIELD(Inputs, rain),
                            FIELD(Inputs, thunder),
                            FIELD(Inputs, brightness),
                            FIELD(Inputs, darkness_pulse),
                            FIELD(Inputs, flicker),
                            FIELD(Inputs, dimension.sky_factor),
                            BLUE_OF(Inputs, dimension.colors.block_light_tint),
                            BLUE_OF(Inputs, dimension.colors.sky_light),
                            BLUE_OF(Inputs, dimension.colors.ambient),
                            BLUE_OF(Inputs, dimension.colors.night_vision),
                            FIELD(Inputs, dimension.keyframes[3].sky_factor),
                            FIELD(Inputs, dimension.keyframes[0].colors.ambient),
                            FIELD(Inputs, dimension.easing.x1),
                            FIELD(Inputs, dimension.easing.y1),
                            FIELD(Inputs, dimension.easing.x2),
                            FIELD(Inputs, dimension.easing.y2),
                            FIELD(Inputs, dimension.sun_tilt),
                            FIELD(Inputs, dimension.overcast_sky_factor),
                            BLUE_OF(Inputs, dimension.overcast_sky_light),
                            FIELD(Inputs, biome.block_light_tint.weight),
                            BLUE_OF(Inputs, biome.sky_light.color),
                            FIELD(Inputs, biome.ambient.weight),
                            FIELD(Inputs, biome.night_vision.color)};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        for (size_t bad = 0; bad < COUNT_OF(BAD_NUMBERS); bad++) {
            Inputs inputs = inputs_at(AF_DIMENSION_OVERWORLD, MIDNIGHT);
            spoil(&inputs, fields[i], BAD_NUMBERS[bad]);
            assert_inputs_refused(&inputs, fields[i].name);
        }
    }
    assert_inputs_refused(NULL, "inputs is NULL");
}

static void a_bad_timeline_is_refused(void **unused) {
    (void)unused;
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.dimension.keyframes[2].tick = inputs.dimension.keyframes[1].tick;
    assert_inputs_refused(&inputs, "keyframes[2].tick must be later");
    inputs.dimension.keyframes[1].tick = DAY_TICKS;
    assert_inputs_refused(&inputs, "keyframes[1].tick must be finite, from 0 to 23999");
    inputs.dimension.keyframes[0].tick = -1;
    assert_inputs_refused(&inputs, "keyframes[0].tick");
    inputs.dimension.day_ticks = 0;
    assert_inputs_refused(&inputs, "day_ticks");
    inputs.dimension.keyframe_count = AF_MAX_KEYFRAMES + 1;
    assert_inputs_refused(&inputs, "keyframe_count");
}

static void the_brightest_inputs_give_info_that_is_accepted(void **unused) {
    (void)unused;
    const AfColor most = {AF_MAX_LAYER_VALUE, AF_MAX_LAYER_VALUE, AF_MAX_LAYER_VALUE};
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.dimension.sky_factor = AF_MAX_LAYER_VALUE;
    inputs.dimension.colors = (AfLightmapColors){most, most, most, most};
    inputs.dimension.keyframe_count = 1;
    inputs.dimension.keyframes[0] = (AfKeyframe){0, AF_MAX_LAYER_VALUE, inputs.dimension.colors};
    const AfLightmapInfo info = settled_info(&inputs, 0);
    assert_ok(AfLightmap_compute(&info, (uint8_t[AF_LIGHTMAP_BYTES]){0}, NULL));
}

static void a_bad_partial_tick_is_refused(void **unused) {
    (void)unused;
    Log log = {0};
    AfLightmapState *state = logging_state(&log);
    AfLightmapInfo info = {0};
    assert_refused(AfLightmapState_sample(state, 0.0f, NULL), &log, "info is NULL");
    assert_refused(AfLightmapState_sample(state, NAN, &info), &log, "partial_tick");
    assert_refused(AfLightmapState_sample(state, -0.01f, &info), &log, "partial_tick");
    assert_refused(AfLightmapState_sample(state, 1.01f, &info), &log, "partial_tick");
    const AfLightmapInfo at_the_tick = sample(state, 0.0f);
    assert_memory_equal(&info, &at_the_tick, sizeof info);

    AfSun sun = {0};
    assert_refused(AfLightmapState_sun(state, 0.0f, NULL), &log, "sun is NULL");
    assert_int_equal(AfLightmapState_sun(state, NAN, &sun), AF_INVALID_ARGUMENT);
    assert_near(sun.directness, 1, 0);
    AfLightmapState_destroy(state);
}

static void calls_on_null_do_nothing(void **unused) {
    (void)unused;
    const AfLightmapInputs inputs = AfLightmapInputs_defaults();
    AfLightmapDraw draw = AfLightmapDraw_defaults();
    assert_ok(AfLightmapState_tick(NULL, &inputs));
    assert_ok(AfLightmapState_settle(NULL, &inputs));
    assert_ok(AfLightmapState_sample(NULL, 0.0f, &draw.info));
    assert_ok(AfLightmapState_sun(NULL, 0.0f, &(AfSun){0}));
    AfLightmapState_flashLightning(NULL, 2);
    AfLightmapState_destroy(NULL);
    assert_ok(AfLightmapTexture_draw(NULL, &draw));
    assert_int_equal(AfLightmapTexture_name(NULL), 0);
    AfLightmapTexture_destroy(NULL);
}

static void *refuse_memory(void *user, size_t bytes) {
    (void)user;
    (void)bytes;
    return NULL;
}

static void release_nothing(void *user, void *memory, size_t bytes) {
    (void)user;
    (void)bytes;
    assert_null(memory);
}

static void a_state_is_not_made_from_a_bad_description(void **unused) {
    (void)unused;
    Log log = {0};
    AfLightmapStateDesc desc = {.log = {write_to_log, &log}};
    AfLightmapState *state = NULL;
    assert_int_equal(AfLightmapState_create(NULL, &state), AF_INVALID_ARGUMENT);
    assert_refused(AfLightmapState_create(&desc, NULL), &log, "state is NULL");
    desc.allocator.allocate = refuse_memory;
    assert_refused(AfLightmapState_create(&desc, &state), &log, "allocator.release");
    desc.allocator.release = release_nothing;
    assert_int_equal(AfLightmapState_create(&desc, &state), AF_OUT_OF_MEMORY);
    assert_null(state);
}

static void a_texture_is_not_made_from_a_bad_description(void **unused) {
    (void)unused;
    Log log = {0};
    AfLightmapTextureDesc desc = {.log = {write_to_log, &log}};
    AfLightmapTexture *texture = NULL;
    assert_int_equal(AfLightmapTexture_create(NULL, &texture), AF_INVALID_ARGUMENT);
    assert_refused(AfLightmapTexture_create(&desc, NULL), &log, "texture is NULL");
    assert_refused(AfLightmapTexture_create(&desc, &texture), &log, "gl_loader");
    desc.gl_loader = GlContext_loader();
    assert_int_equal(AfLightmapTexture_create(&desc, &texture), AF_UNSUPPORTED_GL);
    desc.format = (AfLightmapFormat)2;
    assert_refused(AfLightmapTexture_create(&desc, &texture), &log, "format");
    desc.allocator = (AfAllocator){refuse_memory, release_nothing, NULL};
    assert_int_equal(AfLightmapTexture_create(&desc, &texture), AF_OUT_OF_MEMORY);
    assert_null(texture);
}

static void a_broken_alpha_function_is_reported_by_its_own_line(void **gl) {
    Log log = {0};
    AfLightmapTextureDesc desc =
        texture_desc(AF_LIGHTMAP_RGBA8, "float lightmap_alpha(int index, float given) {\n"
                                        "    return Misspelt;\n"
                                        "}");
    desc.log = (AfLogger){write_to_log, &log};
    AfLightmapTexture *texture = NULL;
    assert_int_equal(AfLightmapTexture_create(&desc, &texture), AF_SHADER_FAILED);
    assert_told(&log, "alpha_function");
    assert_told(&log, "0:2(");
    assert_told(&log, "Misspelt");

    desc.alpha_function = "float another_name() { return 1.0; }";
    assert_int_equal(AfLightmapTexture_create(&desc, &texture), AF_SHADER_FAILED);
    assert_told(&log, "lightmap_alpha");
    assert_null(texture);
    (void)GlContext_takeFaults(*gl); /* the compiler's errors are debug messages too */
}

static void a_bad_drawing_leaves_the_texture_alone(void **gl) {
    (void)gl;
    Log log = {0};
    AfLightmapTextureDesc desc = texture_desc(AF_LIGHTMAP_RGBA8, NULL);
    desc.log = (AfLogger){write_to_log, &log};
    AfLightmapTexture *texture = NULL;
    assert_ok(AfLightmapTexture_create(&desc, &texture));

    const float alpha[AF_LIGHTMAP_TEXELS] = {[255] = 1.5f};
    const AfLightmapDraw draws[] = {{.alpha = alpha},
                                    {.time = INFINITY},
                                    {.screen_width = -1},
                                    {.screen_height = -1},
                                    {.info.sky_factor = NAN}};
    const char *const fields[] = {"alpha[255]", "time", "screen_width", "screen_height",
                                  "sky_factor"};
    for (size_t i = 0; i < COUNT_OF(draws); i++) {
        assert_refused(AfLightmapTexture_draw(texture, &draws[i]), &log, fields[i]);
    }
    assert_refused(AfLightmapTexture_draw(texture, NULL), &log, "draw is NULL");
    const AfLightmapInfo untouched = AfLightmapInfo_defaults();
    assert_texture_shows(texture, &untouched);
    AfLightmapTexture_destroy(texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_info_leaves_the_texels_alone),
        cmocka_unit_test(bad_numbers_in_the_inputs_are_told_once_and_change_nothing),
        cmocka_unit_test(a_bad_timeline_is_refused),
        cmocka_unit_test(the_brightest_inputs_give_info_that_is_accepted),
        cmocka_unit_test(a_bad_partial_tick_is_refused),
        cmocka_unit_test(calls_on_null_do_nothing),
        cmocka_unit_test(a_state_is_not_made_from_a_bad_description),
        cmocka_unit_test(a_texture_is_not_made_from_a_bad_description),
        GL_TEST(a_broken_alpha_function_is_reported_by_its_own_line),
        GL_TEST(a_bad_drawing_leaves_the_texture_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
