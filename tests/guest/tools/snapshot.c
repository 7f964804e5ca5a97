#include "guest/tools/snapshot.h"

#include "support/expect.h"

enum { INDICES = 8, TEXTURE_UNITS = 20 };

static const GlName SWITCHES[] = {NAMED(GL_CULL_FACE),
                                  NAMED(GL_DEPTH_TEST),
                                  NAMED(GL_STENCIL_TEST),
                                  NAMED(GL_DEPTH_CLAMP),
                                  NAMED(GL_DITHER),
                                  NAMED(GL_FRAMEBUFFER_SRGB),
                                  NAMED(GL_COLOR_LOGIC_OP),
                                  NAMED(GL_RASTERIZER_DISCARD),
                                  NAMED(GL_PRIMITIVE_RESTART),
                                  NAMED(GL_PRIMITIVE_RESTART_FIXED_INDEX),
                                  NAMED(GL_POLYGON_OFFSET_FILL),
                                  NAMED(GL_POLYGON_OFFSET_LINE),
                                  NAMED(GL_POLYGON_SMOOTH),
                                  NAMED(GL_LINE_SMOOTH),
                                  NAMED(GL_PROGRAM_POINT_SIZE),
                                  NAMED(GL_MULTISAMPLE),
                                  NAMED(GL_SAMPLE_COVERAGE),
                                  NAMED(GL_SAMPLE_MASK),
                                  NAMED(GL_SAMPLE_SHADING),
                                  NAMED(GL_SAMPLE_ALPHA_TO_COVERAGE),
                                  NAMED(GL_SAMPLE_ALPHA_TO_ONE),
                                  NAMED(GL_TEXTURE_CUBE_MAP_SEAMLESS),
                                  NAMED(GL_DEBUG_OUTPUT),
                                  NAMED(GL_CLIP_DISTANCE0),
                                  NAMED(GL_CLIP_DISTANCE1),
                                  NAMED(GL_CLIP_DISTANCE2),
                                  NAMED(GL_CLIP_DISTANCE3),
                                  NAMED(GL_CLIP_DISTANCE4),
                                  NAMED(GL_CLIP_DISTANCE5),
                                  NAMED(GL_CLIP_DISTANCE6),
                                  NAMED(GL_CLIP_DISTANCE7)};

static const GlName BINDINGS[] = {NAMED(GL_DRAW_FRAMEBUFFER_BINDING),
                                  NAMED(GL_READ_FRAMEBUFFER_BINDING),
                                  NAMED(GL_RENDERBUFFER_BINDING),
                                  NAMED(GL_CURRENT_PROGRAM),
                                  NAMED(GL_PROGRAM_PIPELINE_BINDING),
                                  NAMED(GL_VERTEX_ARRAY_BINDING),
                                  NAMED(GL_ARRAY_BUFFER_BINDING),
                                  NAMED(GL_ELEMENT_ARRAY_BUFFER_BINDING),
                                  NAMED(GL_UNIFORM_BUFFER_BINDING),
                                  NAMED(GL_PIXEL_PACK_BUFFER_BINDING),
                                  NAMED(GL_PIXEL_UNPACK_BUFFER_BINDING),
                                  NAMED(GL_COPY_READ_BUFFER_BINDING),
                                  NAMED(GL_COPY_WRITE_BUFFER_BINDING),
                                  NAMED(GL_TEXTURE_BUFFER_BINDING),
                                  NAMED(GL_DRAW_INDIRECT_BUFFER_BINDING),
                                  NAMED(GL_TRANSFORM_FEEDBACK_BINDING),
                                  NAMED(GL_ACTIVE_TEXTURE),
                                  NAMED(GL_READ_BUFFER),
                                  NAMED(GL_DRAW_BUFFER0),
                                  NAMED(GL_DRAW_BUFFER1)};

