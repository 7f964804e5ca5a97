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
    LEGACY_CLAMP_FRAGMENT_COLOR = 0x891B,
    LEGACY_SWITCH_COUNT = 2
};

typedef struct Setting {
    GLenum name;
    GLint neutral;
} Setting;

/* All are off when neutral. The legacy ones come last. */
static const GLenum switches[] = {GL_CULL_FACE,
                                  GL_RASTERIZER_DISCARD,
                                  GL_PRIMITIVE_RESTART,
                                  GL_COLOR_LOGIC_OP,
                                  GL_DITHER,
                                  GL_FRAMEBUFFER_SRGB,
                                  GL_POLYGON_SMOOTH,
                                  GL_SAMPLE_COVERAGE,
                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                  GL_SAMPLE_ALPHA_TO_ONE,
                                  GL_SAMPLE_MASK,
                                  GL_SAMPLE_SHADING,
                                  GL_CLIP_DISTANCE0,
                                  GL_CLIP_DISTANCE1,
                                  GL_CLIP_DISTANCE2,
                                  GL_CLIP_DISTANCE3,
                                  GL_CLIP_DISTANCE4,
                                  GL_CLIP_DISTANCE5,
                                  GL_CLIP_DISTANCE6,
                                  GL_CLIP_DISTANCE7,
                                  LEGACY_ALPHA_TEST,
                                  LEGACY_POLYGON_STIPPLE};
_Static_assert(AF_COUNT_OF(switches) <= STATE_MAX_SWITCHES, "State has a place for each switch");

static const Setting pixel_stores[STATE_PIXEL_STORES] = {
    {GL_UNPACK_ALIGNMENT, 1},   {GL_UNPACK_ROW_LENGTH, 0}, {GL_UNPACK_IMAGE_HEIGHT, 0},
    {GL_UNPACK_SKIP_PIXELS, 0}, {GL_UNPACK_SKIP_ROWS, 0},  {GL_UNPACK_SKIP_IMAGES, 0},
    {GL_UNPACK_SWAP_BYTES, 0}};

static const Setting pixel_transfers[STATE_PIXEL_TRANSFERS] = {
    {LEGACY_MAP_COLOR, 0},  {LEGACY_RED_SCALE, 1},   {LEGACY_GREEN_SCALE, 1},
    {LEGACY_BLUE_SCALE, 1}, {LEGACY_ALPHA_SCALE, 1}, {LEGACY_RED_BIAS, 0},
    {LEGACY_GREEN_BIAS, 0}, {LEGACY_BLUE_BIAS, 0},   {LEGACY_ALPHA_BIAS, 0}};

static const GLenum blend_factors[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                                       GL_BLEND_DST_ALPHA};

static size_t switch_count(const Context *context) {
    return AF_COUNT_OF(switches) - (context->is_compatibility ? 0 : LEGACY_SWITCH_COUNT);
}

static void save_picture(const GladGLContext *gl, TargetState *state) {
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &state->draw_framebuffer);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &state->read_framebuffer);
    gl->GetFloati_v(GL_VIEWPORT, 0, state->viewport);
}

static void save_target(const GladGLContext *gl, TargetState *state) {
    save_picture(gl, state);
    gl->GetIntegeri_v(GL_SCISSOR_BOX, 0, state->scissor);
    state->scissor_test = gl->IsEnabledi(GL_SCISSOR_TEST, 0);
    state->depth_test = gl->IsEnabled(GL_DEPTH_TEST);
    state->stencil_test = gl->IsEnabled(GL_STENCIL_TEST);
    state->depth_clamp = gl->IsEnabled(GL_DEPTH_CLAMP);
    state->polygon_offset_fill = gl->IsEnabled(GL_POLYGON_OFFSET_FILL);
    gl->GetBooleanv(GL_DEPTH_WRITEMASK, &state->depth_mask);
    gl->GetIntegerv(GL_DEPTH_FUNC, &state->depth_function);
    gl->GetDoublei_v(GL_DEPTH_RANGE, 0, state->depth_range);
    if (gl->ClipControl) {
        gl->GetIntegerv(GL_CLIP_ORIGIN, &state->clip_origin);
        gl->GetIntegerv(GL_CLIP_DEPTH_MODE, &state->clip_depth_mode);
    }
    gl->GetFloatv(GL_POLYGON_OFFSET_FACTOR, &state->offset_factor);
    gl->GetFloatv(GL_POLYGON_OFFSET_UNITS, &state->offset_units);
    for (GLuint i = 0; i < STATE_DRAW_BUFFERS; i++) {
        gl->GetBooleani_v(GL_COLOR_WRITEMASK, i, state->color_masks[i]);
    }
}

