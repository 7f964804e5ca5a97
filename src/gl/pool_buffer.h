/* The GPU's copy of a pool: vertices to draw, or a texture for shaders to look things up in. */
#ifndef AF_GL_POOL_BUFFER_H
#define AF_GL_POOL_BUFFER_H

#include "gl/texture.h"
#include "gpu_data/buffer_pool.h"

typedef struct PoolBuffer {
    GLuint name;
    GLuint staging;                /* what changes come in through */
    uint32_t row_count, span_rows; /* as the pool had when it was last sent */
} PoolBuffer;

/* A buffer texture where those are long enough, and otherwise a 2D one. */
typedef struct PoolTexture {
    Texture texture;
    GLenum format; /* GL_R32UI or GL_RGBA32UI */
    PoolBuffer buffer;
} PoolTexture;

uint32_t af_pool_texture_max_rows(const Context *context);

/* These send the rows that have changed. A buffer that grows gets a new name. They leave the buffer
 * bound as the array buffer, and the texture on its unit. When they return false, they have told
 * the log that the driver refused. */
bool af_pool_buffer_send(PoolBuffer *buffer, Context *context, BufferPool *pool);
bool af_pool_texture_send(PoolTexture *texture, Context *context, BufferPool *pool);

void af_pool_buffer_free(PoolBuffer *buffer, const Context *context);
void af_pool_texture_free(PoolTexture *texture, Context *context);

#endif
