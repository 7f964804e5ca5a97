#include "gl/state.h"

#include <string.h>

/* Names from the compatibility profile, which the core loader does not have. */
enum {
    LEGACY_ALPHA_TEST = 0x0BC0,
    LEGACY_POLYGON_STIPPLE = 0x0B42,
    LEGACY_MAP_COLOR = 0x0D10,
    LEGACY_RED_SCALE = 0x0D14,
    LEGACY_RED_BIAS = 0x0D15,
    LEGACY_GREEN_SCALE = 0x0D18,
    LEGACY_GREEN_BIAS = 0x0D19,
    LEGACY_BLUE_SCALE = 0x0D1A,
    LEGACY_BLUE_BIAS = 0x0D1B,
    LEGACY_ALPHA_SCALE = 0x0D1C,
    LEGACY_ALPHA_BIAS = 0x0D1D,
    LEGACY_DEPTH_SCALE = 0x0D1E,
    LEGACY_DEPTH_BIAS = 0x0D1F,
    LEGACY_CLAMP_FRAGMENT_COLOR = 0x891B
};

/* One value, the part that it is in, and what a context needs in order to have it. */
typedef struct StateItem {
    GLenum name;
    StatePart part;
    Capabilities needs;
} StateItem;

/* All are off when neutral. */
static const StateItem switches[] = {
    {GL_CULL_FACE, STATE_RASTER, 0},
    {GL_RASTERIZER_DISCARD, STATE_RASTER, 0},
    {GL_DITHER, STATE_RASTER, 0},
    {GL_COLOR_LOGIC_OP, STATE_RASTER, HAS_DESKTOP_GL},
    {GL_POLYGON_SMOOTH, STATE_RASTER, HAS_DESKTOP_GL},
    {LEGACY_ALPHA_TEST, STATE_RASTER, HAS_LEGACY_STATE},
    {LEGACY_POLYGON_STIPPLE, STATE_RASTER, HAS_LEGACY_STATE},
    {GL_DEPTH_TEST, STATE_DEPTH_TESTS, 0},
    {GL_STENCIL_TEST, STATE_DEPTH_TESTS, 0},
    {GL_POLYGON_OFFSET_FILL, STATE_DEPTH_TESTS, 0},
    {GL_DEPTH_CLAMP, STATE_DEPTH_TESTS, HAS_DEPTH_CLAMP},
    {GL_DEPTH_BOUNDS_TEST_EXT, STATE_DEPTH_TESTS, HAS_DEPTH_BOUNDS},
    {GL_PRIMITIVE_RESTART, STATE_PASSES, HAS_DESKTOP_GL},
    {GL_FRAMEBUFFER_SRGB, STATE_PASSES, HAS_SRGB_SWITCH},
    {GL_CONSERVATIVE_RASTERIZATION_NV, STATE_PASSES, HAS_NV_CONSERVATIVE_RASTER},
    {GL_CONSERVATIVE_RASTERIZATION_INTEL, STATE_PASSES, HAS_INTEL_CONSERVATIVE_RASTER},
    {GL_CLIP_DISTANCE0, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE1, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE2, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE3, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE4, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE5, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE6, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_CLIP_DISTANCE7, STATE_RASTER, HAS_CLIP_DISTANCES},
    {GL_SAMPLE_COVERAGE, STATE_MULTISAMPLE, 0},
    {GL_SAMPLE_ALPHA_TO_COVERAGE, STATE_MULTISAMPLE, 0},
    {GL_SAMPLE_ALPHA_TO_ONE, STATE_MULTISAMPLE, HAS_DESKTOP_GL},
    {GL_SAMPLE_MASK, STATE_MULTISAMPLE, HAS_SAMPLE_MASK},
    {GL_SAMPLE_SHADING, STATE_MULTISAMPLE, HAS_SAMPLE_SHADING},
};
_Static_assert(AF_COUNT_OF(switches) <= STATE_MOST_SWITCHES, "each switch has a place");