static void save_blending(const GladGLContext *gl, GLuint buffer, Blending *blending) {
    blending->is_on = gl->IsEnabledi(GL_BLEND, buffer);
    for (size_t i = 0; i < AF_COUNT_OF(blend_factors); i++) {
        gl->GetIntegeri_v(blend_factors[i], buffer, &blending->factors[i]);
    }
    gl->GetIntegeri_v(GL_BLEND_EQUATION_RGB, buffer, &blending->equations[0]);
    gl->GetIntegeri_v(GL_BLEND_EQUATION_ALPHA, buffer, &blending->equations[1]);
}

static void save_switches(const Context *context, DrawingState *state) {
    const GladGLContext *gl = &context->gl;
    for (size_t i = 0; i < switch_count(context); i++) {
        state->switches[i] = gl->IsEnabled(switches[i]);
    }
    for (GLuint i = 0; i < STATE_BLENDED_BUFFERS; i++) {
        save_blending(gl, i, &state->blending[i]);
    }
    gl->GetIntegerv(GL_CULL_FACE_MODE, &state->cull_face);
    gl->GetIntegerv(GL_FRONT_FACE, &state->front_face);
    gl->GetIntegerv(GL_PROVOKING_VERTEX, &state->provoking_vertex);
    /* Most drivers write the front's mode and the back's; some core profiles write only one. */
    state->polygon_modes[1] = 0;
    gl->GetIntegerv(GL_POLYGON_MODE, state->polygon_modes);
    for (size_t i = 0; i < STATE_PIXEL_STORES; i++) {
        gl->GetIntegerv(pixel_stores[i].name, &state->pixel_stores[i]);
    }
    for (size_t i = 0; context->is_compatibility && i < STATE_PIXEL_TRANSFERS; i++) {
        gl->GetFloatv(pixel_transfers[i].name, &state->pixel_transfers[i]);
    }
    if (context->is_compatibility) {
        gl->GetIntegerv(LEGACY_CLAMP_FRAGMENT_COLOR, &state->color_clamp);
    }
}

static GLenum binding_of(GLenum target) {
    switch (target) {
    case GL_TEXTURE_2D_ARRAY:
        return GL_TEXTURE_BINDING_2D_ARRAY;
    case GL_TEXTURE_BUFFER:
        return GL_TEXTURE_BINDING_BUFFER;
    case GL_TEXTURE_RECTANGLE:
        return GL_TEXTURE_BINDING_RECTANGLE;
    default:
        return GL_TEXTURE_BINDING_2D;
    }
}

static void save_bindings(const GladGLContext *gl, DrawingState *state) {
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &state->program);
    gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &state->vertex_array);
    gl->GetIntegerv(GL_ARRAY_BUFFER_BINDING, &state->array_buffer);
    gl->GetIntegerv(GL_UNIFORM_BUFFER_BINDING, &state->uniform_buffer);
    gl->GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &state->unpack_buffer);
    for (GLuint i = 0; i < BINDING_COUNT; i++) {
        UniformBinding *binding = &state->uniform_bindings[i];
        gl->GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, &binding->buffer);
        gl->GetInteger64i_v(GL_UNIFORM_BUFFER_START, i, &binding->start);
        gl->GetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, i, &binding->size);
    }
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &state->active_texture);
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->GetIntegerv(binding_of(af_unit_target(unit)), &state->textures[unit]);
        gl->GetIntegerv(GL_SAMPLER_BINDING, &state->samplers[unit]);
        if ((int)unit < MULTISAMPLE_UNITS) {
            gl->GetIntegerv(GL_TEXTURE_BINDING_2D_MULTISAMPLE, &state->multisample_textures[unit]);
        }
    }
    gl->ActiveTexture((GLenum)state->active_texture);
}

void af_state_save(const Context *context, State *state) {
    *state = af_state_neutral();
    save_target(&context->gl, &state->target);
    save_switches(context, &state->drawing);
    save_bindings(&context->gl, &state->drawing);
}

