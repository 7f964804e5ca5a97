#include "gl/pool_buffer.h"

#include "base/grid.h"

uint32_t af_pool_texture_max_rows(const Context *context, int32_t texel_words) {
    GLint texels = 0;
    context->gl.GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    return (uint32_t)af_min(texels / POOL_ROW_WORDS * texel_words, POOL_MAX_ROWS);
}

static bool grow(PoolBuffer *buffer, Context *context, BufferPool *pool) {
    const GLsizeiptr bytes = (GLsizeiptr)pool->row_count * POOL_ROW_BYTES;
    context->gl.BufferData(GL_ARRAY_BUFFER, bytes, NULL, GL_DYNAMIC_DRAW);
    context->gpu_bytes -= (uint64_t)buffer->row_count * POOL_ROW_BYTES;
    buffer->row_count = 0;

    /* The error flag is the game's, so the size tells whether it worked. */
    GLint granted = 0;
    context->gl.GetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &granted);
    if (granted != bytes) {
        af_report(context->host, AF_OUT_OF_MEMORY, "the driver refused a buffer of %d bytes",
                  (int)bytes);
        return false;
    }
    buffer->row_count = pool->row_count;
    context->gpu_bytes += (uint64_t)bytes;
    (void)af_pool_edit(pool, 0, pool->end);
    return true;
}

bool af_pool_buffer_send(PoolBuffer *buffer, Context *context, BufferPool *pool) {
    const GladGLContext *gl = &context->gl;
    if (buffer->name == 0) {
        gl->GenBuffers(1, &buffer->name);
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer->name);
    if (buffer->row_count != pool->row_count && !grow(buffer, context, pool)) {
        return false;
    }
    for (uint32_t first = 0, count = 0; af_pool_take_dirty_rows(pool, &first, &count);) {
        gl->BufferSubData(GL_ARRAY_BUFFER, (GLintptr)first * POOL_ROW_BYTES,
                          (GLsizeiptr)count * POOL_ROW_BYTES,
                          pool->words + (size_t)first * POOL_ROW_WORDS);
        context->bytes_uploaded += (uint64_t)count * POOL_ROW_BYTES;
    }
    return true;
}

bool af_pool_texture_send(PoolTexture *texture, Context *context, BufferPool *pool) {
    const GladGLContext *gl = &context->gl;
    const bool grows = texture->buffer.row_count != pool->row_count;
    if (!af_pool_buffer_send(&texture->buffer, context, pool)) {
        return false;
    }
    if (texture->name == 0) {
        gl->GenTextures(1, &texture->name);
    }
    gl->ActiveTexture(GL_TEXTURE0 + texture->unit);
    gl->BindTexture(GL_TEXTURE_BUFFER, texture->name);
    if (grows) {
        gl->TexBuffer(GL_TEXTURE_BUFFER, texture->format, texture->buffer.name);
    }
    return true;
}

void af_pool_buffer_free(PoolBuffer *buffer, const Context *context) {
    context->gl.DeleteBuffers(1, &buffer->name);
}

void af_pool_texture_free(PoolTexture *texture, const Context *context) {
    context->gl.DeleteTextures(1, &texture->name);
    af_pool_buffer_free(&texture->buffer, context);
}