static const StateItem pixel_stores[STATE_PIXEL_STORES] = {
    {GL_UNPACK_ALIGNMENT, STATE_OTHER_UNPACKING, 0},
    {GL_UNPACK_ROW_LENGTH, STATE_UNPACKING, 0},
    {GL_UNPACK_SKIP_PIXELS, STATE_UNPACKING, 0},
    {GL_UNPACK_SKIP_ROWS, STATE_UNPACKING, 0},
    {GL_UNPACK_IMAGE_HEIGHT, STATE_OTHER_UNPACKING, 0},
    {GL_UNPACK_SKIP_IMAGES, STATE_OTHER_UNPACKING, 0},
    {GL_UNPACK_SWAP_BYTES, STATE_OTHER_UNPACKING, HAS_DESKTOP_GL}};

static const GLenum pixel_transfers[STATE_PIXEL_TRANSFERS] = {
    LEGACY_RED_SCALE,   LEGACY_GREEN_SCALE, LEGACY_BLUE_SCALE, LEGACY_ALPHA_SCALE,
    LEGACY_DEPTH_SCALE, LEGACY_RED_BIAS,    LEGACY_GREEN_BIAS, LEGACY_BLUE_BIAS,
    LEGACY_ALPHA_BIAS,  LEGACY_DEPTH_BIAS,  LEGACY_MAP_COLOR};

static const struct {
    GLenum target, binding;
} texture_targets[STATE_TEXTURE_TARGETS] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
    {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER},
    {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE}};

/* The parts that borrowing does not make neutral. */
static const StateParts kept_parts =
    STATE_DRAW_FRAMEBUFFER | STATE_READ_FRAMEBUFFER | STATE_VIEWPORT | STATE_SCISSOR_BOX |
    STATE_POLYGON_OFFSET | STATE_BLEND_FUNCTION | STATE_SECOND_FUNCTION | STATE_LATER_MASKS |
    STATE_PROGRAM | STATE_ARRAY_BUFFER | STATE_UNIFORM_BUFFERS | STATE_ACTIVE_TEXTURE;

static StateValues neutral_values(void) {
    StateValues values = {.depth_range = {0.0, 1.0},
                          .clip_origin = GL_LOWER_LEFT,
                          .clip_depth_mode = GL_NEGATIVE_ONE_TO_ONE,
                          .depth_mask = GL_TRUE,
                          .polygon_modes = {GL_FILL, GL_FILL},
                          .color_clamp = GL_FIXED_ONLY,
                          .depth_function = GL_LESS,
                          .cull_face = GL_BACK,
                          .front_face = GL_CCW,
                          .provoking_vertex = GL_LAST_VERTEX_CONVENTION,
                          .active_texture = GL_TEXTURE0,
                          .pixel_stores = {1},
                          .pixel_transfers = {1.0f, 1.0f, 1.0f, 1.0f, 1.0f}};
    memset(values.color_masks, GL_TRUE, sizeof values.color_masks);
    for (size_t i = 0; i < STATE_BLENDED_BUFFERS; i++) {
        values.blend_functions[i] =
            (BlendFunction){{GL_ONE, GL_ZERO, GL_ONE, GL_ZERO}, {GL_FUNC_ADD, GL_FUNC_ADD}};
    }
    return values;
}

static bool is_among(const Context *context, StateItem item, StateParts parts) {
    return (parts & item.part) != 0 && af_context_has(context, item.needs);
}

static GLuint masked_buffer_count(const Context *context) {
    return context->draw_buffer_count < STATE_DRAW_BUFFERS ? (GLuint)context->draw_buffer_count
                                                           : STATE_DRAW_BUFFERS;
}

/* ---- Saving. A plain query of indexed state gives that of index 0. -------------------------- */

static void save_picture(const Context *context, StateParts parts, StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_DRAW_FRAMEBUFFER) {
        gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &values->draw_framebuffer);
    }
    if (parts & STATE_READ_FRAMEBUFFER) {
        gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &values->read_framebuffer);
    }
    if (parts & STATE_VIEWPORT) {
        gl->GetFloatv(GL_VIEWPORT, values->viewport);
    }
    if ((parts & STATE_DEPTH_RANGE) && gl->GetDoublev) {
        gl->GetDoublev(GL_DEPTH_RANGE, values->depth_range);
    } else if (parts & STATE_DEPTH_RANGE) {
        GLfloat range[2] = {0.0f, 1.0f};
        gl->GetFloatv(GL_DEPTH_RANGE, range);
        values->depth_range[0] = range[0];
        values->depth_range[1] = range[1];
    }
    if ((parts & STATE_CLIP_CONTROL) && gl->ClipControl) {
        gl->GetIntegerv(GL_CLIP_ORIGIN, &values->clip_origin);
        gl->GetIntegerv(GL_CLIP_DEPTH_MODE, &values->clip_depth_mode);
    }
}