/* In the functions below `from` is NULL when the present state is not known. */
#define DIFFERS(member) (!from || memcmp(&from->member, &to->member, sizeof to->member) != 0)

static void set_switch(const GladGLContext *gl, GLenum name, GLboolean on) {
    (on ? gl->Enable : gl->Disable)(name);
}

static void set_depth(const GladGLContext *gl, const TargetState *to) {
    set_switch(gl, GL_DEPTH_TEST, to->depth_test);
    set_switch(gl, GL_STENCIL_TEST, to->stencil_test);
    set_switch(gl, GL_DEPTH_CLAMP, to->depth_clamp);
    set_switch(gl, GL_POLYGON_OFFSET_FILL, to->polygon_offset_fill);
    gl->DepthMask(to->depth_mask);
    gl->DepthFunc((GLenum)to->depth_function);
    gl->DepthRangeIndexed(0, to->depth_range[0], to->depth_range[1]);
    gl->PolygonOffset(to->offset_factor, to->offset_units);
    if (gl->ClipControl) {
        gl->ClipControl((GLenum)to->clip_origin, (GLenum)to->clip_depth_mode);
    }
}

static void set_target(const GladGLContext *gl, const TargetState *from, const TargetState *to) {
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)to->draw_framebuffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)to->read_framebuffer);
    gl->ViewportIndexedfv(0, to->viewport);
    gl->ScissorIndexedv(0, to->scissor);
    (to->scissor_test ? gl->Enablei : gl->Disablei)(GL_SCISSOR_TEST, 0);
    set_depth(gl, to);
    for (GLuint i = 0; i < STATE_DRAW_BUFFERS; i++) {
        if (DIFFERS(color_masks[i])) {
            const GLboolean *mask = to->color_masks[i];
            gl->ColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
        }
    }
}

static void set_polygon_modes(const Context *context, const GLint modes[2]) {
    context->gl.PolygonMode(GL_FRONT_AND_BACK, (GLenum)modes[0]);
    if (context->is_compatibility && modes[1] != 0 && modes[1] != modes[0]) {
        context->gl.PolygonMode(GL_BACK, (GLenum)modes[1]);
    }
}

static void set_blending(const GladGLContext *gl, GLuint buffer, const Blending *to) {
    (to->is_on ? gl->Enablei : gl->Disablei)(GL_BLEND, buffer);
    gl->BlendFuncSeparatei(buffer, (GLenum)to->factors[0], (GLenum)to->factors[1],
                           (GLenum)to->factors[2], (GLenum)to->factors[3]);
    gl->BlendEquationSeparatei(buffer, (GLenum)to->equations[0], (GLenum)to->equations[1]);
}

static void set_switches(const Context *context, const DrawingState *from, const DrawingState *to) {
    const GladGLContext *gl = &context->gl;
    for (size_t i = 0; i < switch_count(context); i++) {
        if (DIFFERS(switches[i])) {
            set_switch(gl, switches[i], to->switches[i]);
        }
    }
    for (GLuint i = 0; i < STATE_BLENDED_BUFFERS; i++) {
        if (DIFFERS(blending[i])) {
            set_blending(gl, i, &to->blending[i]);
        }
    }
    gl->CullFace((GLenum)to->cull_face);
    gl->FrontFace((GLenum)to->front_face);
    gl->ProvokingVertex((GLenum)to->provoking_vertex);
    set_polygon_modes(context, to->polygon_modes);
    for (size_t i = 0; i < STATE_PIXEL_STORES; i++) {
        if (DIFFERS(pixel_stores[i])) {
            gl->PixelStorei(pixel_stores[i].name, to->pixel_stores[i]);
        }
    }
    for (size_t i = 0; context->is_compatibility && i < STATE_PIXEL_TRANSFERS; i++) {
        if (!from || from->pixel_transfers[i] != to->pixel_transfers[i]) {
            context->pixel_transfer(pixel_transfers[i].name, to->pixel_transfers[i]);
        }
    }
    if (context->is_compatibility && DIFFERS(color_clamp)) {
        gl->ClampColor(LEGACY_CLAMP_FRAGMENT_COLOR, (GLenum)to->color_clamp);
    }
}

