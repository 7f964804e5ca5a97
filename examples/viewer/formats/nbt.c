#include "formats/nbt.h"

enum { TEXT_LENGTH_BYTES = 2, LIST_LENGTH_BYTES = 4 };

typedef struct TypeFacts {
    const char *description;
    uint8_t bytes;   /* of a number; 0 for the rest */
    NbtType element; /* of an array */
} TypeFacts;

static const TypeFacts TYPES[] = {
    [NBT_MISSING] = {"missing", 0, NBT_MISSING},
    [NBT_BYTE] = {"a byte", 1, NBT_MISSING},
    [NBT_SHORT] = {"a short", 2, NBT_MISSING},
    [NBT_INT] = {"an int", 4, NBT_MISSING},
    [NBT_LONG] = {"a long", 8, NBT_MISSING},
    [NBT_FLOAT] = {"a float", 4, NBT_MISSING},
    [NBT_DOUBLE] = {"a double", 8, NBT_MISSING},
    [NBT_BYTE_ARRAY] = {"a byte array", 0, NBT_BYTE},
    [NBT_STRING] = {"a string", 0, NBT_MISSING},
    [NBT_LIST] = {"a list", 0, NBT_MISSING},
    [NBT_COMPOUND] = {"a compound", 0, NBT_MISSING},
    [NBT_INT_ARRAY] = {"an int array", 0, NBT_INT},
    [NBT_LONG_ARRAY] = {"a long array", 0, NBT_LONG},
};

typedef enum Fault { FAULT_NONE, FAULT_CUT, FAULT_TYPE, FAULT_LENGTH, FAULT_DEPTH } Fault;

/* After a fault, every take gives nothing. */
typedef struct Walk {
    Bytes rest;
    Fault fault;
} Walk;

static void fail(Walk *walk, Fault fault) {
    if (walk->fault == FAULT_NONE) {
        walk->fault = fault;
    }
}

static Bytes take(Walk *walk, uint64_t count) {
    Bytes taken = {walk->rest.data, 0};
    if (walk->fault != FAULT_NONE || !bytes_take(&walk->rest, count, &taken)) {
        fail(walk, FAULT_CUT);
    }
    return taken;
}

static uint64_t take_number(Walk *walk, size_t bytes) {
    const Bytes taken = take(walk, bytes);
    return bytes_big_endian(taken.data, taken.count);
}

static NbtType take_type(Walk *walk) {
    const uint64_t type = take_number(walk, 1);
    if (type > NBT_LONG_ARRAY) {
        fail(walk, FAULT_TYPE);
        return NBT_MISSING;
    }
    return (NbtType)type;
}

/* Reads what stands between a tag's name and its children, and all of a tag that has none. */
static void take_header(Walk *walk, NbtTag *tag) {
    uint64_t bytes = TYPES[tag->type].bytes;
    if (tag->type == NBT_STRING) {
        bytes = take_number(walk, TEXT_LENGTH_BYTES);
    } else if (tag->type == NBT_LIST || TYPES[tag->type].element != NBT_MISSING) {
        tag->element = tag->type == NBT_LIST ? take_type(walk) : TYPES[tag->type].element;
        const uint64_t length = take_number(walk, LIST_LENGTH_BYTES);
        const bool is_negative = length > INT32_MAX;
        tag->length = is_negative ? 0 : (uint32_t)length; /* a list's may be, and means empty */
        if (is_negative ? tag->type != NBT_LIST : length > 0 && tag->element == NBT_MISSING) {
            fail(walk, FAULT_LENGTH);
        }
        bytes = (uint64_t)tag->length * TYPES[tag->element].bytes;
    }
    tag->content = take(walk, bytes);
}

static bool has_children_to_walk(const NbtTag *tag) {
    return tag->type == NBT_COMPOUND || (tag->type == NBT_LIST && TYPES[tag->element].bytes == 0);
}

