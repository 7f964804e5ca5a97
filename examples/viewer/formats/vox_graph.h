/* Walks a MagicaVoxel scene graph, to find where each model stands. */
#ifndef FORMATS_VOX_GRAPH_H
#define FORMATS_VOX_GRAPH_H

#include "formats/vox_chunks.h"

/* A node counts once for each way that leads to it. */
enum { VOX_MAX_DEPTH = 512, VOX_MAX_NODES = 1048576 };

typedef struct VoxInstance {
    const VoxModel *model;
    VoxTransform world_from_model; /* from a voxel to a block, with Y up */
    bool is_hidden;
} VoxInstance;

/* Returns false to end the walk, having set the error. */
typedef bool (*VoxVisitor)(void *user, const VoxInstance *instance);

/* Every block of an instance's model lies within SCENE_MAX_COORDINATE / 2 of the origin. */
bool vox_graph_walk(const VoxFile *file, VoxVisitor visit, void *user, SceneError *error);

AfCoord vox_instance_block(const VoxInstance *instance, AfCoord voxel);

#endif