static const GlName VALUES[] = {NAMED(GL_DEPTH_FUNC),
                                NAMED(GL_DEPTH_WRITEMASK),
                                NAMED(GL_DEPTH_CLEAR_VALUE),
                                NAMED(GL_COLOR_CLEAR_VALUE),
                                NAMED(GL_STENCIL_CLEAR_VALUE),
                                NAMED(GL_STENCIL_FUNC),
                                NAMED(GL_STENCIL_REF),
                                NAMED(GL_STENCIL_WRITEMASK),
                                NAMED(GL_STENCIL_PASS_DEPTH_PASS),
                                NAMED(GL_BLEND_COLOR),
                                NAMED(GL_LOGIC_OP_MODE),
                                NAMED(GL_CULL_FACE_MODE),
                                NAMED(GL_FRONT_FACE),
                                NAMED(GL_POLYGON_MODE),
                                NAMED(GL_POLYGON_OFFSET_FACTOR),
                                NAMED(GL_POLYGON_OFFSET_UNITS),
                                NAMED(GL_POLYGON_OFFSET_CLAMP_EXT),
                                NAMED(GL_POINT_SIZE),
                                NAMED(GL_LINE_WIDTH),
                                NAMED(GL_PROVOKING_VERTEX),
                                NAMED(GL_PRIMITIVE_RESTART_INDEX),
                                NAMED(GL_CLIP_ORIGIN),
                                NAMED(GL_CLIP_DEPTH_MODE),
                                NAMED(GL_SAMPLE_COVERAGE_VALUE),
                                NAMED(GL_MIN_SAMPLE_SHADING_VALUE),
                                NAMED(GL_UNPACK_ALIGNMENT),
                                NAMED(GL_UNPACK_ROW_LENGTH),
                                NAMED(GL_UNPACK_IMAGE_HEIGHT),
                                NAMED(GL_UNPACK_SKIP_PIXELS),
                                NAMED(GL_UNPACK_SKIP_ROWS),
                                NAMED(GL_UNPACK_SKIP_IMAGES),
                                NAMED(GL_UNPACK_SWAP_BYTES),
                                NAMED(GL_PACK_ALIGNMENT),
                                NAMED(GL_PACK_ROW_LENGTH)};

static const GlName LEGACY_VALUES[] = {NAMED(GL_ALPHA_TEST),
                                       NAMED(GL_POLYGON_STIPPLE),
                                       NAMED(GL_FOG),
                                       NAMED(GL_LIGHTING),
                                       NAMED(GL_POINT_SPRITE),
                                       NAMED(GL_POINT_SMOOTH),
                                       NAMED(GL_CLAMP_FRAGMENT_COLOR),
                                       NAMED(GL_CLAMP_VERTEX_COLOR),
                                       NAMED(GL_SHADE_MODEL),
                                       NAMED(GL_MAP_COLOR),
                                       NAMED(GL_RED_SCALE),
                                       NAMED(GL_GREEN_SCALE),
                                       NAMED(GL_BLUE_SCALE),
                                       NAMED(GL_ALPHA_SCALE),
                                       NAMED(GL_DEPTH_SCALE),
                                       NAMED(GL_RED_BIAS),
                                       NAMED(GL_GREEN_BIAS),
                                       NAMED(GL_BLUE_BIAS),
                                       NAMED(GL_ALPHA_BIAS),
                                       NAMED(GL_DEPTH_BIAS),
                                       NAMED(GL_CURRENT_COLOR),
                                       NAMED(GL_MATRIX_MODE),
                                       NAMED(GL_VERTEX_ARRAY)};

static const GlName INDEXED_SWITCHES[] = {NAMED(GL_BLEND), NAMED(GL_SCISSOR_TEST)};

static const GlName INDEXED_VALUES[] = {NAMED(GL_VIEWPORT),
                                        NAMED(GL_SCISSOR_BOX),
                                        NAMED(GL_DEPTH_RANGE),
                                        NAMED(GL_COLOR_WRITEMASK),
                                        NAMED(GL_BLEND_SRC_RGB),
                                        NAMED(GL_BLEND_DST_RGB),
                                        NAMED(GL_BLEND_SRC_ALPHA),
                                        NAMED(GL_BLEND_DST_ALPHA),
                                        NAMED(GL_BLEND_EQUATION_RGB),
                                        NAMED(GL_BLEND_EQUATION_ALPHA),
                                        NAMED(GL_UNIFORM_BUFFER_BINDING),
                                        NAMED(GL_UNIFORM_BUFFER_START),
                                        NAMED(GL_UNIFORM_BUFFER_SIZE)};