/* Reads a child up to the end of its header. False once the parent has no more. */
static bool take_child(Walk *walk, NbtTag *parent, NbtTag *child) {
    *child = (NbtTag){.type = NBT_MISSING};
    if (parent->type == NBT_COMPOUND) {
        child->type = take_type(walk);
        if (child->type != NBT_MISSING) {
            child->name = take(walk, take_number(walk, TEXT_LENGTH_BYTES));
        }
    } else if (parent->length > 0) {
        parent->length--;
        child->type = parent->element;
    }
    take_header(walk, child);
    return child->type != NBT_MISSING && walk->fault == FAULT_NONE;
}

/* Walks to the end of a tag whose header is read. The stack is explicit, so its size is known. */
static void take_descendants(Walk *walk, NbtTag *tag) {
    NbtTag ancestors[NBT_MAX_DEPTH];
    ancestors[0] = *tag;
    size_t depth = has_children_to_walk(tag) ? 1 : 0;
    while (depth > 0) {
        NbtTag child;
        if (!take_child(walk, &ancestors[depth - 1], &child)) {
            depth--;
        } else if (has_children_to_walk(&child) && depth == NBT_MAX_DEPTH) {
            fail(walk, FAULT_DEPTH);
        } else if (has_children_to_walk(&child)) {
            ancestors[depth++] = child;
        }
    }
    tag->content.count = (size_t)(walk->rest.data - tag->content.data);
}

bool nbt_recognises(Bytes document) {
    return document.count > 0 && document.data[0] == NBT_COMPOUND;
}

bool nbt_open(Bytes document, NbtTag *root, SceneError *error) {
    Walk walk = {.rest = document};
    NbtTag file = {.type = NBT_COMPOUND};
    take_child(&walk, &file, root);
    take_descendants(&walk, root);
    const size_t at = document.count - walk.rest.count;
    switch (walk.fault) {
    case FAULT_NONE:
        return true;
    case FAULT_CUT:
        scene_error_set(error, "the NBT data is cut short in the tag at byte %zu", at);
        break;
    case FAULT_TYPE:
        scene_error_set(error, "the NBT data is damaged: unknown tag type at byte %zu", at - 1);
        break;
    case FAULT_LENGTH:
        scene_error_set(error, "the NBT data is damaged: impossible length before byte %zu", at);
        break;
    case FAULT_DEPTH:
        scene_error_set(error, "the NBT data is nested deeper than the limit of %d", NBT_MAX_DEPTH);
        break;
    }
    return false;
}

bool nbt_next(NbtTag *parent, NbtTag *child) {
    Walk walk = {.rest = parent->content};
    if (parent->content.count == 0 || !take_child(&walk, parent, child)) {
        return false;
    }
    take_descendants(&walk, child);
    parent->content = walk.rest;
    return true;
}

NbtTag nbt_find(NbtTag compound, const char *name) {
    NbtTag member;
    while (compound.type == NBT_COMPOUND && nbt_next(&compound, &member)) {
        if (bytes_equal(member.name, name)) {
            return member;
        }
    }
    return (NbtTag){.type = NBT_MISSING};
}

bool nbt_has(NbtTag compound, const char *name, NbtType type) {
    return nbt_find(compound, name).type == type;
}

bool nbt_require(NbtTag compound, const char *name, NbtType type, NbtTag *member,
                 SceneError *error) {
    *member = nbt_find(compound, name);
    if (member->type != type) {
        scene_error_set(error, "the tag \"%s\" should be %s, but is %s", name,
                        TYPES[type].description, TYPES[member->type].description);
        return false;
    }
    return true;
}

bool nbt_integer(NbtTag tag, int32_t *value) {
    if (tag.type < NBT_BYTE || tag.type > NBT_LONG) {
        return false;
    }
    const size_t bytes = TYPES[tag.type].bytes;
    const uint64_t sign = (uint64_t)1 << (8 * bytes - 1);
    const int64_t wide = (int64_t)((bytes_big_endian(tag.content.data, bytes) ^ sign) - sign);
    if (wide < INT32_MIN || wide > INT32_MAX) {
        return false;
    }
    *value = (int32_t)wide;
    return true;
}

int32_t nbt_integer_or(NbtTag tag, int32_t fallback) {
    int32_t value = 0;
    return nbt_integer(tag, &value) ? value : fallback;
}
