#include "formats/vox_values.h"

#include <math.h>
#include <stdlib.h>

enum { NUMBERS_TEXT_BYTES = 128 };

Bytes vox_take_bytes(VoxCursor *cursor, uint64_t count) {
    Bytes taken = {cursor->rest.data, 0};
    cursor->is_damaged = cursor->is_damaged || !bytes_take(&cursor->rest, count, &taken);
    return taken;
}

uint32_t vox_take_unsigned(VoxCursor *cursor) {
    const Bytes taken = vox_take_bytes(cursor, sizeof(uint32_t));
    return cursor->is_damaged ? 0 : bytes_little_endian_32(taken.data);
}

int32_t vox_take_integer(VoxCursor *cursor) {
    return (int32_t)vox_take_unsigned(cursor);
}

float vox_take_float(VoxCursor *cursor) {
    const uint32_t bits = vox_take_unsigned(cursor);
    float value = 0.0f;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static Bytes take_string(VoxCursor *cursor) {
    return vox_take_bytes(cursor, vox_take_unsigned(cursor));
}

VoxDictionary vox_take_dictionary(VoxCursor *cursor) {
    const uint32_t pair_count = vox_take_unsigned(cursor);
    Bytes pairs = cursor->rest;
    for (uint32_t i = 0; i < pair_count && !cursor->is_damaged; i++) {
        take_string(cursor);
        take_string(cursor);
    }
    pairs.count = cursor->is_damaged ? 0 : pairs.count - cursor->rest.count;
    return (VoxDictionary){pairs};
}

Bytes vox_text(VoxDictionary dictionary, const char *key) {
    VoxCursor cursor = {.rest = dictionary.pairs};
    while (cursor.rest.count > 0) {
        const Bytes found = take_string(&cursor);
        const Bytes value = take_string(&cursor);
        if (bytes_equal(found, key)) {
            return value;
        }
    }
    return (Bytes){NULL, 0};
}

bool vox_numbers(VoxDictionary dictionary, const char *key, double *numbers, size_t count) {
    const Bytes value = vox_text(dictionary, key);
    if (value.count == 0) {
        return true;
    }
    char text[NUMBERS_TEXT_BYTES] = {0};
    memcpy(text, value.data, value.count < sizeof text ? value.count : sizeof text - 1);
    const char *start = text;
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        const double number = strtod(start, &end);
        if (end == start || !isfinite(number)) {
            return false;
        }
        numbers[i] = number;
        start = end;
    }
    return true;
}
