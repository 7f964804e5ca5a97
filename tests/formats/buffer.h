/* Bytes of a file that a test is writing. Out of memory, these functions abort. */
#ifndef TESTS_FORMATS_BUFFER_H
#define TESTS_FORMATS_BUFFER_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* All zeros is an empty one. */
typedef struct Buffer {
    uint8_t *data;
    size_t count;
    size_t capacity;
} Buffer;

typedef enum Compression { COMPRESSION_GZIP, COMPRESSION_ZLIB } Compression;

void buffer_release(Buffer *buffer);
void buffer_append(Buffer *buffer, const void *bytes, size_t count);
void buffer_big_endian(Buffer *buffer, uint64_t value, size_t bytes);
void buffer_little_endian_32(Buffer *buffer, uint32_t value);
void buffer_append_compressed(Buffer *buffer, const void *bytes, size_t count, Compression kind);

/* Compresses the buffer in place. */
void buffer_compress(Buffer *buffer, Compression kind);

/* Writes the file, or aborts. */
void buffer_save(const Buffer *buffer, const char *path);

#endif