static void save_raster(const Context *context, StateValues *values) {
    const GladGLContext *gl = &context->gl;
    values->blends[0] = gl->IsEnabled(GL_BLEND);
    if (af_context_has(context, HAS_DESKTOP_GL)) {
        /* Most drivers write the front's mode and the back's; some core profiles write only one. */
        values->polygon_modes[1] = 0;
        gl->GetIntegerv(GL_POLYGON_MODE, values->polygon_modes);
    }
    if (af_context_has(context, HAS_LEGACY_STATE)) {
        gl->GetIntegerv(LEGACY_CLAMP_FRAGMENT_COLOR, &values->color_clamp);
    }
}

static void save_geometry(const Context *context, StateParts parts, StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_DEPTH_TESTS) {
        gl->GetBooleanv(GL_DEPTH_WRITEMASK, &values->depth_mask);
        gl->GetIntegerv(GL_DEPTH_FUNC, &values->depth_function);
    }
    if (parts & STATE_SCISSOR_BOX) {
        gl->GetIntegerv(GL_SCISSOR_BOX, values->scissor_box);
    }
    if ((parts & STATE_PASSES) && gl->ProvokingVertex) {
        gl->GetIntegerv(GL_PROVOKING_VERTEX, &values->provoking_vertex);
    }
    if (parts & STATE_WINDING) {
        gl->GetIntegerv(GL_CULL_FACE_MODE, &values->cull_face);
        gl->GetIntegerv(GL_FRONT_FACE, &values->front_face);
    }
    if (parts & STATE_POLYGON_OFFSET) {
        gl->GetFloatv(GL_POLYGON_OFFSET_FACTOR, &values->offset_factor);
        gl->GetFloatv(GL_POLYGON_OFFSET_UNITS, &values->offset_units);
    }
    if ((parts & STATE_POLYGON_OFFSET) && gl->PolygonOffsetClamp) {
        gl->GetFloatv(GL_POLYGON_OFFSET_CLAMP, &values->offset_clamp);
    }
}

static void save_blend_function(const GladGLContext *gl, GLuint buffer, BlendFunction *function) {
    static const GLenum names[] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                   GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                   GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
    const size_t factors = AF_COUNT_OF(function->factors);
    for (size_t i = 0; i < AF_COUNT_OF(names); i++) {
        GLint *value = i < factors ? &function->factors[i] : &function->equations[i - factors];
        if (buffer == 0) {
            gl->GetIntegerv(names[i], value);
        } else if (gl->BlendFuncSeparatei) {
            gl->GetIntegeri_v(names[i], buffer, value);
        }
    }
}

static void save_color_mask(const GladGLContext *gl, GLuint buffer, StateValues *values) {
    GLint mask[4] = {GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE};
    if (gl->ColorMaski) {
        gl->GetIntegeri_v(GL_COLOR_WRITEMASK, buffer, mask);
    }
    for (size_t i = 0; i < AF_COUNT_OF(mask); i++) {
        values->color_masks[buffer][i] = mask[i] != 0;
    }
}

static void save_draw_buffers(const Context *context, StateParts parts, StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_WRITES) {
        values->scissor_test = gl->IsEnabled(GL_SCISSOR_TEST);
        gl->GetBooleanv(GL_COLOR_WRITEMASK, values->color_masks[0]);
    }
    if (parts & STATE_BLEND_FUNCTION) {
        save_blend_function(gl, 0, &values->blend_functions[0]);
    }
    if (parts & STATE_SECOND_FUNCTION) {
        save_blend_function(gl, 1, &values->blend_functions[1]);
    }
    if (parts & STATE_SECOND_BUFFER) {
        save_color_mask(gl, 1, values);
        values->blends[1] = gl->ColorMaski && gl->IsEnabledi(GL_BLEND, 1);
    }
    for (GLuint i = STATE_BLENDED_BUFFERS;
         (parts & STATE_LATER_MASKS) && i < masked_buffer_count(context); i++) {
        save_color_mask(gl, i, values);
    }
}

