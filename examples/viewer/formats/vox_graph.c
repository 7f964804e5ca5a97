#include "formats/vox_graph.h"

#include <inttypes.h>
#include <stdlib.h>

/* Leaves room for a model's own size, and for moving the scene's lowest corner to the origin. */
enum { MAX_OFFSET = SCENE_MAX_COORDINATE / 4 };

/* Turns Z up into Y up without mirroring. */
static const VoxTransform WORLD_FROM_FILE = {.axis = {0, 2, 1}, .sign = {1, 1, -1}};

typedef struct Branch {
    VoxTransform world_from_node;
    bool is_hidden;
    VoxCursor children;
} Branch;

typedef struct Walk {
    const VoxFile *file;
    VoxVisitor visit;
    void *user;
    SceneError *error;
    Branch branches[VOX_MAX_DEPTH + 1]; /* the first stands above the root */
    uint32_t depth;
    uint32_t node_count;
} Walk;

static VoxTransform compose(const VoxTransform *outer, const VoxTransform *inner) {
    VoxTransform both;
    for (size_t row = 0; row < 3; row++) {
        const uint8_t axis = outer->axis[row];
        both.axis[row] = inner->axis[axis];
        both.sign[row] = (int8_t)(outer->sign[row] * inner->sign[axis]);
        both.offset[row] = outer->offset[row] + outer->sign[row] * inner->offset[axis];
    }
    return both;
}

/* Transforms move corners. A voxel that is turned round has its lowest corner at its other end. */
static int32_t transform_row(const VoxTransform *transform, size_t row, const int32_t voxel[3]) {
    const int32_t along = voxel[transform->axis[row]];
    return (int32_t)transform->offset[row] + (transform->sign[row] > 0 ? along : -along - 1);
}

AfCoord vox_instance_block(const VoxInstance *instance, AfCoord voxel) {
    const VoxTransform *transform = &instance->world_from_model;
    const int32_t at[3] = {voxel.x, voxel.y, voxel.z};
    return (AfCoord){transform_row(transform, 0, at), transform_row(transform, 1, at),
                     transform_row(transform, 2, at)};
}

static bool visit_model(Walk *walk, const Branch *branch, uint32_t id) {
    const VoxModel *model = vox_file_model(walk->file, id);
    if (model == NULL) {
        scene_error_set(walk->error, "the MagicaVoxel model %" PRIu32 " is missing", id);
        return false;
    }
    /* A model turns about its middle, rounded down to a corner between voxels. */
    VoxTransform node_from_model = VOX_IDENTITY;
    node_from_model.offset[0] = -(model->size.x / 2);
    node_from_model.offset[1] = -(model->size.y / 2);
    node_from_model.offset[2] = -(model->size.z / 2);
    const VoxInstance instance = {model, compose(&branch->world_from_node, &node_from_model),
                                  branch->is_hidden};
    for (size_t row = 0; row < 3; row++) {
        if (llabs(instance.world_from_model.offset[row]) > MAX_OFFSET) {
            scene_error_set(walk->error, "a model stands past the limit of %d from the origin",
                            MAX_OFFSET);
            return false;
        }
    }
    return walk->visit(walk->user, &instance);
}

static bool enter_node(Walk *walk, uint32_t id) {
    const VoxNode *node = vox_file_node(walk->file, id);
    if (node == NULL) {
        scene_error_set(walk->error, "the scene graph's node %" PRIu32 " is missing", id);
        return false;
    }
    if (walk->depth == VOX_MAX_DEPTH) {
        scene_error_set(walk->error, "the scene graph loops, or is nested past the limit of %d",
                        VOX_MAX_DEPTH);
        return false;
    }
    if (++walk->node_count > VOX_MAX_NODES) {
        scene_error_set(walk->error, "the scene graph has more nodes than the limit of %d",
                        VOX_MAX_NODES);
        return false;
    }
    const Branch *parent = &walk->branches[walk->depth];
    Branch *branch = &walk->branches[++walk->depth];
    *branch = (Branch){compose(&parent->world_from_node, &node->parent_from_node),
                       parent->is_hidden || vox_file_hides(walk->file, node),
                       {.rest = node->children}};
    return !node->has_model || visit_model(walk, branch, node->model);
}

bool vox_graph_walk(const VoxFile *file, VoxVisitor visit, void *user, SceneError *error) {
    Walk walk = {.file = file, .visit = visit, .user = user, .error = error};
    walk.branches[0].world_from_node = WORLD_FROM_FILE;
    if (file->nodes.count == 0) {
        /* Before scene graphs, further models were the later frames of an animation. */
        return visit_model(&walk, &walk.branches[0], 0);
    }
    bool ok = enter_node(&walk, 0);
    while (ok && walk.depth > 0) {
        VoxCursor *children = &walk.branches[walk.depth].children;
        if (children->rest.count == 0) {
            walk.depth--;
        } else {
            ok = enter_node(&walk, vox_take_unsigned(children));
        }
    }
    return ok;
}
