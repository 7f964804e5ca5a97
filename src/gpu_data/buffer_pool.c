#include "gpu_data/buffer_pool.h"

#include "base/grid.h"

#include <string.h>

enum {
    OCTAVE_CLASSES = 4,
    FIRST_ROWS = 16,
    CHUNK_ROWS = 128, /* unless one span needs more */
    LARGE_ROWS = 256, /* from here on a pool grows by an eighth, and before that it doubles */
    GAP_ROWS = 2 /* this few clean rows between dirty ones cost less to send than another call */
};

/* Grains go 1, 2, 3 ... 8, 10, 12, 14, 16, 20 and so on, so that at most a fifth of a large span is
 * wasted. */
static size_t class_words(uint32_t size_class) {
    const uint32_t step = size_class + 1;
    const uint32_t doublings = (uint32_t)af_max((int32_t)(step / OCTAVE_CLASSES) - 1, 0);
    return ((size_t)POOL_GRAIN << doublings) * (step - doublings * OCTAVE_CLASSES);
}

/* Makes room for rows, which have no memory yet. The tail moves along, and can only grow. */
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
        !AF_RESERVE(pool->host, pool->rows, rows)) {
        return false;
    }
    const uint32_t shift = span_rows - pool->span_rows;
    for (uint32_t row = pool->row_count; shift > 0 && row-- > pool->span_rows;) {
        pool->rows[row + shift] = pool->rows[row];
        pool->dirty_rows[row + shift] = pool->dirty_rows[row];
        pool->rows[row] = (PoolRow){0};
        pool->dirty_rows[row] = false;
    }
    pool->span_rows = span_rows;
    pool->row_count = rows;
    return true;
}

/* The GPU's memory starts with anything in it, so even zeros have to be sent. */
static bool add_chunk(BufferPool *pool, uint32_t first_row, uint32_t rows) {
    uint32_t *words = af_allocate(pool->host, (size_t)rows * POOL_ROW_BYTES);
    for (uint32_t i = 0; words && i < rows; i++) {
        pool->rows[first_row + i] = (PoolRow){words + (size_t)i * POOL_ROW_WORDS, i == 0};
        pool->dirty_rows[first_row + i] = true;
    }
    return words != NULL;
}

static void drop_rows_from(BufferPool *pool, uint32_t first_row) {
    for (; pool->row_count > first_row; pool->row_count--) {
        PoolRow *row = &pool->rows[pool->row_count - 1];
        af_release(pool->host, row->starts_chunk ? row->words : NULL);
        *row = (PoolRow){0};
        pool->dirty_rows[pool->row_count - 1] = false;
    }
}

static void add_free_span(BufferPool *pool, Span span) {
    *af_pool_edit(pool, span.address, 1) = pool->free_spans[span.size_class];
    pool->free_spans[span.size_class] = span.address;
}

/* No span lies in two chunks, so what is left of the last one becomes free spans. */
static void close_chunk(BufferPool *pool) {
    for (uint32_t size_class = POOL_SIZE_CLASSES; size_class-- > 0;) {
        if (pool->end + class_words(size_class) <= pool->chunks_end) {
            add_free_span(pool, (Span){pool->end, size_class});
            pool->end += (uint32_t)class_words(size_class);
        }
    }
    pool->end = pool->chunks_end;
}

/* Makes room for so many words after `end`, which may move. */
static bool make_room(BufferPool *pool, size_t words) {
    if (pool->end + words <= pool->chunks_end) {
        return true;
    }
    const int32_t tail_rows = (int32_t)(pool->row_count - pool->span_rows);
    const int32_t most_rows = (int32_t)pool->max_rows - tail_rows;
    const int32_t first = (int32_t)(pool->chunks_end / POOL_ROW_WORDS);
    const int32_t needed = first + (int32_t)((words - 1) / POOL_ROW_WORDS + 1);
    int32_t rows = af_max((int32_t)pool->span_rows, FIRST_ROWS);
    while (rows < needed) {
        rows += rows < LARGE_ROWS ? rows : rows / 8;
    }
    rows = af_max(af_min(rows, most_rows), needed);
    const int32_t last = af_clamp(first + CHUNK_ROWS, needed, rows);
    if (!resize(pool, (uint32_t)rows, (uint32_t)tail_rows) ||
        !add_chunk(pool, (uint32_t)first, (uint32_t)(last - first))) {
        return false;
    }
    close_chunk(pool);
    pool->chunks_end = (uint32_t)last * POOL_ROW_WORDS;
    return true;
}

bool af_pool_grow_tail(BufferPool *pool, uint32_t rows) {
    const uint32_t first = pool->row_count;
    if (resize(pool, pool->span_rows, rows) && add_chunk(pool, first, pool->row_count - first)) {
        return true;
    }
    drop_rows_from(pool, first);
    return false;
}

void af_pool_drop_tail(BufferPool *pool) {
    drop_rows_from(pool, pool->span_rows);
}

void af_pool_resend(BufferPool *pool) {
    for (uint32_t row = 0; row < pool->row_count; row++) {
        pool->dirty_rows[row] = pool->rows[row].words != NULL;
    }
}

bool af_pool_init(BufferPool *pool, Host *host, uint32_t max_rows) {
    *pool = (BufferPool){.host = host, .max_rows = max_rows};
    const bool has_room = make_room(pool, POOL_ROW_WORDS);
    pool->end = POOL_ROW_WORDS;
    return has_room;
}

void af_pool_free(BufferPool *pool) {
    drop_rows_from(pool, 0);
    af_release(pool->host, pool->rows);
    af_release(pool->host, pool->dirty_rows);
}

void af_pool_release(BufferPool *pool, Span *span) {
    if (span->address != 0) {
        add_free_span(pool, *span);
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
        span->size_class <= size_class + OCTAVE_CLASSES) {
        return true;
    }
    af_pool_release(pool, span);
    uint32_t address = pool->free_spans[size_class];
    if (address != 0) {
        pool->free_spans[size_class] = *af_pool_words(pool, address);
    } else if (make_room(pool, class_words(size_class))) {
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
    return pool->rows[address / POOL_ROW_WORDS].words + address % POOL_ROW_WORDS;
}

void af_pool_write(BufferPool *pool, uint32_t address, const void *words, size_t count) {
    const size_t bytes = count * sizeof(uint32_t);
    if (memcmp(af_pool_words(pool, address), words, bytes) != 0) {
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
    pool->dirty_rows[last] = false;
    for (uint32_t row = last + 1;
         row < pool->row_count && row <= last + 1 + GAP_ROWS && !pool->rows[row].starts_chunk;
         row++) {
        last = pool->dirty_rows[row] ? row : last;
        pool->dirty_rows[row] = false;
    }
    *count = last + 1 - *first;
    return true;
}
