#include "looks/model.h"

#include <assert.h>

static const float SIXTEENTHS = 16;

/* Corners snap to this many steps a block, so that quarter turns are exact. */
static const float SNAP_STEPS = 4096;

void Model_start(Model *model, const LookAtlas *atlas, const BlockState *state) {
    *model = (Model){.atlas = atlas,
                     .state = state,
                     .pose = glms_mat4_identity(),
                     .casts = true,
                     .collides = true,
                     .light_place = {{0.5f, 0.5f, 0.5f}},
                     .all_boxes = true};
}

void Model_makeSlight(Model *model) {
    model->casts = false;
    model->collides = false;
}

void Model_move(Model *model, float x, float y, float z) {
    model->pose = glms_translate(model->pose, (vec3s){{x, y, z}});
}

void Model_turnAbout(Model *model, Axis axis, float degrees, vec3s pivot) {
    vec3s direction = glms_vec3_zero();
    direction.raw[axis] = 1;
    model->pose = glms_rotate_at(model->pose, pivot, glm_rad(degrees), direction);
}

void Model_turn(Model *model, Axis axis, float degrees) {
    Model_turnAbout(model, axis, degrees, glms_vec3_broadcast(SIXTEENTHS / 2));
}

void Model_face(Model *model, AfFace facing) {
    static const float degrees[AF_FACE_COUNT] = {
        [WEST] = 90, [EAST] = -90, [DOWN] = -90, [UP] = 90, [NORTH] = 0, [SOUTH] = 180};
    Model_turn(model, face_axis(facing) == AXIS_Y ? AXIS_X : AXIS_Y, degrees[facing]);
}

void Model_point(Model *model, AfFace direction) {
    Model_face(model, direction);
    Model_face(model, DOWN);
}

AfFace Model_faceAround(Model *model) {
    AfFace facing = property_facing(model->state, NORTH);
    if (face_axis(facing) == AXIS_Y) {
        facing = NORTH;
    }
    Model_face(model, facing);
    return facing;
}

/* From the shape's sixteenths to blocks. */
static vec3s posed(const Model *model, vec3s point) {
    point = glms_mat4_mulv3(model->pose, point, 1);
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        point.raw[axis] = roundf(point.raw[axis] / SIXTEENTHS * SNAP_STEPS) / SNAP_STEPS;
    }
    return point;
}

void Model_placeLight(Model *model, float x, float y, float z) {
    model->light_place = posed(model, (vec3s){{x, y, z}});
}

/* Corner 0 is the face's top left, and the rest follow anticlockwise. */
static bool is_right_corner(int corner) {
    return corner >= 2;
}

static bool is_bottom_corner(int corner) {
    return corner == 1 || corner == 2;
}

static vec3s corner_of(Box box, AfFace face, int corner) {
    const AfFace right = face_rightward(face);
    const AfFace down = face_downward(face);
    const AfFace toward[] = {face, is_right_corner(corner) ? right : face_opposite(right),
                             is_bottom_corner(corner) ? down : face_opposite(down)};
    const float sides[AF_FACE_COUNT] = {box.x0, box.x1, box.y0, box.y1, box.z0, box.z1};
    vec3s point = glms_vec3_zero();
    for (size_t i = 0; i < COUNT_OF(toward); i++) {
        point.raw[face_axis(toward[i])] = sides[toward[i]];
    }
    return point;
}

static Patch patch_behind(Box box, AfFace face) {
    const vec3s first = glms_vec3_divs(corner_of(box, face, 0), SIXTEENTHS);
    const vec3s last = glms_vec3_divs(corner_of(box, face, 2), SIXTEENTHS);
    return (Patch){distance_toward(face_rightward(face), first) * SIXTEENTHS,
                   distance_toward(face_downward(face), first) * SIXTEENTHS,
                   distance_toward(face_rightward(face), last) * SIXTEENTHS,
                   distance_toward(face_downward(face), last) * SIXTEENTHS};
}

static AfFace nearest_face(vec3s normal) {
    Axis longest = AXIS_Y;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        if (fabsf(normal.raw[axis]) > fabsf(normal.raw[longest])) {
            longest = axis;
        }
    }
    return (AfFace)(2 * longest + (normal.raw[longest] > 0));
}

static void orient(LookQuad *quad) {
    const vec3s first = vector_from(quad->corners[0]);
    const vec3s down = glms_vec3_sub(vector_from(quad->corners[1]), first);
    const vec3s right = glms_vec3_sub(vector_from(quad->corners[3]), first);
    const vec3s normal = glms_vec3_normalize(glms_vec3_cross(down, right));
    quad->normal = vector_to_library(normal);
    quad->shade = nearest_face(normal);
    quad->cull = quad->shade;
    for (int corner = 0; corner < 4; corner++) {
        if (distance_toward(quad->shade, vector_from(quad->corners[corner])) != 1) {
            quad->cull = LOOK_NEVER_CULLED;
        }
    }
}

