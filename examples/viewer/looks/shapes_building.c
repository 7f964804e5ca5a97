/* Cubes, fluids, and what walls, floors and roofs are built of. */
#include "looks/shapes.h"

#include <stdlib.h>
#include <string.h>

void shape_nothing(Model *model) {
    Model_makeSlight(model);
}

void shape_barrier(Model *model) {
    model->casts = false;
}

void shape_cube(Model *model) {
    Model_addBox(model, WHOLE_BLOCK);
}

void shape_fronted(Model *model) {
    Model_faceAround(model);
    shape_cube(model);
}

void shape_machine(Model *model) {
    Model_face(model, property_facing(model->state, NORTH));
    shape_cube(model);
}

void shape_barrel(Model *model) {
    Model_point(model, property_facing(model->state, NORTH));
    shape_cube(model);
}

/* Up becomes the state's `axis`. */
static void pose_along_axis(Model *model) {
    if (block_state_is(model->state, "axis", "x")) {
        Model_point(model, EAST);
    } else if (block_state_is(model->state, "axis", "z")) {
        Model_point(model, SOUTH);
    }
}

void shape_pillar(Model *model) {
    pose_along_axis(model);
    shape_cube(model);
}

void shape_all_bark(Model *model) {
    model->skin = Skin_ofFace(&model->skin, WEST);
    shape_pillar(model);
}

void shape_turf(Model *model) {
    model->is_ground = true;
    if (property_flag(model->state, "snowy", false)) {
        const Skin bare = model->skin;
        model->skin = Skin_ofTile(TILE_SNOWY_SIDE, 0);
        model->skin.faces[UP] = bare.faces[UP];
        model->skin.faces[DOWN] = bare.faces[DOWN];
    }
    shape_cube(model);
}

void shape_leaves(Model *model) {
    model->is_foliage = true;
    model->least_dimming = 1;
    shape_cube(model);
}

void shape_frame(Model *model) {
    shape_cube(model);
    for (uint32_t i = 0; i < model->quad_count; i++) {
        model->quads[i].two_sided = true;
    }
}

void shape_glass(Model *model) {
    model->joins = true;
    shape_cube(model);
}

void shape_ice(Model *model) {
    model->least_dimming = 1;
    shape_glass(model);
}

void shape_tinted_glass(Model *model) {
    model->least_dimming = LOOK_MAX_LEVEL;
    shape_glass(model);
}

Rgb voxel_color(const BlockState *state) {
    const char *text = block_state_value(state, "color");
    const bool sound = strlen(text) == 6 && strspn(text, "0123456789abcdef") == 6;
    return sound ? (Rgb)strtoul(text, NULL, 16) : 0xFFFFFF;
}

void shape_voxel(Model *model) {
    model->joins = property_flag(model->state, "glass", false);
    model->skin = Skin_ofTile(model->joins ? TILE_GEL : TILE_PLAIN, voxel_color(model->state));
    shape_cube(model);
}

/* Level 0 is a source, 7 is the thinnest flow, and from 8 on it falls and fills the block. */
static void add_fluid(Model *model, LookFluid fluid) {
    const int level = property_number(model->state, "level", 0, 15, 0);
    model->fluid = fluid;
    model->joins = true;
    model->collides = false;
    model->least_dimming = 1;
    Model_addBox(model, (Box){0, 0, 0, 16, level >= 8 ? 16 : 14 - 1.75f * (float)level, 16});
}

void shape_water(Model *model) {
    add_fluid(model, LOOK_FLUID_WATER);
}

void shape_lava(Model *model) {
    model->casts = false;
    add_fluid(model, LOOK_FLUID_LAVA);
    Model_placeLight(model, 8, 15, 8);
}

void shape_path(Model *model) {
    model->is_ground = true;
    Model_addBox(model, (Box){0, 0, 0, 16, 15, 16});
}

void shape_carpet(Model *model) {
    model->is_sheer = true;
    Model_addBox(model, (Box){0, 0, 0, 16, 1, 16});
}

void shape_snow(Model *model) {
    const int layers = property_number(model->state, "layers", 1, 8, 1);
    Model_addBox(model, (Box){0, 0, 0, 16, 2 * (float)layers, 16});
}

void shape_slab(Model *model) {
    const bool top = block_state_is(model->state, "type", "top");
    const bool both = block_state_is(model->state, "type", "double");
    Model_addBox(model, (Box){0, top ? 8 : 0, 0, 16, top || both ? 16 : 8, 16});
}

/* The high side is to the north, so left is west. */
void shape_stairs(Model *model) {
    const char *shape = block_state_value(model->state, "shape");
    const float step = block_state_is(model->state, "half", "top") ? 0 : 8;
    const float corner = name_matches(shape, "*_right") ? 8 : 0;
    model->grid_locked = true;
    Model_faceAround(model);
    Model_addBox(model, (Box){0, 8 - step, 0, 16, 16 - step, 16});
    if (name_matches(shape, "outer_*")) {
        Model_addBox(model, (Box){corner, step, 0, corner + 8, step + 8, 8});
    } else {
        Model_addBox(model, (Box){0, step, 0, 16, step + 8, 8});
    }
    if (name_matches(shape, "inner_*")) {
        Model_addBox(model, (Box){corner, step, 8, corner + 8, step + 8, 16});
    }
}

