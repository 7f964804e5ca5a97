/* Writes MagicaVoxel chunks. A dictionary is given as text: "_r=4,_t=1 2 3". */
#ifndef TESTS_FORMATS_VOX_WRITER_H
#define TESTS_FORMATS_VOX_WRITER_H

#include "buffer.h"

#include <altflux/base.h>

typedef struct Voxel {
    uint8_t x, y, z, color;
} Voxel;

typedef struct TransformNode {
    uint32_t id, child, layer;
    const char *attributes;
    const char *frames[2]; /* NULL for none */
} TransformNode;

void write_model(Buffer *chunks, AfCoord size, const Voxel *voxels, size_t count);
void write_transform(Buffer *chunks, TransformNode node);
void write_group(Buffer *chunks, uint32_t id, const uint32_t *children, size_t count);

/* Shows `models[i]` in frame `count - 1 - i`, so the last one comes first. */
void write_shape(Buffer *chunks, uint32_t id, const uint32_t *models, size_t count);

/* Colour index i is (i, 0x20, 0x30). */
void write_colors(Buffer *chunks);

/* For MATL and LAYR, which both start with an id and a dictionary. */
void write_described(Buffer *chunks, const char *tag, uint32_t id, const char *dictionary);
void write_old_material(Buffer *chunks, uint32_t index, uint32_t type, float weight);

/* Releases the chunks. */
Buffer finish_vox(Buffer *chunks, uint32_t version);

#endif
