/* Switches, wires, pistons and rails. */
#include "looks/shapes.h"

void pose_on_mount(Model *model) {
    Model_faceAround(model);
    if (block_state_is(model->state, "face", "ceiling")) {
        Model_turn(model, AXIS_Z, 180);
    } else if (!block_state_is(model->state, "face", "floor")) {
        Model_point(model, NORTH);
    }
}

static bool is_powered(const Model *model) {
    return property_flag(model->state, "powered", false);
}

void shape_button(Model *model) {
    Model_makeSlight(model);
    pose_on_mount(model);
    Model_addBox(model, (Box){5, 0, 6, 11, is_powered(model) ? 1 : 2, 10});
}

void shape_plate(Model *model) {
    Model_makeSlight(model);
    Model_addBox(model, (Box){1, 0, 1, 15, is_powered(model) ? 0.5f : 1, 15});
}

void shape_lever(Model *model) {
    Model_makeSlight(model);
    pose_on_mount(model);
    model->skin = Skin_ofBlock(model, "cobblestone");
    Model_addBox(model, (Box){5, 0, 4, 11, 3, 12});
    model->skin = Skin_ofBlock(model, "spruce_planks");
    Model_turnAbout(model, AXIS_X, is_powered(model) ? -40 : 40, (vec3s){{8, 1, 8}});
    Model_addBox(model, (Box){7, 1, 7, 9, 11, 9});
}

void shape_wire(Model *model) {
    static const float THICKNESS = 0.25f; /* sixteenths */
    Model_makeSlight(model);
    model->self_lit = property_number(model->state, "power", 0, 15, 0) > 0;
    if (!add_arms(model, 2, 0, THICKNESS)) {
        Model_addBox(model, (Box){6, 0, 6, 10, THICKNESS, 10});
    }
    for (AfFace side = 0; side < AF_FACE_COUNT; side++) {
        if (block_state_is(model->state, face_name(side), "up")) {
            model->pose = glms_mat4_identity();
            Model_face(model, side);
            Model_addBox(model, (Box){7, THICKNESS, 0, 9, 16, THICKNESS});
        }
    }
}

/* A repeater or a comparator. Its output is to the south. */
void shape_diode(Model *model) {
    const float slider = 8 - 2 * (float)property_number(model->state, "delay", 1, 4, 1);
    model->casts = false;
    Model_faceAround(model);
    Model_addBox(model, (Box){0, 0, 0, 16, 2, 16});
    model->self_lit = is_powered(model);
    model->skin = Skin_ofTile(TILE_SMOOTH, model->self_lit ? 0xFF3424 : 0x80241C);
    Model_addBox(model, (Box){7, 2, 12, 9, 6, 14});
    if (name_matches(model->state->name, "*comparator")) {
        Model_addBox(model, (Box){4, 2, 3, 6, 7, 5});
        Model_addBox(model, (Box){10, 2, 3, 12, 7, 5});
    } else {
        Model_addBox(model, (Box){7, 2, slider + 2, 9, 6, slider + 4});
    }
}

void shape_sensor(Model *model) {
    Model_addBox(model, (Box){0, 0, 0, 16, 6, 16});
}

static void add_piston_plate(Model *model) {
    const bool sticky = name_matches(model->state->name, "sticky_*") ||
                        block_state_is(model->state, "type", "sticky");
    model->skin = Skin_ofBlock(model, "oak_planks");
    if (sticky) {
        model->skin.faces[UP] = Skin_ofTile(TILE_CRATE, 0x94C470).faces[UP];
    }
    Model_addBox(model, (Box){0, 12, 0, 16, 16, 16});
}

void shape_piston(Model *model) {
    Model_point(model, property_facing(model->state, NORTH));
    Model_addBox(model, (Box){0, 0, 0, 16, 12, 16});
    if (property_flag(model->state, "extended", false)) {
        model->skin = Skin_ofBlock(model, "oak_planks");
        Model_addBox(model, (Box){6, 12, 6, 10, 16, 10});
    } else {
        add_piston_plate(model);
        model->boxes[0] = (AfBox){{0, 0, 0}, {1, 1, 1}}; /* the two together are a cube */
        model->box_count = 1;
    }
}

void shape_piston_head(Model *model) {
    Model_point(model, property_facing(model->state, NORTH));
    Model_addBox(model, (Box){6, 0, 6, 10, 12, 10});
    add_piston_plate(model);
}

void shape_rail(Model *model) {
    static const struct {
        const char *shapes;
        AfFace facing; /* of a piece that runs or climbs north, or bends from south to east */
    } turns[] = {{"east_west ascending_east south_west", EAST},
                 {"ascending_south north_west", SOUTH},
                 {"ascending_west north_east", WEST}};
    const char *shape = block_state_value(model->state, "shape");
    Model_makeSlight(model);
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        if (name_matches(shape, turns[i].shapes)) {
            Model_face(model, turns[i].facing);
        }
    }
    if (name_matches(shape, "south_east south_west north_east north_west")) {
        const AtlasTile user_corner = LookAtlas_findUserTile(model->atlas, "rail_corner");
        model->skin = Skin_ofTile(TILE_RAIL_CORNER, 0);
        model->skin.faces[UP].tile = user_corner == TILE_NONE ? TILE_RAIL_CORNER : user_corner;
    }
    if (name_matches(shape, "ascending_*")) {
        const float overhang = 8 * (sqrtf(2) - 1); /* the diagonal is longer than the side */
        Model_turn(model, AXIS_X, 45);
        Model_addSheet(model, (Box){0, 8, -overhang, 16, 8, 16 + overhang}, UP, WHOLE_PATCH);
    } else {
        Model_addSheet(model, (Box){0, 0, 0, 16, 0.75f, 16}, UP, WHOLE_PATCH);
    }
}
