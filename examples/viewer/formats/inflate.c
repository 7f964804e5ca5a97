#include "formats/inflate.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_OR_ZLIB_WINDOW = MAX_WBITS + 32,
    GZIP_SIZE_FIELD_BYTES = 4,
    BEST_DEFLATE_RATIO = 1032,
    STEP_BYTES = 32 * 1024,
    /* A file that claims more is measured before it is given any memory. */
    MOST_BYTES_ON_TRUST = 64 * 1024 * 1024
};

/* Bytes past the capacity are counted and dropped. */
typedef struct Output {
    uint8_t *data;
    size_t capacity;
    size_t count;
} Output;

static bool is_gzip(Bytes file) {
    return bytes_start_with(file, "\x1f\x8b");
}

/* RFC 1950: the method is deflate, and the two header bytes are a multiple of 31. */
static bool is_zlib(Bytes file) {
    return file.count >= 2 && (file.data[0] & 0x8FU) == Z_DEFLATED &&
           bytes_big_endian(file.data, 2) % 31 == 0;
}

bool inflate_recognises(Bytes file) {
    return is_gzip(file) || is_zlib(file);
}

/* Gzip's last field, or 0 where it cannot be true. In a cut file it is whatever came last. */
static size_t claimed_size(Bytes file) {
    if (!is_gzip(file) || file.count < GZIP_SIZE_FIELD_BYTES) {
        return 0;
    }
    const size_t claim = bytes_little_endian_32(file.data + file.count - GZIP_SIZE_FIELD_BYTES);
    return claim / BEST_DEFLATE_RATIO <= file.count ? claim : 0;
}

static int inflate_step(z_stream *stream, Output *output) {
    uint8_t step[STEP_BYTES];
    stream->next_out = step;
    stream->avail_out = sizeof step;
    const int status = inflate(stream, Z_NO_FLUSH);
    const size_t count = sizeof step - stream->avail_out;
    stream->next_out = NULL;
    if (output->count + count <= output->capacity) {
        memcpy(output->data + output->count, step, count);
    }
    output->count += count;

    /* A gzip file may have several members, one after another. Other trailing bytes are padding. */
    const bool has_more = is_gzip((Bytes){stream->next_in, stream->avail_in});
    return status == Z_STREAM_END && has_more ? inflateReset(stream) : status;
}

static bool inflate_into(Reading *reading, Bytes file, Output *output) {
    z_stream stream = {.next_in = file.data, .avail_in = (uInt)file.count};
    const size_t max_bytes = reading->options.max_bytes;
    output->data = malloc(output->capacity + 1);
    int status = output->data == NULL ? Z_MEM_ERROR : inflateInit2(&stream, GZIP_OR_ZLIB_WINDOW);
    while (status == Z_OK && output->count <= max_bytes) {
        status = inflate_step(&stream, output);
        const double left = (double)stream.avail_in / (double)file.count;
        reading_report(reading, READING_INFLATE_SHARE * (1.0 - left));
    }
    const bool is_whole = status == Z_STREAM_END && output->count <= max_bytes;
    if (output->count > max_bytes) {
        scene_error_set(reading->error, "it inflates to more than the limit of %zu bytes",
                        max_bytes);
    } else if (status == Z_BUF_ERROR) {
        scene_error_set(reading->error, "the compressed data is cut short");
    } else if (status == Z_MEM_ERROR) {
        scene_error_set(reading->error, "out of memory for the inflated file");
    } else if (!is_whole) {
        scene_error_set(reading->error, "the compressed data is damaged: %s",
                        stream.msg != NULL ? stream.msg : zError(status));
    }
    inflateEnd(&stream);
    return is_whole;
}

uint8_t *inflate_file(Reading *reading, Bytes file, size_t *count) {
    const size_t claim = claimed_size(file);
    if (claim > reading->options.max_bytes) {
        scene_error_set(reading->error,
                        "it is cut short, or inflates to %zu bytes, more than the limit of %zu",
                        claim, reading->options.max_bytes);
        return NULL;
    }
    Output output = {.capacity = claim <= MOST_BYTES_ON_TRUST ? claim : 0};
    bool is_whole = inflate_into(reading, file, &output);
    if (is_whole && output.count > output.capacity) {
        free(output.data);
        output = (Output){.capacity = output.count};
        is_whole = inflate_into(reading, file, &output);
    }
    if (!is_whole) {
        free(output.data);
        return NULL;
    }
    *count = output.count;
    return output.data;
}
