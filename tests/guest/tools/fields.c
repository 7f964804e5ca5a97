#include "guest/tools/fields.h"

#include "support/expect.h"

#include <string.h>

bool Field_spoil(const Field *field, void *item, size_t which) {
    const double values[] = {field->out_of_range, NAN, INFINITY, -INFINITY};
    const bool is_real = field->storage == STORED_FLOAT || field->storage == STORED_DOUBLE;
    if (which >= (is_real ? COUNT_OF(values) : 1)) {
        return false;
    }
    uint8_t *place = (uint8_t *)item + field->offset;
    switch (field->storage) {
    case STORED_FLOAT:
        memcpy(place, &(float){(float)values[which]}, sizeof(float));
        break;
    case STORED_DOUBLE:
        memcpy(place, &values[which], sizeof(double));
        break;
    case STORED_BYTE:
        *place = (uint8_t)field->out_of_range;
        break;
    case STORED_WORD:
        memcpy(place, &(int32_t){(int32_t)field->out_of_range}, sizeof(int32_t));
        break;
    }
    return true;
}
