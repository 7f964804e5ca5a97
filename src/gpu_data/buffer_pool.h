/* A buffer pool is an array of words of which the GPU keeps a copy. Spans are allocated in it,
 * and only the rows that were written are uploaded. The host's copy is in chunks that never move,
 * so that a large pool grows without holding up a frame. */
#ifndef AF_GPU_DATA_BUFFER_POOL_H
#define AF_GPU_DATA_BUFFER_POOL_H

#include "base/host.h"
#include "gpu_data/packing.h"

#include "shared/layouts.h"
#include "shared/pools.h"

enum {
    POOL_ROW_BYTES = POOL_ROW_WORDS * sizeof(uint32_t),
    POOL_MAX_ROWS = 16384,
    POOL_SIZE_CLASSES = 76
};

typedef struct Span {
    uint32_t address; /* in words; a multiple of POOL_GRAIN, and 0 for no span */
    uint32_t size_class;
} Span;

typedef struct PoolRow {
    uint32_t *words; /* NULL until a span needs it */
    bool starts_chunk;
} PoolRow;

/* The first row is never allocated, and reads as zeros. */
typedef struct BufferPool {
    Host *host;
    PoolRow *rows;
    bool *dirty_rows;
    uint32_t row_count;
    uint32_t span_rows; /* the rest of the rows are the tail */
    uint32_t max_rows;
    uint32_t end, chunks_end; /* addresses: of the spans so far, and of their memory */
    size_t words_in_use;
    uint32_t free_spans[POOL_SIZE_CLASSES]; /* each links to the next through its first word */
} BufferPool;

/* The two pools that shaders look things up in. */
typedef struct Pools {
    BufferPool records; /* read four words at a time */
    BufferPool words;
} Pools;

bool af_pool_init(BufferPool *pool, Host *host, uint32_t max_rows);
void af_pool_free(BufferPool *pool);

/* Makes the span hold `count` words; if it has to move, its contents are lost. On failure there is
 * no span. */
bool af_pool_fit(BufferPool *pool, Span *span, size_t count);
void af_pool_release(BufferPool *pool, Span *span);

/* The tail is one array after all spans, which can grow large without leaving smaller copies of
 * itself behind. Its address changes as the pool grows. It keeps its contents, and what is added is
 * 0. `rows` is its new length. */
bool af_pool_grow_tail(BufferPool *pool, uint32_t rows);
void af_pool_drop_tail(BufferPool *pool);

static inline uint32_t af_pool_tail_address(const BufferPool *pool) {
    return pool->span_rows * POOL_ROW_WORDS;
}

/* Makes all that is in use due to be sent. */
void af_pool_resend(BufferPool *pool);

/* The words of one span follow each other, as do those of one row. */
static inline const uint32_t *af_pool_words(const BufferPool *pool, uint32_t address) {
    return pool->rows[address / POOL_ROW_WORDS].words + address % POOL_ROW_WORDS;
}

/* Words for the caller to fill. */
uint32_t *af_pool_edit(BufferPool *pool, uint32_t address, size_t count);
/* Costs no upload if the words are already there. */
void af_pool_write(BufferPool *pool, uint32_t address, const void *words, size_t count);

/* In a pool of records, addresses count those. */
static inline uint32_t af_record_address(Span span) {
    return span.address / RECORD_WORDS;
}

static inline bool af_pool_fit_records(BufferPool *pool, Span *span, size_t count) {
    return af_pool_fit(pool, span, count * RECORD_WORDS);
}

static inline void af_pool_write_records(BufferPool *pool, uint32_t address, const void *records,
                                         size_t count) {
    af_pool_write(pool, address * RECORD_WORDS, records, count * RECORD_WORDS);
}

/* Finds the next run of rows to send, from row *first on, and counts it as sent. Its words follow
 * each other. */
bool af_pool_take_dirty_rows(BufferPool *pool, uint32_t *first, uint32_t *count);

#endif