static LookQuad *add_face(Model *model, Box box, AfFace face, Patch patch) {
    assert(model->quad_count < MODEL_MAX_QUADS);
    const Surface *surface = &model->skin.faces[face];
    const AfUvRect tile = LookAtlas_rect(model->atlas, surface->tile);
    if ((model->mirrored_faces >> face) & 1U) {
        patch = (Patch){SIXTEENTHS - patch.left, patch.top, SIXTEENTHS - patch.right, patch.bottom};
    }
    LookQuad *quad = &model->quads[model->quad_count++];
    *quad = (LookQuad){.color = surface->color, .self_lit = model->self_lit};
    for (int corner = 0; corner < 4; corner++) {
        const float across = (is_right_corner(corner) ? patch.right : patch.left) / SIXTEENTHS;
        const float down = (is_bottom_corner(corner) ? patch.bottom : patch.top) / SIXTEENTHS;
        quad->corners[corner] = vector_to_library(posed(model, corner_of(box, face, corner)));
        quad->uvs[corner] =
            (LookUv){glm_lerp(tile.u0, tile.u1, across), glm_lerp(tile.v0, tile.v1, down)};
    }
    orient(quad);
    if (surface->see_through) {
        model->see_through = true;
        model->see_through_color = LookAtlas_meanColor(model->atlas, quad);
    }
    return quad;
}

static AfBox posed_box(const Model *model, Box box) {
    const vec3s a = posed(model, (vec3s){{box.x0, box.y0, box.z0}});
    const vec3s b = posed(model, (vec3s){{box.x1, box.y1, box.z1}});
    return (AfBox){vector_to_library(glms_vec3_minv(a, b)),
                   vector_to_library(glms_vec3_maxv(a, b))};
}

static bool is_askew(const LookQuad *quad) {
    return glms_vec3_norm_inf(vector_from(quad->normal)) < 1 - 1 / SNAP_STEPS;
}

static void add_solid(Model *model, Box box, const Patch patches[AF_FACE_COUNT]) {
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        if (is_askew(add_face(model, box, face, patches[face]))) {
            model->all_boxes = false;
        }
    }
    assert(model->box_count < MODEL_MAX_BOXES);
    model->boxes[model->box_count++] = posed_box(model, box);
}

void Model_addBox(Model *model, Box box) {
    const mat4s pose = model->pose;
    if (model->grid_locked) {
        const AfBox placed = posed_box(model, box);
        box =
            (Box){placed.min.x * SIXTEENTHS, placed.min.y * SIXTEENTHS, placed.min.z * SIXTEENTHS,
                  placed.max.x * SIXTEENTHS, placed.max.y * SIXTEENTHS, placed.max.z * SIXTEENTHS};
        model->pose = glms_mat4_identity();
    }
    Patch patches[AF_FACE_COUNT];
    for (AfFace face = 0; face < AF_FACE_COUNT; face++) {
        patches[face] = patch_behind(box, face);
    }
    add_solid(model, box, patches);
    model->pose = pose;
}

void Model_addBoxes(Model *model, const Box *boxes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Model_addBox(model, boxes[i]);
    }
}

void Model_addWrappedBox(Model *model, Box box, Patch sides, Patch ends) {
    add_solid(model, box, (Patch[]){sides, sides, ends, ends, sides, sides});
}

void Model_addSheet(Model *model, Box box, AfFace face, Patch patch) {
    add_face(model, box, face, patch)->two_sided = true;
    model->all_boxes = false;
}

void Model_addCross(Model *model, float width, float bottom, float top, Patch patch) {
    const mat4s pose = model->pose;
    Model_turn(model, AXIS_Y, 45);
    for (int sheet = 0; sheet < 2; sheet++) {
        Model_addSheet(model, (Box){8 - width / 2, bottom, 8, 8 + width / 2, top, 8}, SOUTH, patch);
        model->quads[model->quad_count - 1].shade = UP;
        Model_turn(model, AXIS_Y, 90);
    }
    model->pose = pose;
}

static bool is_buried_in(const LookQuad *quad, AfBox box) {
    for (int corner = 0; corner < 4; corner += 2) {
        const vec3s outside = glms_vec3_add(vector_from(quad->corners[corner]),
                                            glms_vec3_divs(vector_from(quad->normal), SNAP_STEPS));
        if (glms_vec3_min(glms_vec3_sub(outside, vector_from(box.min))) < 0 ||
            glms_vec3_max(glms_vec3_sub(outside, vector_from(box.max))) > 0) {
            return false;
        }
    }
    return true;
}

void Model_finish(Model *model) {
    if (!model->all_boxes) {
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < model->quad_count; i++) {
        bool buried = false;
        for (uint32_t box = 0; box < model->box_count && !buried; box++) {
            buried = is_buried_in(&model->quads[i], model->boxes[box]);
        }
        if (!buried) {
            model->quads[kept++] = model->quads[i];
        }
    }
    model->quad_count = kept;
}
