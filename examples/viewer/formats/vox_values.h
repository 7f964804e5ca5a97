/* The values inside a MagicaVoxel chunk: little-endian integers, strings and dictionaries. */
#ifndef FORMATS_VOX_VALUES_H
#define FORMATS_VOX_VALUES_H

#include "formats/bytes.h"

/* Once it is damaged, every take gives nothing, so a run of takes needs one check at its end. */
typedef struct VoxCursor {
    Bytes rest;
    bool is_damaged;
} VoxCursor;

/* Pairs of strings, checked to be whole. */
typedef struct VoxDictionary {
    Bytes pairs;
} VoxDictionary;

Bytes vox_take_bytes(VoxCursor *cursor, uint64_t count);
uint32_t vox_take_unsigned(VoxCursor *cursor);
int32_t vox_take_integer(VoxCursor *cursor);
float vox_take_float(VoxCursor *cursor);
VoxDictionary vox_take_dictionary(VoxCursor *cursor);

/* Empty when the key is absent. */
Bytes vox_text(VoxDictionary dictionary, const char *key);

/* Reads `count` finite numbers that are written as text. An absent key leaves them as they are. */
bool vox_numbers(VoxDictionary dictionary, const char *key, double *numbers, size_t count);

#endif
