/* Builds a block's quads out of boxes and sheets.
 *
 * Shapes are written facing north, in sixteenths of a block, and are turned into place by the pose.
 * A part takes the pose, the skin and the switches as they stand when it is added. */
#ifndef VIEWER_LOOKS_MODEL_H
#define VIEWER_LOOKS_MODEL_H

#include "looks/faces.h"
#include "looks/names.h"
#include "looks/skin.h"

enum { MODEL_MAX_QUADS = 96, MODEL_MAX_BOXES = 16 };

/* Two opposite corners. */
typedef struct Box {
    float x0, y0, z0, x1, y1, z1;
} Box;

#define WHOLE_BLOCK ((Box){0, 0, 0, 16, 16, 16})

/* Part of a tile, in sixteenths from its top left. */
typedef struct Patch {
    float left, top, right, bottom;
} Patch;

#define WHOLE_PATCH ((Patch){0, 0, 16, 16})

typedef struct Model {
    const LookAtlas *atlas;
    const BlockState *state;
    bool lit; /* it gives light in this state */

    /* For the parts that follow. */
    mat4s pose;
    Skin skin;
    bool self_lit;
    bool grid_locked;       /* textures lie as on an unturned cube, so that neighbours line up */
    uint8_t mirrored_faces; /* bit 1 << AfFace */

    /* For the whole block. */
    bool casts, collides, waterlogged;
    bool joins; /* with its like, leaving no face between */
    bool is_sheer, is_foliage;
    uint8_t least_dimming;
    LookFluid fluid;
    vec3s light_place; /* blocks */

    LookQuad quads[MODEL_MAX_QUADS];
    uint32_t quad_count;
    AfBox boxes[MODEL_MAX_BOXES];
    uint32_t box_count;
    bool all_boxes; /* no part is a sheet or askew */
    bool is_ground; /* as a rule, only its top shows */
    bool see_through;
    AfColor see_through_color;
} Model;

/* An empty model that casts and collides. */
void Model_start(Model *model, const LookAtlas *atlas, const BlockState *state);

/* Drops the faces that lie inside other boxes. */
void Model_finish(Model *model);

/* The block is too slight to cast a shadow or to stop a player. */
void Model_makeSlight(Model *model);

/* Each of these acts on the parts before the earlier ones do. Angles are anticlockwise, seen from
 * the positive end of the axis. */
void Model_move(Model *model, float x, float y, float z);
void Model_turnAbout(Model *model, Axis axis, float degrees, vec3s pivot);
void Model_turn(Model *model, Axis axis, float degrees); /* about the block's centre */
void Model_face(Model *model, AfFace facing);            /* north becomes `facing` */
void Model_point(Model *model, AfFace direction);        /* up becomes `direction` */

/* Turns to the state's `facing` about the upright axis alone, and returns it. */
AfFace Model_faceAround(Model *model);

/* Each face shows the part of its tile that it lies behind. */
void Model_addBox(Model *model, Box box);
void Model_addBoxes(Model *model, const Box *boxes, size_t count);

/* The four sides show one patch, and the two ends another. */
void Model_addWrappedBox(Model *model, Box box, Patch sides, Patch ends);

/* One face of a box, seen from both sides. */
void Model_addSheet(Model *model, Box box, AfFace face, Patch patch);

/* Two upright sheets that cross on the box's diagonals, evenly lit. */
void Model_addCross(Model *model, float width, float bottom, float top, Patch patch);

void Model_placeLight(Model *model, float x, float y, float z);

#endif
