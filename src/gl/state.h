/* Borrowing the game's GL state a part at a time, and giving it back.
 *
 * Each query can stall a threaded driver, so a part is saved only once something is about to change
 * it or to depend on it. Whatever does either must borrow the part first. */
#ifndef AF_STATE_H
#define AF_STATE_H

#include "gl/indexed.h"
#include "gl/subroutines.h"
#include "gl/units.h"

/* A borrowed part is neutral: no test, no blending, and otherwise GL's initial values. Those marked
 * "kept" are left as the game had them, since the library sets them before each use. */
typedef enum StatePart {
    STATE_DRAW_FRAMEBUFFER = 1 << 0, /* kept */
    STATE_READ_FRAMEBUFFER = 1 << 1, /* kept */
    STATE_VIEWPORT = 1 << 2,         /* kept */
    STATE_DEPTH_RANGE = 1 << 3,
    STATE_CLIP_CONTROL = 1 << 4,
    STATE_WRITES = 1 << 5, /* the scissor test, and the first colour mask */
    STATE_RASTER = 1 << 6, /* all else that can stop or change a write to the first draw buffer */
    STATE_DEPTH_TESTS = 1 << 7, /* and the stencil test */
    STATE_PASSES = 1 << 8,      /* what only matters with indices, sRGB or small triangles */
    STATE_SCISSOR_BOX = 1 << 9, /* kept */
    STATE_MULTISAMPLE = 1 << 10,
    STATE_WINDING = 1 << 11,
    STATE_POLYGON_OFFSET = 1 << 12,  /* kept */
    STATE_BLEND_FUNCTION = 1 << 13,  /* kept */
    STATE_SECOND_BUFFER = 1 << 14,   /* whether it is written, and blended */
    STATE_SECOND_FUNCTION = 1 << 15, /* kept */
    STATE_LATER_MASKS = 1 << 16,     /* kept: the colour masks after the second */
    STATE_PROGRAM = 1 << 17,         /* kept, with the vertex array */
    STATE_ARRAY_BUFFER = 1 << 18,    /* kept */
    STATE_UNIFORM_BUFFERS = 1 << 19, /* kept */
    STATE_ACTIVE_TEXTURE = 1 << 20,  /* kept */
    STATE_UNPACKING = 1 << 21,       /* enough for 2D images of bytes, with rows of 8n bytes */
    STATE_OTHER_UNPACKING = 1 << 22,
    STATE_PIXEL_TRANSFER = 1 << 23
} StatePart;

typedef uint32_t StateParts;

enum {
    /* What any draw needs. */
    STATE_FOR_DRAWING = STATE_DRAW_FRAMEBUFFER | STATE_VIEWPORT | STATE_CLIP_CONTROL |
                        STATE_WRITES | STATE_RASTER | STATE_PROGRAM,
    /* What the renderer's passes need before the first. They borrow the rest as they go. */
    STATE_FOR_PASSES = STATE_FOR_DRAWING | STATE_READ_FRAMEBUFFER | STATE_DEPTH_RANGE |
                       STATE_DEPTH_TESTS | STATE_PASSES | STATE_ARRAY_BUFFER,
    /* Where the game's picture is. These are saved even for a game that sets its state anew. */
    STATE_OF_PICTURE = STATE_DRAW_FRAMEBUFFER | STATE_READ_FRAMEBUFFER | STATE_VIEWPORT |
                       STATE_DEPTH_RANGE | STATE_CLIP_CONTROL
};

enum {
    STATE_MOST_SWITCHES = 32,
    STATE_PIXEL_STORES = 7,
    STATE_PIXEL_TRANSFERS = 11,
    STATE_DRAW_BUFFERS = 8,
    STATE_BLENDED_BUFFERS = 2, /* the most that a pass draws to */
    STATE_TEXTURE_TARGETS = 5
};

typedef struct UniformBinding {
    GLint buffer;
    GLint64 start, size;
} UniformBinding;

typedef struct StateValues {
    GLint draw_framebuffer, read_framebuffer;
    GLfloat viewport[4];
    GLdouble depth_range[2];
    GLint clip_origin, clip_depth_mode;
    GLboolean switches[STATE_MOST_SWITCHES];
    GLboolean scissor_test, depth_mask;
    GLint scissor_box[4];
    GLint polygon_modes[2], color_clamp, depth_function, cull_face, front_face, provoking_vertex;
    GLfloat offset_factor, offset_units, offset_clamp;
    GLboolean color_masks[STATE_DRAW_BUFFERS][4];
    GLboolean blends[STATE_BLENDED_BUFFERS];
    BlendFunction blend_functions[STATE_BLENDED_BUFFERS];
    GLint program, vertex_array, array_buffer, uniform_buffer, unpack_buffer, active_texture;
    UniformBinding uniform_bindings[BINDING_COUNT];
    GLint pixel_stores[STATE_PIXEL_STORES];
    GLfloat pixel_transfers[STATE_PIXEL_TRANSFERS];
} StateValues;

typedef struct UnitState {
    uint32_t borrowed_targets; /* a bit for each */
    GLint textures[STATE_TEXTURE_TARGETS];
    bool has_sampler; /* borrowed */
    GLint sampler;
} UnitState;

typedef struct State {
    bool keeps_all; /* otherwise all but STATE_OF_PICTURE is given back neutral */
    StateParts saved, borrowed;
    StateValues game;
    Subroutines subroutines;
    UnitState units[UNIT_COUNT];
} State;

/* Makes no GL call, and neither does giving back if nothing was borrowed. */
void af_state_begin(Context *context, State *state, bool keeps_all);
void af_state_give_back(Context *context);

/* The game's values. Those of `parts` are asked for, unless they have been since the beginning. */
const StateValues *af_state_look(const Context *context, StateParts parts);
/* Whether any of them was not yet borrowed. */
bool af_state_borrow(const Context *context, StateParts parts);
/* Makes borrowed parts neutral again, whatever has been done to them. */
void af_state_reset(const Context *context, StateParts parts);

/* Makes the unit active, and binds the texture there. The game's sampler is taken off. */
void af_state_bind_texture(const Context *context, Unit unit, GLenum target, GLuint texture);

static inline bool af_state_holds_unit(const Context *context, Unit unit) {
    return context->state->units[unit].borrowed_targets != 0;
}

#endif
