#include "buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

static void reserve(Buffer *buffer, size_t extra) {
    if (buffer->count + extra >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->count + extra) + 1;
        uint8_t *grown = realloc(buffer->data, buffer->capacity);
        if (grown == NULL) {
            abort();
        }
        buffer->data = grown;
    }
}

void buffer_release(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_append(Buffer *buffer, const void *bytes, size_t count) {
    if (count > 0) {
        reserve(buffer, count);
        memcpy(buffer->data + buffer->count, bytes, count);
        buffer->count += count;
    }
}

void buffer_big_endian(Buffer *buffer, uint64_t value, size_t bytes) {
    while (bytes-- > 0) {
        buffer_append(buffer, &(uint8_t){(uint8_t)(value >> (8 * bytes))}, 1);
    }
}

void buffer_little_endian_32(Buffer *buffer, uint32_t value) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        buffer_big_endian(buffer, value >> shift, 1);
    }
}

void buffer_append_compressed(Buffer *buffer, const void *bytes, size_t count, Compression kind) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)count};
    const int window = kind == COMPRESSION_GZIP ? MAX_WBITS + 16 : MAX_WBITS;
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, count);
    reserve(buffer, stream.avail_out);
    stream.next_out = buffer->data + buffer->count;
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        abort();
    }
    buffer->count += stream.total_out;
    deflateEnd(&stream);
}

void buffer_compress(Buffer *buffer, Compression kind) {
    Buffer plain = *buffer;
    *buffer = (Buffer){0};
    buffer_append_compressed(buffer, plain.data, plain.count, kind);
    buffer_release(&plain);
}

void buffer_save(const Buffer *buffer, const char *path) {
    FILE *stream = fopen(path, "wb");
    if (stream == NULL || fwrite(buffer->data, 1, buffer->count, stream) != buffer->count ||
        fclose(stream) != 0) {
        perror(path);
        abort();
    }
}
