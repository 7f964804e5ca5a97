/* The GPU's copy of a pool: vertices to draw, or a buffer texture for shaders to look things up in.
 */
#ifndef AF_GL_POOL_BUFFER_H
#define AF_GL_POOL_BUFFER_H

#include "gl/context.h"
#include "gl/units.h"
#include "gpu_data/buffer_pool.h"

typedef struct PoolBuffer {
    GLuint name;
    uint32_t row_count;
} PoolBuffer;

typedef struct PoolTexture {
    Unit unit;
    GLenum format;
    GLuint name;
    PoolBuffer buffer;
} PoolTexture;

/* OpenGL 4.1 promises only 65,536 texels, though GPUs give thousands of times more. */
uint32_t af_pool_texture_max_rows(const Context *context, int32_t texel_words);

/* These send the rows that have changed. They leave the buffer bound as the array buffer, and the
 * texture on its unit. When they return false, they have told the log that the driver refused. */
bool af_pool_buffer_send(PoolBuffer *buffer, Context *context, BufferPool *pool);
bool af_pool_texture_send(PoolTexture *texture, Context *context, BufferPool *pool);

void af_pool_buffer_free(PoolBuffer *buffer, const Context *context);
void af_pool_texture_free(PoolTexture *texture, const Context *context);

#endif
