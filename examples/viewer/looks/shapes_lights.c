/* Torches, lanterns, fires and other lights that are not cubes. */
#include "looks/shapes.h"

static void add_torch(Model *model, Box box) {
    const float height = box.y1 - box.y0;
    Model_addWrappedBox(model, box, (Patch){7, 6, 9, 6 + height}, (Patch){7, 6, 9, 8});
}

void shape_torch(Model *model) {
    Model_makeSlight(model);
    add_torch(model, (Box){7, 0, 7, 9, 10, 9});
    Model_placeLight(model, 8, 11, 8);
}

/* Its foot is on the south wall, and it leans north. */
void shape_wall_torch(Model *model) {
    Model_faceAround(model);
    Model_move(model, 0, 3.5f, 7);
    Model_turnAbout(model, AXIS_X, -22.5f, (vec3s){{8, 0, 8}});
    shape_torch(model);
}

void shape_lantern(Model *model) {
    const bool hanging = property_flag(model->state, "hanging", false);
    const float handle = hanging ? 6 : 2;
    model->casts = false;
    Model_move(model, 0, hanging ? 1 : 0, 0);
    Model_addWrappedBox(model, (Box){5, 0, 5, 11, 7, 11}, (Patch){0, 2, 6, 9},
                        (Patch){0, 9, 6, 15});
    Model_addWrappedBox(model, (Box){6, 7, 6, 10, 9, 10}, (Patch){1, 0, 5, 2},
                        (Patch){1, 10, 5, 14});
    Model_addCross(model, 3, 9, 9 + handle, (Patch){11, 1, 14, 1 + handle});
    Model_placeLight(model, 8, 4, 8);
}

void shape_fire(Model *model) {
    Model_makeSlight(model);
    Model_placeLight(model, 8, 7, 8);
    Model_addCross(model, 20, 0, 16, WHOLE_PATCH);
    for (int side = 0; side < 4; side++) {
        Model_addSheet(model, (Box){0, 0, 15, 16, 13, 15}, SOUTH, WHOLE_PATCH);
        Model_turn(model, AXIS_Y, 90);
    }
}

void shape_campfire(Model *model) {
    model->casts = false;
    Model_faceAround(model);
    Model_placeLight(model, 8, 11, 8);
    if (model->lit) {
        Model_addCross(model, 14, 1, 16, WHOLE_PATCH);
    }
    model->self_lit = false;
    model->skin = Skin_ofBlock(model, "oak_log");
    const mat4s pose = model->pose;
    for (int log = 0; log < 4; log++) {
        const bool upper = log >= 2;
        const float across = log % 2 ? 11 : 1;
        const float height = upper ? 3 : 0;
        Model_turn(model, AXIS_Y, upper ? 90 : 0);
        Model_point(model, SOUTH);
        Model_addBox(model, (Box){across, 0, height, across + 4, 16, height + 4});
        model->pose = pose;
    }
}

/* Up to four short sticks in a huddle. With a `tip`, each is crowned by it. */
static void add_huddle(Model *model, const char *count_key, float width, const Skin *tip) {
    static const vec3s tops[] = {{{8, 7, 8}}, {{4, 5, 7}}, {{10, 4, 12}}, {{12, 6, 5}}};
    const int count = property_number(model->state, count_key, 1, 4, 1);
    const Skin stick = model->skin;
    for (int i = 0; i < count; i++) {
        const vec3s top = tops[i];
        const float half = width / 2;
        model->skin = stick;
        model->self_lit = model->lit && !tip;
        Model_addBox(model,
                     (Box){top.x - half, 0, top.z - half, top.x + half, top.y, top.z + half});
        if (tip) {
            model->skin = *tip;
            model->self_lit = true;
            Model_addBox(model, (Box){top.x - 0.5f, top.y + 0.5f, top.z - 0.5f, top.x + 0.5f,
                                      top.y + 2.5f, top.z + 0.5f});
        }
    }
    model->casts = false;
    Model_placeLight(model, 8, 9, 8);
}

void shape_candles(Model *model) {
    const Skin flame = Skin_ofTile(TILE_PLAIN, 0xFFD878);
    add_huddle(model, "candles", 2, model->lit ? &flame : NULL);
}

void shape_pickles(Model *model) {
    model->waterlogged = property_flag(model->state, "waterlogged", true);
    add_huddle(model, "pickles", 3, NULL);
}

void shape_rod(Model *model) {
    model->casts = false;
    Model_point(model, property_facing(model->state, UP));
    Model_addBox(model, (Box){7, 1, 7, 9, 16, 9});
    model->self_lit = false;
    Model_addBox(model, (Box){6, 0, 6, 10, 1, 10});
}

void shape_beacon(Model *model) {
    model->casts = false;
    Model_addBox(model, (Box){3, 3, 3, 13, 13, 13});
    model->self_lit = false;
    model->skin = Skin_ofBlock(model, "obsidian");
    Model_addBox(model, (Box){2, 0.5f, 2, 14, 3, 14});
    model->skin = Skin_ofBlock(model, "glass");
    Model_addBox(model, WHOLE_BLOCK);
    model->all_boxes = false; /* what is inside the glass still shows */
}

void shape_conduit(Model *model) {
    model->casts = false;
    model->waterlogged = property_flag(model->state, "waterlogged", true);
    Model_addBox(model, (Box){5, 5, 5, 11, 11, 11});
}

void shape_portal(Model *model) {
    Model_makeSlight(model);
    model->joins = true;
    Model_face(model, block_state_is(model->state, "axis", "z") ? EAST : NORTH);
    Model_addBox(model, (Box){0, 0, 6, 16, 16, 10});
}

void shape_end_portal(Model *model) {
    Model_makeSlight(model);
    Model_addSheet(model, (Box){0, 0, 0, 16, 12, 16}, UP, WHOLE_PATCH);
    Model_placeLight(model, 8, 14, 8);
}
