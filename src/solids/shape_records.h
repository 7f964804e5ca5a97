/* The shapes of the block types, and the atlas's holes, where shaders/solids/shapes.glsl reads
 * them. */
#ifndef AF_SOLIDS_SHAPE_RECORDS_H
#define AF_SOLIDS_SHAPE_RECORDS_H

#include "blocks/block_types.h"
#include "gpu_data/buffer_pool.h"
#include "gpu_data/uniforms.h"

typedef struct ShapeRecords {
    Span shapes, holes;
    uint32_t types_version, holes_version;
    int32_t last_id;
    Int4 holes_uniform; /* u_holes */
} ShapeRecords;

/* Does nothing unless the types or the atlas have changed. False for want of memory. */
bool af_shape_records_update(ShapeRecords *shapes, const BlockTypes *types, Pool *records,
                             Pool *words);

#endif