static void save_uniform_buffers(const GladGLContext *gl, StateValues *values) {
    gl->GetIntegerv(GL_UNIFORM_BUFFER_BINDING, &values->uniform_buffer);
    for (GLuint i = 0; i < BINDING_COUNT; i++) {
        UniformBinding *binding = &values->uniform_bindings[i];
        gl->GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, &binding->buffer);
        if (binding->buffer != 0) {
            gl->GetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, i, &binding->size);
        }
        if (binding->size != 0) {
            gl->GetInteger64i_v(GL_UNIFORM_BUFFER_START, i, &binding->start);
        }
    }
}

static void save_bindings(const Context *context, StateParts parts, StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_PROGRAM) {
        gl->GetIntegerv(GL_CURRENT_PROGRAM, &values->program);
        gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &values->vertex_array);
        af_subroutines_save(&context->state->subroutines, context, (GLuint)values->program);
    }
    if (parts & STATE_ARRAY_BUFFER) {
        gl->GetIntegerv(GL_ARRAY_BUFFER_BINDING, &values->array_buffer);
    }
    if (parts & STATE_UNIFORM_BUFFERS) {
        save_uniform_buffers(gl, values);
    }
    if (parts & STATE_ACTIVE_TEXTURE) {
        gl->GetIntegerv(GL_ACTIVE_TEXTURE, &values->active_texture);
    }
}

static void save_unpacking(const Context *context, StateParts parts, StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_UNPACKING) {
        gl->GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &values->unpack_buffer);
    }
    for (size_t i = 0; i < STATE_PIXEL_STORES; i++) {
        if (is_among(context, pixel_stores[i], parts)) {
            gl->GetIntegerv(pixel_stores[i].name, &values->pixel_stores[i]);
        }
    }
    const bool transfers =
        (parts & STATE_PIXEL_TRANSFER) && af_context_has(context, HAS_LEGACY_STATE);
    for (size_t i = 0; transfers && i < STATE_PIXEL_TRANSFERS; i++) {
        gl->GetFloatv(pixel_transfers[i], &values->pixel_transfers[i]);
    }
}

static void save_parts(const Context *context, StateParts parts, StateValues *values) {
    for (size_t i = 0; i < AF_COUNT_OF(switches); i++) {
        if (is_among(context, switches[i], parts)) {
            values->switches[i] = context->gl.IsEnabled(switches[i].name);
        }
    }
    if (parts & STATE_RASTER) {
        save_raster(context, values);
    }
    save_picture(context, parts, values);
    save_geometry(context, parts, values);
    save_draw_buffers(context, parts, values);
    save_bindings(context, parts, values);
    save_unpacking(context, parts, values);
}

/* ---- Setting -------------------------------------------------------------------------------- */

static void set_picture(const GladGLContext *gl, StateParts parts, const StateValues *values) {
    if (parts & STATE_DRAW_FRAMEBUFFER) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)values->draw_framebuffer);
    }
    if (parts & STATE_READ_FRAMEBUFFER) {
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)values->read_framebuffer);
    }
    if (parts & STATE_VIEWPORT) {
        af_indexed_set_viewport(gl, values->viewport);
    }
    if (parts & STATE_DEPTH_RANGE) {
        af_indexed_set_depth_range(gl, values->depth_range);
    }
    if ((parts & STATE_CLIP_CONTROL) && gl->ClipControl) {
        gl->ClipControl((GLenum)values->clip_origin, (GLenum)values->clip_depth_mode);
    }
}

static void set_raster(const Context *context, const StateValues *values) {
    const GladGLContext *gl = &context->gl;
    const GLint *modes = values->polygon_modes;
    af_indexed_set_blending(gl, 0, values->blends[0]);
    if (af_context_has(context, HAS_DESKTOP_GL)) {
        gl->PolygonMode(GL_FRONT_AND_BACK, (GLenum)modes[0]);
    }
    if (af_context_has(context, HAS_LEGACY_STATE)) {
        gl->PolygonMode(GL_BACK, (GLenum)(modes[1] != 0 ? modes[1] : modes[0]));
        gl->ClampColor(LEGACY_CLAMP_FRAGMENT_COLOR, (GLenum)values->color_clamp);
    }
}

