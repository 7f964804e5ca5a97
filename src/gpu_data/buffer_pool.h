/* A buffer pool is an array of words of which the GPU keeps a copy. Spans are allocated in it,
 * and only the rows that were written are uploaded. */
#ifndef AF_GPU_DATA_BUFFER_POOL_H
#define AF_GPU_DATA_BUFFER_POOL_H

#include "base/host.h"
#include "gpu_data/packing.h"

#include "shared/layouts.h"
#include "shared/pools.h"

enum {
    POOL_ROW_BYTES = POOL_ROW_WORDS * sizeof(uint32_t),
    POOL_MAX_ROWS = 16384,
    POOL_SIZE_CLASSES = 40
};

typedef struct Span {
    uint32_t address; /* in words; a multiple of POOL_GRAIN, and 0 for no span */
    uint32_t size_class;
} Span;

/* The first row is never allocated, and reads as zeros. */
typedef struct BufferPool {
    Host *host;
    uint32_t *words;
    bool *dirty_rows;
    uint32_t row_count;
    uint32_t span_rows; /* the rest of the rows are the tail */
    uint32_t max_rows;
    uint32_t end;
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
 * no span. Either way, earlier pointers into the pool are no longer good. */
bool af_pool_fit(BufferPool *pool, Span *span, size_t count);
void af_pool_release(BufferPool *pool, Span *span);

/* The tail is one array after all spans, which can grow large without leaving smaller copies of
 * itself behind. It keeps its contents when it moves or grows, and what is added is 0. */
bool af_pool_fit_tail(BufferPool *pool, uint32_t rows);

static inline uint32_t af_pool_tail_address(const BufferPool *pool) {
    return pool->span_rows * POOL_ROW_WORDS;
}

/* Makes all that is in use due to be sent. */
void af_pool_resend(BufferPool *pool);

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

/* Finds the next run of rows to send, from row *first on, and counts it as sent. */
bool af_pool_take_dirty_rows(BufferPool *pool, uint32_t *first, uint32_t *count);

#endif
