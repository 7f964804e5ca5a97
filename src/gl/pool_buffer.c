#include "gl/pool_buffer.h"

#include "base/grid.h"
#include "gl/state.h"

enum { BATCH_RUNS = 64, COPY_SOURCE = GL_UNIFORM_BUFFER };

/* Runs of rows that are sent together. */
typedef struct RowBatch {
    struct {
        uint32_t first, count;
    } runs[BATCH_RUNS];
    uint32_t run_count, row_count;
} RowBatch;

uint32_t af_pool_texture_max_rows(const Context *context) {
    return af_context_has(context, HAS_BUFFER_TEXTURES)
               ? POOL_MAX_ROWS
               : (uint32_t)af_min(context->largest_texture_side, POOL_MAX_ROWS);
}

static GLsizeiptr bytes_in(uint32_t rows) {
    return (GLsizeiptr)rows * POOL_ROW_BYTES;
}

/* Binds the source of copies to the array buffer. Any target serves, and this one is borrowed
 * anyway. */
static void copy_from(Context *context, GLuint source) {
    af_state_borrow(context, STATE_UNIFORM_BUFFERS);
    context->gl.BindBuffer(COPY_SOURCE, source);
}

static void copy_rows(const GladGLContext *gl, uint32_t from, uint32_t to, uint32_t count) {
    if (count > 0) {
        gl->CopyBufferSubData(COPY_SOURCE, GL_ARRAY_BUFFER, bytes_in(from), bytes_in(to),
                              bytes_in(count));
    }
}

static bool has_size_of(const PoolBuffer *buffer, const BufferPool *pool) {
    return buffer->row_count == pool->row_count && buffer->span_rows == pool->span_rows;
}

/* The GPU copies what it has already, so that none of it is sent again. */
static bool resize(PoolBuffer *buffer, Context *context, const BufferPool *pool) {
    const GladGLContext *gl = &context->gl;
    const GLsizeiptr bytes = bytes_in(pool->row_count);
    GLuint name = 0;
    gl->GenBuffers(1, &name);
    gl->BindBuffer(GL_ARRAY_BUFFER, name);
    gl->BufferData(GL_ARRAY_BUFFER, bytes, NULL, GL_DYNAMIC_DRAW);

    /* The error flag is the game's, so the size tells whether it worked. */
    GLint granted = 0;
    gl->GetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &granted);
    if (granted != bytes) {
        gl->DeleteBuffers(1, &name);
        af_report(context->host, AF_OUT_OF_MEMORY, "the driver refused a buffer of %d bytes",
                  (int)bytes);
        return false;
    }
    copy_from(context, buffer->name);
    copy_rows(gl, 0, 0, buffer->span_rows);
    copy_rows(gl, buffer->span_rows, pool->span_rows,
              (uint32_t)af_min((int32_t)(buffer->row_count - buffer->span_rows),
                               (int32_t)(pool->row_count - pool->span_rows)));
    gl->DeleteBuffers(1, &buffer->name);
    context->gpu_bytes += (uint64_t)(bytes - bytes_in(buffer->row_count));
    *buffer = (PoolBuffer){name, buffer->staging, pool->row_count, pool->span_rows};
    return true;
}

static bool take_batch(BufferPool *pool, RowBatch *batch) {
    batch->run_count = 0;
    batch->row_count = 0;
    for (uint32_t first = 0, count = 0;
         batch->run_count < BATCH_RUNS && af_pool_take_dirty_rows(pool, &first, &count);) {
        batch->runs[batch->run_count].first = first;
        batch->runs[batch->run_count++].count = count;
        batch->row_count += count;
    }
    return batch->run_count > 0;
}

static const uint32_t *row_of(const BufferPool *pool, uint32_t row) {
    return af_pool_words(pool, row * POOL_ROW_WORDS);
}

/* The last frame may still be reading the buffer, so a write to it could wait for the GPU. The rows
 * go to fresh storage instead, and the GPU copies them in when it gets that far. */