static void set_geometry(const GladGLContext *gl, StateParts parts, const StateValues *values) {
    if (parts & STATE_DEPTH_TESTS) {
        gl->DepthMask(values->depth_mask);
        gl->DepthFunc((GLenum)values->depth_function);
    }
    if (parts & STATE_SCISSOR_BOX) {
        af_indexed_set_scissor_box(gl, values->scissor_box);
    }
    if ((parts & STATE_PASSES) && gl->ProvokingVertex) {
        gl->ProvokingVertex((GLenum)values->provoking_vertex);
    }
    if (parts & STATE_WINDING) {
        gl->CullFace((GLenum)values->cull_face);
        gl->FrontFace((GLenum)values->front_face);
    }
    if ((parts & STATE_POLYGON_OFFSET) && gl->PolygonOffsetClamp) {
        gl->PolygonOffsetClamp(values->offset_factor, values->offset_units, values->offset_clamp);
    } else if (parts & STATE_POLYGON_OFFSET) {
        gl->PolygonOffset(values->offset_factor, values->offset_units);
    }
}

static void set_draw_buffers(const Context *context, StateParts parts, const StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_WRITES) {
        af_indexed_set_scissor_test(gl, values->scissor_test);
        af_indexed_set_color_mask(gl, 0, values->color_masks[0]);
    }
    if (parts & STATE_BLEND_FUNCTION) {
        af_indexed_set_blend_function(gl, 0, &values->blend_functions[0]);
    }
    if (parts & STATE_SECOND_FUNCTION) {
        af_indexed_set_blend_function(gl, 1, &values->blend_functions[1]);
    }
    if (parts & STATE_SECOND_BUFFER) {
        af_indexed_set_color_mask(gl, 1, values->color_masks[1]);
        af_indexed_set_blending(gl, 1, values->blends[1]);
    }
    for (GLuint i = STATE_BLENDED_BUFFERS;
         (parts & STATE_LATER_MASKS) && i < masked_buffer_count(context); i++) {
        af_indexed_set_color_mask(gl, i, values->color_masks[i]);
    }
}

static void set_uniform_buffers(const GladGLContext *gl, const StateValues *values) {
    for (GLuint i = 0; i < BINDING_COUNT; i++) {
        const UniformBinding *binding = &values->uniform_bindings[i];
        if (binding->size == 0) { /* a whole buffer, which glBindBufferRange would refuse */
            gl->BindBufferBase(GL_UNIFORM_BUFFER, i, (GLuint)binding->buffer);
        } else {
            gl->BindBufferRange(GL_UNIFORM_BUFFER, i, (GLuint)binding->buffer,
                                (GLintptr)binding->start, (GLsizeiptr)binding->size);
        }
    }
    /* Last, since the calls above move it too. */
    gl->BindBuffer(GL_UNIFORM_BUFFER, (GLuint)values->uniform_buffer);
}

/* A program that was deleted while in use was gone as soon as ours took its place. */
static void set_program(const Context *context, GLuint program) {
    const bool is_gone = program != 0 && !context->gl.IsProgram(program);
    context->gl.UseProgram(is_gone ? 0 : program);
    if (!is_gone && context->state->keeps_all) {
        af_subroutines_restore(&context->state->subroutines, context);
    }
}

static void set_bindings(const Context *context, StateParts parts, const StateValues *values) {
    const GladGLContext *gl = &context->gl;
    if (parts & STATE_PROGRAM) {
        set_program(context, (GLuint)values->program);
        gl->BindVertexArray((GLuint)values->vertex_array);
    }
    if (parts & STATE_ARRAY_BUFFER) {
        gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)values->array_buffer);
    }
    if (parts & STATE_UNIFORM_BUFFERS) {
        set_uniform_buffers(gl, values);
    }
    if (parts & STATE_ACTIVE_TEXTURE) {
        gl->ActiveTexture((GLenum)values->active_texture);
    }
}

static void set_unpacking(const Context *context, StateParts parts, const StateValues *values) {
    if (parts & STATE_UNPACKING) {
        context->gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)values->unpack_buffer);
    }
    for (size_t i = 0; i < STATE_PIXEL_STORES; i++) {
        if (is_among(context, pixel_stores[i], parts)) {
            context->gl.PixelStorei(pixel_stores[i].name, values->pixel_stores[i]);
        }
    }
    const bool transfers =
        (parts & STATE_PIXEL_TRANSFER) && af_context_has(context, HAS_LEGACY_STATE);
    for (size_t i = 0; transfers && i < STATE_PIXEL_TRANSFERS; i++) {
        context->pixel_transfer(pixel_transfers[i], values->pixel_transfers[i]);
    }
}