bool is_joined(const Model *model, AfFace side) {
    return name_matches(block_state_value(model->state, face_name(side)), "true low tall side up");
}

/* A wall's arm may be marked "tall", and then reaches the top of the block. */
static float arm_top(const Model *model, AfFace side, float top) {
    if (!is_joined(model, side)) {
        return 0;
    }
    return block_state_is(model->state, face_name(side), "tall") ? 16 : top;
}

bool add_arms(Model *model, float width, float bottom, float top) {
    static const AfFace sides[] = {NORTH, WEST, SOUTH, EAST};
    const float near = 8 - width / 2;
    const float far = 8 + width / 2;
    const mat4s pose = model->pose;
    bool middle_taken = false;
    model->grid_locked = true;
    for (int pass = 0; pass < 2; pass++) { /* straight runs, and then single arms */
        for (size_t i = 0; i < (pass == 0 ? 2 : 4); i++) {
            const float height = arm_top(model, sides[i], top);
            const bool straight = height == arm_top(model, face_opposite(sides[i]), top);
            if (height == 0 || straight != (pass == 0)) {
                continue;
            }
            const float arm_end = middle_taken ? near : far;
            Model_face(model, sides[i]);
            Model_addBox(model, (Box){near, bottom, 0, far, height, straight ? 16 : arm_end});
            model->pose = pose;
            middle_taken = true;
        }
    }
    return middle_taken;
}

void shape_fence(Model *model) {
    Model_addBox(model, (Box){6, 0, 6, 10, 16, 10});
    add_arms(model, 2, 6, 9);
    add_arms(model, 2, 12, 15);
}

void shape_wall(Model *model) {
    if (!add_arms(model, 6, 0, 14) || property_flag(model->state, "up", true)) {
        Model_addBox(model, (Box){4, 0, 4, 12, 16, 12});
    }
}

void shape_pane(Model *model) {
    model->joins = true;
    if (!add_arms(model, 2, 0, 16)) {
        Model_addBox(model, (Box){7, 0, 7, 9, 16, 9});
    }
}

void shape_gate(Model *model) {
    static const Box posts[] = {{0, 5, 7, 2, 16, 9}, {14, 5, 7, 16, 16, 9}};
    static const Box shut[] = {{2, 6, 7, 14, 9, 9}, {2, 12, 7, 14, 15, 9}, {6, 9, 7, 10, 12, 9}};
    static const Box leaf[] = {{0, 6, 1, 2, 9, 7}, {0, 12, 1, 2, 15, 7}, {0, 9, 1, 2, 12, 3}};
    model->grid_locked = true;
    Model_faceAround(model);
    Model_move(model, 0, property_flag(model->state, "in_wall", false) ? -3 : 0, 0);
    Model_addBoxes(model, posts, COUNT_OF(posts));
    if (!property_flag(model->state, "open", false)) {
        Model_addBoxes(model, shut, COUNT_OF(shut));
        return;
    }
    model->collides = false;
    Model_addBoxes(model, leaf, COUNT_OF(leaf));
    Model_move(model, 14, 0, 0);
    Model_addBoxes(model, leaf, COUNT_OF(leaf));
}

void wear_own_half(Model *model) {
    const bool upper = block_state_is(model->state, "half", "upper");
    model->skin = Skin_ofFace(&model->skin, upper ? UP : DOWN);
}

/* Shut, it lies on the side that it was placed from: the south. Its texture's hinges are on the
 * left, so the face whose u runs toward the hinges is mirrored. */
void shape_door(Model *model) {
    const bool right_hinge = block_state_is(model->state, "hinge", "right");
    const bool open = property_flag(model->state, "open", false);
    const float hinge_x = right_hinge ? 13 : 0;
    const AfFace facing = Model_faceAround(model);
    const AfFace placers_right = face_rightward(face_opposite(facing));
    const AfFace hinge_side = right_hinge ? placers_right : face_opposite(placers_right);
    const AfFace toward_hinges = open ? face_opposite(facing) : hinge_side;
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        model->mirrored_faces |= (uint8_t)((face_rightward(face) == toward_hinges) << face);
    }
    model->grid_locked = true;
    wear_own_half(model);
    Model_addBox(model,
                 open ? (Box){hinge_x, 0, 0, hinge_x + 3, 16, 16} : (Box){0, 0, 13, 16, 16, 16});
}

void shape_trapdoor(Model *model) {
    const float bottom = block_state_is(model->state, "half", "top") ? 13 : 0;
    model->grid_locked = true;
    Model_faceAround(model);
    if (property_flag(model->state, "open", false)) {
        Model_addBox(model, (Box){0, 0, 13, 16, 16, 16});
    } else {
        Model_addBox(model, (Box){0, bottom, 0, 16, bottom + 3, 16});
    }
}

void shape_ladder(Model *model) {
    Model_faceAround(model);
    Model_addSheet(model, (Box){0, 0, 15, 16, 16, 16}, NORTH, WHOLE_PATCH);
}

void shape_chain(Model *model) {
    model->casts = false;
    pose_along_axis(model);
    Model_turn(model, AXIS_Y, 45);
    Model_addSheet(model, (Box){6.5f, 0, 8, 9.5f, 16, 8}, SOUTH, (Patch){0, 0, 3, 16});
    Model_addSheet(model, (Box){8, 0, 6.5f, 8, 16, 9.5f}, EAST, (Patch){3, 0, 6, 16});
}
