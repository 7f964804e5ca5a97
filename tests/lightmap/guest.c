/* The lightmap draws the same in a game's awkward GL state, and puts that state back. */
#include "fixture.h"

static const GLenum SWITCHES[] = {GL_BLEND,          GL_SCISSOR_TEST,
                                  GL_CULL_FACE,      GL_RASTERIZER_DISCARD,
                                  GL_COLOR_LOGIC_OP, GL_DEPTH_TEST};

static const GLenum VALUES[] = {GL_DRAW_FRAMEBUFFER_BINDING,
                                GL_READ_FRAMEBUFFER_BINDING,
                                GL_VIEWPORT,
                                GL_SCISSOR_BOX,
                                GL_COLOR_WRITEMASK,
                                GL_BLEND_SRC_RGB,
                                GL_CULL_FACE_MODE,
                                GL_POLYGON_MODE,
                                GL_CURRENT_PROGRAM,
                                GL_VERTEX_ARRAY_BINDING,
                                GL_UNIFORM_BUFFER_BINDING,
                                GL_PIXEL_UNPACK_BUFFER_BINDING,
                                GL_ACTIVE_TEXTURE};

typedef struct Snapshot {
    GLint switches[COUNT_OF(SWITCHES)];
    GLint values[COUNT_OF(VALUES)][4];
    GLint uniform_buffers[2], uniform_buffer_sizes[2];
    GLint texture_on_unit_0;
} Snapshot;

static void spoil_bindings(void) {
    GLuint buffers[3] = {0};
    glGenBuffers(COUNT_OF(buffers), buffers);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffers[0]);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 16, NULL, GL_STATIC_DRAW);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffers[0], 0, 16);
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, buffers[1]);
    glBindBuffer(GL_UNIFORM_BUFFER, buffers[2]);

    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glActiveTexture(GL_TEXTURE5);
}

static void spoil_drawing(void) {
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        glEnable(SWITCHES[i]);
    }
    glViewport(3, 4, 5, 6);
    glScissor(1, 2, 3, 4);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glBlendFunc(GL_ZERO, GL_ONE);
    glLogicOp(GL_CLEAR);
    glCullFace(GL_FRONT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
}

static Snapshot take_snapshot(void) {
    Snapshot snapshot = {0};
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        snapshot.switches[i] = glIsEnabled(SWITCHES[i]);
    }
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        glGetIntegerv(VALUES[i], snapshot.values[i]);
    }
    for (GLuint i = 0; i < COUNT_OF(snapshot.uniform_buffers); i++) {
        glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, &snapshot.uniform_buffers[i]);
        glGetIntegeri_v(GL_UNIFORM_BUFFER_SIZE, i, &snapshot.uniform_buffer_sizes[i]);
    }
    GLint unit = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &unit);
    glActiveTexture(GL_TEXTURE0);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &snapshot.texture_on_unit_0);
    glActiveTexture((GLenum)unit);
    return snapshot;
}

static void assert_state_is(const Snapshot *expected) {
    const Snapshot snapshot = take_snapshot();
    assert_memory_equal(&snapshot, expected, sizeof snapshot);
}

static void every_call_puts_the_state_back(void **gl) {
    (void)gl;
    spoil_bindings();
    spoil_drawing();
    const Snapshot before = take_snapshot();

    AfLightmapTexture *texture = make_texture(AF_LIGHTMAP_RGBA8, NULL);
    assert_state_is(&before);
    AfLightmapDraw draw = AfLightmapDraw_defaults();
    draw.info.sky_factor = 0.3f;
    assert_ok(AfLightmapTexture_draw(texture, &draw));
    assert_state_is(&before);

    assert_texture_shows(texture, &draw.info);
    const GLuint name = AfLightmapTexture_name(texture);
    AfLightmapTexture_destroy(texture);
    assert_state_is(&before);
    assert_false(glIsTexture(name));
}

static void a_legacy_alpha_test_does_not_discard_stored_zeros(void **gl) {
    (void)gl;
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_GREATER, 0.5f);
    AfLightmapTexture *texture = make_texture(
        AF_LIGHTMAP_RGBA8, "float lightmap_alpha(int index, float given) { return 0.0; }");
    uint8_t texels[AF_LIGHTMAP_BYTES] = {0};
    read_texels(texture, GL_UNSIGNED_BYTE, texels);
    assert_memory_equal(texels, ((uint8_t[]){24, 24, 24, 0}), 4);
    assert_true(glIsEnabled(GL_ALPHA_TEST));
    AfLightmapTexture_destroy(texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(every_call_puts_the_state_back),
        LEGACY_GL_TEST(every_call_puts_the_state_back),
        LEGACY_GL_TEST(a_legacy_alpha_test_does_not_discard_stored_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