static void stream_batch(const PoolBuffer *buffer, Context *context, const BufferPool *pool,
                         const RowBatch *batch) {
    const GladGLContext *gl = &context->gl;
    copy_from(context, buffer->staging);
    gl->BufferData(COPY_SOURCE, bytes_in(batch->row_count), NULL, GL_STREAM_DRAW);
    for (uint32_t i = 0, row = 0; i < batch->run_count; row += batch->runs[i++].count) {
        gl->BufferSubData(COPY_SOURCE, bytes_in(row), bytes_in(batch->runs[i].count),
                          row_of(pool, batch->runs[i].first));
    }
    for (uint32_t i = 0, row = 0; i < batch->run_count; row += batch->runs[i++].count) {
        copy_rows(gl, row, batch->runs[i].first, batch->runs[i].count);
    }
}

static void write_batch(const GladGLContext *gl, const BufferPool *pool, const RowBatch *batch) {
    for (uint32_t i = 0; i < batch->run_count; i++) {
        gl->BufferSubData(GL_ARRAY_BUFFER, bytes_in(batch->runs[i].first),
                          bytes_in(batch->runs[i].count), row_of(pool, batch->runs[i].first));
    }
}

bool af_pool_buffer_send(PoolBuffer *buffer, Context *context, BufferPool *pool) {
    const GladGLContext *gl = &context->gl;
    const bool is_new = buffer->name == 0;
    if (buffer->staging == 0) {
        gl->GenBuffers(1, &buffer->staging);
    }
    if (!has_size_of(buffer, pool) && !resize(buffer, context, pool)) {
        return false;
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer->name);
    for (RowBatch batch; take_batch(pool, &batch);) {
        if (is_new) {
            write_batch(gl, pool, &batch);
        } else {
            stream_batch(buffer, context, pool, &batch);
        }
        context->bytes_uploaded += (uint64_t)bytes_in(batch.row_count);
    }
    return true;
}

static bool send_as_buffer(PoolTexture *texture, Context *context, BufferPool *pool) {
    const GLuint old_name = texture->buffer.name;
    if (!af_pool_buffer_send(&texture->buffer, context, pool)) {
        return false;
    }
    if (texture->texture.name == 0) {
        context->gl.GenTextures(1, &texture->texture.name);
    }
    af_texture_bind(&texture->texture, context);
    if (texture->buffer.name != old_name) {
        context->gl.TexBuffer(GL_TEXTURE_BUFFER, texture->format, texture->buffer.name);
    }
    return true;
}

static bool send_as_image(PoolTexture *texture, Context *context, BufferPool *pool) {
    const int32_t width = POOL_ROW_WORDS / (texture->format == GL_R32UI ? 1 : RECORD_WORDS);
    const Fit fit =
        af_texture_fit(&texture->texture, context,
                       (TextureShape){texture->format, width, (int32_t)pool->row_count, 0, 0});
    if (fit == FIT_RENEWED || texture->buffer.span_rows != pool->span_rows) {
        af_pool_resend(pool);
        texture->buffer.span_rows = pool->span_rows;
    }
    for (uint32_t first = 0, count = 0; fit && af_pool_take_dirty_rows(pool, &first, &count);) {
        af_texture_write(&texture->texture, context, (AfCoord){0, (int32_t)first, 0},
                         (AfCoord){width, (int32_t)count, 1}, row_of(pool, first));
    }
    return fit != FIT_FAILED;
}

bool af_pool_texture_send(PoolTexture *texture, Context *context, BufferPool *pool) {
    return af_context_has(context, HAS_BUFFER_TEXTURES) ? send_as_buffer(texture, context, pool)
                                                        : send_as_image(texture, context, pool);
}

void af_pool_buffer_free(PoolBuffer *buffer, const Context *context) {
    context->gl.DeleteBuffers(1, &buffer->name);
    context->gl.DeleteBuffers(1, &buffer->staging);
}

void af_pool_texture_free(PoolTexture *texture, Context *context) {
    af_texture_free(&texture->texture, context);
    af_pool_buffer_free(&texture->buffer, context);
}
