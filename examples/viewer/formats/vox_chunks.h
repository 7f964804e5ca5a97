/* A MagicaVoxel file, split into its models, nodes and palette. Z is up in all of it. */
#ifndef FORMATS_VOX_CHUNKS_H
#define FORMATS_VOX_CHUNKS_H

#include "formats/hash_index.h"
#include "formats/scene.h"
#include "formats/vox_palette.h"

enum { VOX_VOXEL_BYTES = 4, VOX_MAX_CHUNKS = 4194304 };

typedef struct VoxModel {
    AfCoord size;
    Bytes voxels; /* x, y, z and colour index; all lie within the size */
} VoxModel;

/* Row i takes `sign[i]` times coordinate `axis[i]`, and adds `offset[i]`. */
typedef struct VoxTransform {
    uint8_t axis[3];
    int8_t sign[3];
    int64_t offset[3];
} VoxTransform;

#define VOX_IDENTITY ((VoxTransform){.axis = {0, 1, 2}, .sign = {1, 1, 1}})

/* Transforms, groups and shapes in one form, as they stand in the first frame of any animation. */
typedef struct VoxNode {
    bool is_hidden;
    bool has_model;
    uint32_t model;
    uint32_t layer; /* UINT32_MAX for none */
    VoxTransform parent_from_node;
    Bytes children; /* 32-bit node ids */
} VoxNode;

typedef struct VoxFile {
    HashIndex models, nodes, hidden_layers; /* each with its id as its hash */
    VoxPalette palette;
} VoxFile;

/* The result points into `bytes`. Release it even after a failure. */
bool vox_file_parse(VoxFile *file, Bytes bytes, SceneError *error);
void vox_file_release(VoxFile *file);

/* NULL for an id that the file does not have. */
const VoxModel *vox_file_model(const VoxFile *file, uint32_t id);
const VoxNode *vox_file_node(const VoxFile *file, uint32_t id);

bool vox_file_hides(const VoxFile *file, const VoxNode *node);

#endif