/* `present` holds the switches as they are, or is NULL if that is not known. */
static void set_parts(const Context *context, StateParts parts, const StateValues *values,
                      const StateValues *present) {
    const GladGLContext *gl = &context->gl;
    for (size_t i = 0; i < AF_COUNT_OF(switches); i++) {
        if (is_among(context, switches[i], parts) &&
            !(present && present->switches[i] == values->switches[i])) {
            (values->switches[i] ? gl->Enable : gl->Disable)(switches[i].name);
        }
    }
    if (parts & STATE_RASTER) {
        set_raster(context, values);
    }
    set_picture(gl, parts, values);
    set_geometry(gl, parts, values);
    set_draw_buffers(context, parts, values);
    set_bindings(context, parts, values);
    set_unpacking(context, parts, values);
}

/* ---- Borrowing ------------------------------------------------------------------------------ */

void af_state_begin(Context *context, State *state, bool keeps_all) {
    context->state = state;
    state->keeps_all = keeps_all;
    state->saved = 0;
    state->borrowed = 0;
    state->game = neutral_values();
    memset(state->units, 0, sizeof state->units);
}

const StateValues *af_state_look(const Context *context, StateParts parts) {
    State *state = context->state;
    const StateParts wanted = parts & ~state->saved;
    save_parts(context, state->keeps_all ? wanted : wanted & STATE_OF_PICTURE, &state->game);
    state->saved |= wanted;
    return &state->game;
}

bool af_state_borrow(const Context *context, StateParts parts) {
    State *state = context->state;
    const StateParts wanted = parts & ~state->borrowed;
    if (wanted == 0) {
        return false;
    }
    const StateValues *game = af_state_look(context, wanted);
    const StateValues neutral = neutral_values();
    set_parts(context, wanted & ~kept_parts, &neutral, state->keeps_all ? game : NULL);
    state->borrowed |= wanted;
    return true;
}

void af_state_reset(const Context *context, StateParts parts) {
    const StateValues neutral = neutral_values();
    set_parts(context, parts & ~kept_parts, &neutral, NULL);
}

void af_state_bind_texture(const Context *context, Unit unit, GLenum target, GLuint texture) {
    const GladGLContext *gl = &context->gl;
    const bool keeps_all = context->state->keeps_all;
    UnitState *saved = &context->state->units[unit];
    af_state_borrow(context, STATE_ACTIVE_TEXTURE);
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    const bool heeds_sampler = target != GL_TEXTURE_BUFFER && target != GL_TEXTURE_2D_MULTISAMPLE;
    if (heeds_sampler && !saved->has_sampler) {
        saved->has_sampler = true;
        saved->sampler = keeps_all ? af_context_integer(context, GL_SAMPLER_BINDING) : 0;
        gl->BindSampler(unit, 0);
    }
    for (size_t i = 0; i < STATE_TEXTURE_TARGETS; i++) {
        if (texture_targets[i].target == target && !(saved->borrowed_targets & 1U << i)) {
            saved->textures[i] =
                keeps_all ? af_context_integer(context, texture_targets[i].binding) : 0;
            saved->borrowed_targets |= 1U << i;
        }
    }
    gl->BindTexture(target, texture);
}

static void give_unit_back(const GladGLContext *gl, Unit unit, const UnitState *saved) {
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    if (saved->has_sampler) {
        gl->BindSampler(unit, (GLuint)saved->sampler);
    }
    for (size_t i = 0; i < STATE_TEXTURE_TARGETS; i++) {
        if (saved->borrowed_targets & 1U << i) {
            gl->BindTexture(texture_targets[i].target, (GLuint)saved->textures[i]);
        }
    }
}

void af_state_give_back(Context *context) {
    State *state = context->state;
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        if (af_state_holds_unit(context, unit)) {
            give_unit_back(&context->gl, unit, &state->units[unit]);
        }
    }
    set_parts(context, state->borrowed, &state->game, NULL);
    context->state = NULL;
}