static const GlName UNIT_VALUES[] = {
    NAMED(GL_SAMPLER_BINDING),          NAMED(GL_TEXTURE_BINDING_1D),
    NAMED(GL_TEXTURE_BINDING_2D),       NAMED(GL_TEXTURE_BINDING_3D),
    NAMED(GL_TEXTURE_BINDING_2D_ARRAY), NAMED(GL_TEXTURE_BINDING_2D_MULTISAMPLE),
    NAMED(GL_TEXTURE_BINDING_CUBE_MAP), NAMED(GL_TEXTURE_BINDING_BUFFER),
    NAMED(GL_TEXTURE_BINDING_RECTANGLE)};

bool context_is_legacy(void) {
    GLint profile = 0;
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    return (profile & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
}

static GLdouble *add_item(Snapshot *snapshot, const char *name, GLuint index) {
    assert_true(snapshot->count < SNAPSHOT_ITEMS);
    SnapshotItem *item = &snapshot->items[snapshot->count++];
    *item = (SnapshotItem){.name = name, .index = index};
    return item->values;
}

static void add_values(Snapshot *snapshot, const GlName *names, size_t count, GLuint index) {
    for (size_t i = 0; i < count; i++) {
        glGetDoublev(names[i].value, add_item(snapshot, names[i].text, index));
    }
}

static void add_indexed(Snapshot *snapshot, GLuint index) {
    for (size_t i = 0; i < COUNT_OF(INDEXED_SWITCHES); i++) {
        const GlName name = INDEXED_SWITCHES[i];
        *add_item(snapshot, name.text, index) = glIsEnabledi(name.value, index);
    }
    for (size_t i = 0; i < COUNT_OF(INDEXED_VALUES); i++) {
        const GlName name = INDEXED_VALUES[i];
        glGetDoublei_v(name.value, index, add_item(snapshot, name.text, index));
    }
}

static void add_units(Snapshot *snapshot) {
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLuint unit = 0; unit < TEXTURE_UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        add_values(snapshot, UNIT_VALUES, COUNT_OF(UNIT_VALUES), unit);
    }
    glActiveTexture((GLenum)active);
}

/* Of vertex array 0, which a legacy game draws with. */
static void add_attributes(Snapshot *snapshot) {
    for (GLuint index = 0; index < INDICES; index++) {
        GLdouble *values = add_item(snapshot, "a vertex attribute", index);
        glGetVertexAttribdv(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &values[0]);
        glGetVertexAttribdv(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &values[1]);
        glGetVertexAttribdv(index, GL_VERTEX_ATTRIB_ARRAY_DIVISOR, &values[2]);
    }
}

Snapshot Snapshot_take(void) {
    Snapshot snapshot = {0};
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        *add_item(&snapshot, SWITCHES[i].text, 0) = glIsEnabled(SWITCHES[i].value);
    }
    add_values(&snapshot, BINDINGS, COUNT_OF(BINDINGS), 0);
    add_values(&snapshot, VALUES, COUNT_OF(VALUES), 0);
    for (GLuint index = 0; index < INDICES; index++) {
        add_indexed(&snapshot, index);
    }
    add_units(&snapshot);
    if (context_is_legacy()) {
        add_values(&snapshot, LEGACY_VALUES, COUNT_OF(LEGACY_VALUES), 0);
        add_attributes(&snapshot);
    }
    return snapshot;
}

void Snapshot_expect(const Snapshot *before, const char *label) {
    const Snapshot after = Snapshot_take();
    for (size_t i = 0; i < after.count; i++) {
        const SnapshotItem *item = &after.items[i];
        for (size_t part = 0; part < COUNT_OF(item->values); part++) {
            if (item->values[part] != before->items[i].values[part]) {
                fail_msg("%s: %s, index %u, went from %g to %g", label, item->name, item->index,
                         before->items[i].values[part], item->values[part]);
            }
        }
    }
}
