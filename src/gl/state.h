/* Saving the game's GL state, making it neutral, and putting it back.
 *
 * The library changes only what is listed here. Of indexed state it touches index 0 alone (so it
 * never calls plain glViewport or glEnable(GL_BLEND)), but for colour masks and blending. */
#ifndef AF_GL_STATE_H
#define AF_GL_STATE_H

#include "gl/context.h"
#include "gl/units.h"

enum {
    STATE_MAX_SWITCHES = 32,
    STATE_PIXEL_STORES = 7,
    STATE_PIXEL_TRANSFERS = 9,
    STATE_DRAW_BUFFERS = 8,
    STATE_BLENDED_BUFFERS = 2 /* the most that a pass draws to */
};

/* What decides where fragments land. The entity drawer gets ours in place of the game's. */
typedef struct TargetState {
    GLint draw_framebuffer, read_framebuffer;
    GLfloat viewport[4];
    GLint scissor[4];
    GLboolean scissor_test, depth_test, stencil_test, depth_clamp, polygon_offset_fill;
    GLboolean depth_mask;
    GLint depth_function;
    GLdouble depth_range[2];
    GLint clip_origin, clip_depth_mode;
    GLfloat offset_factor, offset_units;
    GLboolean color_masks[STATE_DRAW_BUFFERS][4];
} TargetState;

typedef struct UniformBinding {
    GLint buffer;
    GLint64 start, size;
} UniformBinding;

typedef struct Blending {
    GLint is_on, factors[4], equations[2];
} Blending;

typedef struct DrawingState {
    GLboolean switches[STATE_MAX_SWITCHES];
    Blending blending[STATE_BLENDED_BUFFERS];
    GLint cull_face, front_face, provoking_vertex, polygon_modes[2];
    GLint pixel_stores[STATE_PIXEL_STORES];
    GLfloat pixel_transfers[STATE_PIXEL_TRANSFERS];
    GLint color_clamp;
    GLint program, vertex_array, array_buffer, uniform_buffer, unpack_buffer;
    UniformBinding uniform_bindings[BINDING_COUNT];
    GLint active_texture, textures[UNIT_COUNT], samplers[UNIT_COUNT];
    GLint multisample_textures[MULTISAMPLE_UNITS];
} DrawingState;

typedef struct State {
    TargetState target;
    DrawingState drawing;
} State;

void af_state_save(const Context *context, State *state);
/* Saves, and then makes the state neutral. Unless `saves_all`, what is saved is the neutral state
 * but for the framebuffers and the viewport. */
void af_state_take_over(const Context *context, State *state, bool saves_all);
void af_state_restore(const Context *context, const State *state);
void af_state_set_target(const Context *context, const TargetState *state);

/* GL's own initial values: no test, no blending, nothing bound, unit 0 active. Only draw buffer 0
 * is written, pixel rows are packed, and dithering is off. */
State af_state_neutral(void);

/* Goes from a known state to another with as few calls as it can. */
void af_state_change(const Context *context, const State *from, const State *to);

#endif
