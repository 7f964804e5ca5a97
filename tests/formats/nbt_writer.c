#include "nbt_writer.h"

#include <string.h>

static void write_text(Buffer *file, const char *text) {
    buffer_big_endian(file, strlen(text), 2);
    buffer_append(file, text, strlen(text));
}

static void write_name(Buffer *file, Tag type, const char *name) {
    if (name != NULL) {
        buffer_big_endian(file, type, 1);
        write_text(file, name);
    }
}

void write_number(Buffer *file, Tag type, const char *name, int64_t value) {
    static const size_t BYTES[] = {0, 1, 2, 4, 8, 4, 8};
    write_name(file, type, name);
    buffer_big_endian(file, (uint64_t)value, BYTES[type]);
}

void write_string(Buffer *file, const char *name, const char *text) {
    write_name(file, TAG_STRING, name);
    write_text(file, text);
}

void write_bytes(Buffer *file, const char *name, const void *bytes, size_t count) {
    write_array(file, TAG_BYTE_ARRAY, name, count);
    buffer_append(file, bytes, count);
}

void write_array(Buffer *file, Tag type, const char *name, size_t length) {
    write_name(file, type, name);
    buffer_big_endian(file, length, 4);
}

void write_list(Buffer *file, const char *name, Tag element, size_t length) {
    write_name(file, TAG_LIST, name);
    buffer_big_endian(file, element, 1);
    buffer_big_endian(file, length, 4);
}

void write_compound(Buffer *file, const char *name) {
    write_name(file, TAG_COMPOUND, name);
}

void write_end(Buffer *file) {
    buffer_big_endian(file, TAG_END, 1);
}
