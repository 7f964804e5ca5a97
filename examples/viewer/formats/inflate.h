/* Undoes gzip and zlib compression. */
#ifndef FORMATS_INFLATE_H
#define FORMATS_INFLATE_H

#include "formats/bytes.h"
#include "formats/reading.h"

bool inflate_recognises(Bytes file);

/* The `count` inflated bytes, for the caller to free, or NULL with the reading's error set. */
uint8_t *inflate_file(Reading *reading, Bytes file, size_t *count);

#endif
