/* A view of bytes that somebody else owns. */
#ifndef FORMATS_BYTES_H
#define FORMATS_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Bytes {
    const uint8_t *data;
    size_t count;
} Bytes;

/* Splits `count` bytes off the front. With too few left, returns false and changes nothing. */
static inline bool bytes_take(Bytes *bytes, uint64_t count, Bytes *taken) {
    if (count > bytes->count) {
        return false;
    }
    *taken = (Bytes){bytes->data, (size_t)count};
    *bytes = (Bytes){bytes->data + count, bytes->count - (size_t)count};
    return true;
}

static inline bool bytes_start_with(Bytes bytes, const char *text) {
    return bytes.count >= strlen(text) && memcmp(bytes.data, text, strlen(text)) == 0;
}

static inline bool bytes_equal(Bytes bytes, const char *text) {
    return bytes.count == strlen(text) && bytes_start_with(bytes, text);
}

static inline uint64_t bytes_big_endian(const uint8_t *data, size_t count) {
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value << 8U | data[i];
    }
    return value;
}

static inline uint32_t bytes_little_endian_32(const uint8_t *data) {
    return data[0] | (uint32_t)data[1] << 8U | (uint32_t)data[2] << 16U | (uint32_t)data[3] << 24U;
}

#endif
