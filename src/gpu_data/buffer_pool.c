#include "gpu_data/buffer_pool.h"

#include <string.h>

enum {
    FIRST_ROWS = 16,
    LARGE_ROWS = 1024, /* from here on a pool grows by a quarter, and before that it doubles */
    GAP_ROWS = 2 /* this few clean rows between dirty ones cost less to send than another call */
};

/* Grains go 2, 3, 4, 6, 8, 12 and so on, so that at most a third of a span is wasted. */
static size_t class_words(uint32_t size_class) {
    return ((size_t)POOL_GRAIN << (size_class / 2)) * (2 + size_class % 2);
}

static bool resize(BufferPool *pool, uint32_t span_rows, uint32_t tail_rows) {
    const uint32_t rows = span_rows + tail_rows;
    if (rows > pool->max_rows) {
        af_report(pool->host, AF_LIMIT_REACHED,
                  "the lights need more than %u KiB of one kind of data, so some are left out: "
                  "use fewer lights of long range",
                  (unsigned)(pool->max_rows * POOL_ROW_BYTES / 1024));
        return false;
    }
    if (!AF_RESERVE(pool->host, pool->dirty_rows, rows) ||
        !AF_RESERVE(pool->host, pool->words, (size_t)rows * POOL_ROW_WORDS)) {
        return false;
    }
    const uint32_t old_tail_rows = pool->row_count - pool->span_rows;
    const size_t kept =
        (size_t)(old_tail_rows < tail_rows ? old_tail_rows : tail_rows) * POOL_ROW_BYTES;
    uint8_t *tail = (uint8_t *)(pool->words + (size_t)span_rows * POOL_ROW_WORDS);
    memmove(tail, pool->words + af_pool_tail_address(pool), kept);
    memset(tail + kept, 0, (size_t)tail_rows * POOL_ROW_BYTES - kept);
    pool->span_rows = span_rows;
    pool->row_count = rows;
    (void)af_pool_edit(pool, af_pool_tail_address(pool), (size_t)tail_rows * POOL_ROW_WORDS);
    return true;
}

static bool grow(BufferPool *pool, size_t words) {
    uint32_t rows = pool->span_rows ? pool->span_rows : FIRST_ROWS;
    while (rows <= pool->max_rows && (size_t)rows * POOL_ROW_WORDS < words) {
        rows += rows < LARGE_ROWS ? rows : rows / 4;
    }
    const uint32_t tail_rows = pool->row_count - pool->span_rows;
    const uint32_t most_rows = pool->max_rows - tail_rows;
    rows = rows > most_rows && (size_t)most_rows * POOL_ROW_WORDS >= words ? most_rows : rows;
    return rows == pool->span_rows || resize(pool, rows, tail_rows);
}

bool af_pool_fit_tail(BufferPool *pool, uint32_t rows) {
    return resize(pool, pool->span_rows, rows);
}

void af_pool_resend(BufferPool *pool) {
    (void)af_pool_edit(pool, 0, pool->end);
    (void)af_pool_edit(pool, af_pool_tail_address(pool),
                       (size_t)(pool->row_count - pool->span_rows) * POOL_ROW_WORDS);
}

bool af_pool_init(BufferPool *pool, Host *host, uint32_t max_rows) {
    *pool = (BufferPool){.host = host, .max_rows = max_rows, .end = POOL_ROW_WORDS};
    return grow(pool, pool->end);
}

void af_pool_free(BufferPool *pool) {
    af_release(pool->host, pool->words);
    af_release(pool->host, pool->dirty_rows);
}

void af_pool_release(BufferPool *pool, Span *span) {
    if (span->address != 0) {
        *af_pool_edit(pool, span->address, 1) = pool->free_spans[span->size_class];
        pool->free_spans[span->size_class] = span->address;
        pool->words_in_use -= class_words(span->size_class);
        span->address = 0;
    }
}

bool af_pool_fit(BufferPool *pool, Span *span, size_t count) {
    uint32_t size_class = 0;
    while (size_class + 1 < POOL_SIZE_CLASSES && class_words(size_class) < count) {
        size_class++;
    }
    /* A span may stay somewhat too large, or a size that wavers would move it every frame. */
    if (span->address != 0 && span->size_class >= size_class &&
        span->size_class <= size_class + 2) {
        return true;
    }
    af_pool_release(pool, span);
    uint32_t address = pool->free_spans[size_class];
    if (address != 0) {
        pool->free_spans[size_class] = pool->words[address];
    } else if (grow(pool, pool->end + class_words(size_class))) {
        address = pool->end;
        pool->end += (uint32_t)class_words(size_class);
    }
    pool->words_in_use += address != 0 ? class_words(size_class) : 0;
    *span = (Span){address, size_class};
    return address != 0;
}

uint32_t *af_pool_edit(BufferPool *pool, uint32_t address, size_t count) {
    for (size_t row = address / POOL_ROW_WORDS; row * POOL_ROW_WORDS < address + count; row++) {
        pool->dirty_rows[row] = true;
    }
    return pool->words + address;
}

void af_pool_write(BufferPool *pool, uint32_t address, const void *words, size_t count) {
    const size_t bytes = count * sizeof(uint32_t);
    if (memcmp(pool->words + address, words, bytes) != 0) {
        memcpy(af_pool_edit(pool, address, count), words, bytes);
    }
}

bool af_pool_take_dirty_rows(BufferPool *pool, uint32_t *first, uint32_t *count) {
    const bool *found = memchr(pool->dirty_rows + *first, true, pool->row_count - *first);
    if (!found) {
        return false;
    }
    *first = (uint32_t)(found - pool->dirty_rows);
    uint32_t last = *first;
    for (uint32_t row = *first; row < pool->row_count && row <= last + 1 + GAP_ROWS; row++) {
        last = pool->dirty_rows[row] ? row : last;
        pool->dirty_rows[row] = false;
    }
    *count = last + 1 - *first;
    return true;
}
