#include "fixture.h"

AfLightmapInputs inputs_at(AfDimensionPreset preset, int64_t day_tick) {
    AfLightmapInputs inputs = AfLightmapInputs_defaults();
    inputs.dimension = AfDimension_preset(preset);
    inputs.day_tick = day_tick;
    return inputs;
}

AfLightmapState *settled_state(const AfLightmapInputs *inputs, uint32_t seed) {
    AfLightmapStateDesc desc = AfLightmapState_defaults();
    desc.seed = seed;
    AfLightmapState *state = NULL;
    assert_ok(AfLightmapState_create(&desc, &state));
    assert_ok(AfLightmapState_settle(state, inputs));
    return state;
}

AfLightmapInfo sample(AfLightmapState *state, float partial_tick) {
    AfLightmapInfo info = {0};
    assert_ok(AfLightmapState_sample(state, partial_tick, &info));
    return info;
}

AfLightmapInfo settled_info(const AfLightmapInputs *inputs, float partial_tick) {
    AfLightmapState *state = settled_state(inputs, 0);
    const AfLightmapInfo info = sample(state, partial_tick);
    AfLightmapState_destroy(state);
    return info;
}

AfLightmapInfo info_after(AfLightmapState *state, const AfLightmapInputs *inputs, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(AfLightmapState_tick(state, inputs));
    }
    return sample(state, 1.0f);
}

void assert_color_is(AfColor color, double red_byte, double green_byte, double blue_byte) {
    assert_near(color.r, red_byte / 255.0, TOLERANCE);
    assert_near(color.g, green_byte / 255.0, TOLERANCE);
    assert_near(color.b, blue_byte / 255.0, TOLERANCE);
}

int open_core_context(void **context) {
    *context = GlContext_create(PROFILE_CORE);
    return 0;
}

int open_compatibility_context(void **context) {
    *context = GlContext_create(PROFILE_COMPATIBILITY);
    return 0;
}

int close_context(void **context) {
    const int faults = GlContext_takeFaults(*context);
    GlContext_destroy(*context);
    return faults;
}

AfLightmapTextureDesc texture_desc(AfLightmapFormat format, const char *alpha_function) {
    AfLightmapTextureDesc desc = AfLightmapTexture_defaults();
    desc.gl_loader = GlContext_loader();
    desc.format = format;
    desc.alpha_function = alpha_function;
    return desc;
}

AfLightmapTexture *make_texture(AfLightmapFormat format, const char *alpha_function) {
    const AfLightmapTextureDesc desc = texture_desc(format, alpha_function);
    AfLightmapTexture *texture = NULL;
    assert_ok(AfLightmapTexture_create(&desc, &texture));
    return texture;
}

void read_texels(const AfLightmapTexture *texture, GLenum type, void *texels) {
    glBindTexture(GL_TEXTURE_2D, AfLightmapTexture_name(texture));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, type, texels);
}

void assert_texture_shows(const AfLightmapTexture *texture, const AfLightmapInfo *info) {
    uint8_t drawn[AF_LIGHTMAP_BYTES] = {0};
    uint8_t computed[AF_LIGHTMAP_BYTES] = {0};
    read_texels(texture, GL_UNSIGNED_BYTE, drawn);
    assert_ok(AfLightmap_compute(info, computed, NULL));
    for (int i = 0; i < AF_LIGHTMAP_BYTES; i++) {
        assert_near(drawn[i], computed[i], 1.0);
    }
}
