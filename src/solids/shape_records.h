/* Writes the shapes and the looks of the block types, and the alpha mask, to the pools, for
 * shaders/solids. */
#ifndef AF_SOLIDS_SHAPE_RECORDS_H
#define AF_SOLIDS_SHAPE_RECORDS_H

#include "blocks/block_types.h"
#include "gpu_data/buffer_pool.h"
#include "gpu_data/uniforms.h"

typedef struct ShapeRecords {
    Span shapes, looks, alpha_mask;
    uint32_t types_version, alpha_mask_version;
    int32_t last_id;
    Int2 alpha_mask_size; /* With no mask, shaders read one pixel of zeros at address 0. */
    int32_t alpha_mask_row_words;
} ShapeRecords;

/* Does nothing unless the types or the atlas have changed. False if memory runs out. */
bool af_shape_records_update(ShapeRecords *shapes, const BlockTypes *types, BufferPool *records,
                             BufferPool *words);

#endif
