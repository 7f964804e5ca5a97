/* Reads Java Edition's NBT (Named Binary Tag) in place, with no allocation.
 *
 * nbt_open checks the whole document, so nothing after it can meet a damaged tag. Asking a tag for
 * something that its type does not have gives a missing tag, or nothing, and is never an error. */
#ifndef FORMATS_NBT_H
#define FORMATS_NBT_H

#include "formats/bytes.h"
#include "formats/scene_error.h"

enum { NBT_MAX_DEPTH = 512 };

typedef enum NbtType {
    NBT_MISSING, /* in a file, the end of a compound */
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTE_ARRAY,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INT_ARRAY,
    NBT_LONG_ARRAY
} NbtType;

typedef struct NbtTag {
    NbtType type;
    Bytes name;      /* empty in a list or an array */
    NbtType element; /* of a list or an array */
    uint32_t length; /* elements of a list or an array */
    Bytes content;   /* exactly its value, text, elements or members, with no header */
} NbtTag;

bool nbt_recognises(Bytes document);
bool nbt_open(Bytes document, NbtTag *root, SceneError *error);

/* Takes the first child out of a compound, list or array. To keep the parent, pass a copy. */
bool nbt_next(NbtTag *parent, NbtTag *child);

NbtTag nbt_find(NbtTag compound, const char *name);
bool nbt_has(NbtTag compound, const char *name, NbtType type);

/* Finds a member that must be there, with this type. */
bool nbt_require(NbtTag compound, const char *name, NbtType type, NbtTag *member,
                 SceneError *error);

/* Accepts a byte, short, int or long that fits: writers do not agree on widths. */
bool nbt_integer(NbtTag tag, int32_t *value);
int32_t nbt_integer_or(NbtTag tag, int32_t fallback);

#endif