static void set_uniform_buffers(const GladGLContext *gl, const DrawingState *to) {
    for (GLuint i = 0; i < BINDING_COUNT; i++) {
        const UniformBinding *binding = &to->uniform_bindings[i];
        if (binding->size == 0) { /* a whole buffer, which glBindBufferRange would refuse */
            gl->BindBufferBase(GL_UNIFORM_BUFFER, i, (GLuint)binding->buffer);
        } else {
            gl->BindBufferRange(GL_UNIFORM_BUFFER, i, (GLuint)binding->buffer,
                                (GLintptr)binding->start, (GLsizeiptr)binding->size);
        }
    }
    /* Last, since the calls above move it too. */
    gl->BindBuffer(GL_UNIFORM_BUFFER, (GLuint)to->uniform_buffer);
}

static void set_bindings(const GladGLContext *gl, const DrawingState *from,
                         const DrawingState *to) {
    /* A program that was deleted while in use was gone as soon as ours took its place. */
    const bool program_lives = to->program != 0 && gl->IsProgram((GLuint)to->program);
    gl->UseProgram(program_lives ? (GLuint)to->program : 0);
    gl->BindVertexArray((GLuint)to->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)to->array_buffer);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)to->unpack_buffer);
    set_uniform_buffers(gl, to);
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        if (DIFFERS(textures[unit])) {
            gl->ActiveTexture(GL_TEXTURE0 + unit);
            gl->BindTexture(af_unit_target(unit), (GLuint)to->textures[unit]);
        }
        if ((int)unit < MULTISAMPLE_UNITS && DIFFERS(multisample_textures[unit])) {
            gl->ActiveTexture(GL_TEXTURE0 + unit);
            gl->BindTexture(GL_TEXTURE_2D_MULTISAMPLE, (GLuint)to->multisample_textures[unit]);
        }
        if (DIFFERS(samplers[unit])) {
            gl->BindSampler(unit, (GLuint)to->samplers[unit]);
        }
    }
    gl->ActiveTexture((GLenum)to->active_texture);
}

void af_state_change(const Context *context, const State *from, const State *to) {
    set_target(&context->gl, from ? &from->target : NULL, &to->target);
    set_switches(context, from ? &from->drawing : NULL, &to->drawing);
    set_bindings(&context->gl, from ? &from->drawing : NULL, &to->drawing);
}

void af_state_take_over(const Context *context, State *state, bool saves_all) {
    const State neutral = af_state_neutral();
    if (saves_all) {
        af_state_save(context, state);
    } else {
        *state = neutral;
        save_picture(&context->gl, &state->target);
    }
    af_state_change(context, saves_all ? state : NULL, &neutral);
}

void af_state_restore(const Context *context, const State *state) {
    af_state_change(context, NULL, state);
}

void af_state_set_target(const Context *context, const TargetState *state) {
    set_target(&context->gl, NULL, state);
}

State af_state_neutral(void) {
    State state = {
        .target = {.depth_mask = GL_TRUE,
                   .depth_function = GL_LESS,
                   .depth_range = {0.0, 1.0},
                   .clip_origin = GL_LOWER_LEFT,
                   .clip_depth_mode = GL_NEGATIVE_ONE_TO_ONE,
                   .color_masks = {{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE}}},
        .drawing = {.cull_face = GL_BACK,
                    .front_face = GL_CCW,
                    .provoking_vertex = GL_LAST_VERTEX_CONVENTION,
                    .polygon_modes = {GL_FILL, GL_FILL},
                    .color_clamp = GL_FIXED_ONLY,
                    .active_texture = GL_TEXTURE0},
    };
    for (size_t i = 0; i < STATE_BLENDED_BUFFERS; i++) {
        state.drawing.blending[i] =
            (Blending){GL_FALSE, {GL_ONE, GL_ZERO, GL_ONE, GL_ZERO}, {GL_FUNC_ADD, GL_FUNC_ADD}};
    }
    for (size_t i = 0; i < STATE_PIXEL_STORES; i++) {
        state.drawing.pixel_stores[i] = pixel_stores[i].neutral;
    }
    for (size_t i = 0; i < STATE_PIXEL_TRANSFERS; i++) {
        state.drawing.pixel_transfers[i] = (GLfloat)pixel_transfers[i].neutral;
    }
    return state;
}
