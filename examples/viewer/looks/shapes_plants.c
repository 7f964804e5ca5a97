/* Whatever grows. */
#include "looks/shapes.h"

static const float CROSS_WIDTH = 18; /* sixteenths, along the block's diagonal */

void shape_plant(Model *model) {
    model->is_foliage = true;
    Model_makeSlight(model);
    wear_own_half(model);
    Model_addCross(model, CROSS_WIDTH, 0, 16, WHOLE_PATCH);
}

void shape_sea_plant(Model *model) {
    model->waterlogged = true;
    shape_plant(model);
}

void shape_coral(Model *model) {
    model->waterlogged = property_flag(model->state, "waterlogged", true);
    shape_plant(model);
}

void shape_wall_fan(Model *model) {
    Model_point(model, property_facing(model->state, NORTH));
    shape_coral(model);
}

void shape_cluster(Model *model) {
    const float size = name_matches(model->state->name, "*_bud") ? 8 : 13;
    Model_makeSlight(model);
    Model_point(model, property_facing(model->state, UP));
    Model_addCross(model, size, 0, size, WHOLE_PATCH);
}

void shape_dripstone(Model *model) {
    const bool tip =
        !name_matches(block_state_value(model->state, "thickness"), "frustum middle base");
    Model_point(model, block_state_is(model->state, "vertical_direction", "down") ? DOWN : UP);
    model->casts = false;
    Model_addCross(model, CROSS_WIDTH, 0, 16, tip ? WHOLE_PATCH : (Patch){0, 10, 16, 16});
}

/* Four rows. The viewer's own crops have one picture, which is squashed while they are young. */
void shape_crop(Model *model) {
    const int ripe = name_matches(model->state->name, "beetroots nether_wart") ? 3 : 7;
    const int age = property_number(model->state, "age", 0, ripe, 0);
    const bool staged = model->skin.faces[SOUTH].tile >= TILE_COUNT;
    const float height = staged ? 16 : 5 + 11 * (float)age / (float)ripe;
    model->is_foliage = true;
    Model_makeSlight(model);
    for (int row = 0; row < 4; row++) {
        Model_addSheet(model, (Box){0, 0, 12, 16, height, 12}, SOUTH, WHOLE_PATCH);
        model->quads[row].shade = UP;
        Model_turn(model, AXIS_Y, 90);
    }
}

/* Clings to each side that the state names; with none named, to all four walls. */
void shape_creeper(Model *model) {
    bool any = false;
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        any |= is_joined(model, side);
    }
    model->is_foliage = true;
    Model_makeSlight(model);
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        if (any ? is_joined(model, side) : face_axis(side) != AXIS_Y) {
            model->pose = glms_mat4_identity();
            Model_face(model, side);
            Model_addSheet(model, (Box){0, 0, 0, 16, 16, 0.75f}, SOUTH, WHOLE_PATCH);
        }
    }
}

void shape_ground_cover(Model *model) {
    model->is_foliage = true;
    Model_makeSlight(model);
    Model_addSheet(model, (Box){0, 0, 0, 16, 0.5f, 16}, UP, WHOLE_PATCH);
}

void shape_dripleaf(Model *model) {
    model->is_foliage = true;
    model->casts = false;
    Model_addSheet(model, (Box){0, 0, 0, 16, 15, 16}, UP, WHOLE_PATCH);
    model->skin = Skin_ofBlock(model, "big_dripleaf_stem");
    Model_addCross(model, CROSS_WIDTH, 0, 15, WHOLE_PATCH);
}

void shape_bush(Model *model) {
    model->is_foliage = true;
    Model_addBox(model, (Box){1, 0, 1, 15, 15, 15});
}

void shape_cactus(Model *model) {
    Model_addBox(model, (Box){1, 0, 1, 15, 16, 15});
}

void shape_stalk(Model *model) {
    Model_addBox(model, (Box){6.5f, 0, 6.5f, 9.5f, 16, 9.5f});
}

void shape_branches(Model *model) {
    Model_addBox(
        model, (Box){3, is_joined(model, DOWN) ? 0 : 3, 3, 13, is_joined(model, UP) ? 16 : 13, 13});
    add_arms(model, 8, 4, 12);
}

/* The log that it hangs from is to the north. */
void shape_cocoa(Model *model) {
    const float half = 2 + (float)property_number(model->state, "age", 0, 2, 0);
    model->casts = false;
    Model_faceAround(model);
    Model_addBox(model, (Box){8 - half, 11 - 2 * half, 0, 8 + half, 12, 2 * half});
}

void shape_pot(Model *model) {
    model->casts = false;
    model->skin = Skin_ofBlock(model, "flower_pot");
    model->skin.faces[UP] = Skin_ofBlock(model, "dirt").faces[UP];
    Model_addWrappedBox(model, (Box){5, 0, 5, 11, 6, 11}, (Patch){5, 10, 11, 16},
                        (Patch){5, 10, 11, 16});
}

void shape_potted(Model *model) {
    Model_addCross(model, 11, 5, 16, WHOLE_PATCH);
    shape_pot(model);
}
