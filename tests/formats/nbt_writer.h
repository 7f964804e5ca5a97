/* Writes NBT, sharing no code with the reader. A NULL name makes an element of a list. */
#ifndef TESTS_FORMATS_NBT_WRITER_H
#define TESTS_FORMATS_NBT_WRITER_H

#include "buffer.h"

typedef enum Tag {
    TAG_END,
    TAG_BYTE,
    TAG_SHORT,
    TAG_INT,
    TAG_LONG,
    TAG_FLOAT,
    TAG_DOUBLE,
    TAG_BYTE_ARRAY,
    TAG_STRING,
    TAG_LIST,
    TAG_COMPOUND,
    TAG_INT_ARRAY,
    TAG_LONG_ARRAY
} Tag;

/* A float's or a double's value is its bits. */
void write_number(Buffer *file, Tag type, const char *name, int64_t value);
void write_string(Buffer *file, const char *name, const char *text);
void write_bytes(Buffer *file, const char *name, const void *bytes, size_t count);

/* The caller writes the elements or members that follow these. */
void write_array(Buffer *file, Tag type, const char *name, size_t length);
void write_list(Buffer *file, const char *name, Tag element, size_t length);
void write_compound(Buffer *file, const char *name);
void write_end(Buffer *file);

#endif
