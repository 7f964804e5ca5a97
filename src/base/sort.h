/* Shellsort. It stands in for qsort, which may allocate behind the back of the game's allocator. */
#ifndef AF_BASE_SORT_H
#define AF_BASE_SORT_H

#include "base/host.h"

#include <string.h>

typedef bool (*ComesBefore)(const void *a, const void *b);

/* `held` is room for one item. */
static inline void af_sort_bytes(char *items, size_t count, size_t bytes, void *held,
                                 ComesBefore comes_before) {
    static const size_t gaps[] = {701, 301, 132, 57, 23, 10, 4, 1};
    for (const size_t *gap = gaps; gap < gaps + AF_COUNT_OF(gaps); gap++) {
        for (size_t i = *gap; i < count; i++) {
            size_t place = i;
            memcpy(held, items + i * bytes, bytes);
            for (; place >= *gap && comes_before(held, items + (place - *gap) * bytes);
                 place -= *gap) {
                memcpy(items + place * bytes, items + (place - *gap) * bytes, bytes);
            }
            memcpy(items + place * bytes, held, bytes);
        }
    }
}

#define AF_SORT(Item, items, count, comes_before)                                                  \
    af_sort_bytes((char *)(items), (count), sizeof(Item), (Item[1]){0}, (comes_before))

#endif
