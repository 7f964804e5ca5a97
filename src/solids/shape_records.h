/* The shapes of the block types, and the atlas's holes, where shaders/solids/shapes.glsl reads
 * them. */
#ifndef AF_SOLIDS_SHAPE_RECORDS_H
#define AF_SOLIDS_SHAPE_RECORDS_H

#include "blocks/block_types.h"
#include "gpu_data/buffer_pool.h"
#include "gpu_data/uniforms.h"

typedef struct ShapeRecords {
    Span shapes, alpha_mask;
    uint32_t types_version, alpha_mask_version;
    int32_t last_id;
    Int4 alpha_mask_uniform; /* u_alpha_mask */
} ShapeRecords;

/* Does nothing unless the types or the atlas have changed. False for want of memory. */
bool af_shape_records_update(ShapeRecords *shapes, const BlockTypes *types, BufferPool *records,
                             BufferPool *words);

#endif
