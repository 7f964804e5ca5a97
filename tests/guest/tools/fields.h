/* Tables of a struct's fields, and bad values to put in each. */
#ifndef GUEST_FIELDS_H
#define GUEST_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum Storage { STORED_FLOAT, STORED_DOUBLE, STORED_BYTE, STORED_WORD } Storage;

typedef struct Field {
    const char *name; /* what the message must hold */
    size_t offset;
    Storage storage;
    double out_of_range;
} Field;

/* clang-format off */
#define STORAGE_OF(value) _Generic((value), \
    float: STORED_FLOAT, double: STORED_DOUBLE, uint8_t: STORED_BYTE, default: STORED_WORD)
#define FIELD_PART(type, member, part, out_of_range) \
    {#member, offsetof(type, member part), STORAGE_OF(((type *)0)->member part), out_of_range}
#define FIELD(type, member, out_of_range) FIELD_PART(type, member, , out_of_range)
/* clang-format on */

/* Puts the field's bad value number `which` into `item`: first the one out of range and then, in a
 * float, NaN and the infinities. False when there are no more. */
bool Field_spoil(const Field *field, void *item, size_t which);

#endif
