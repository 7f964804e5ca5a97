#include "heap.h"

#include "problem.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

void *heap_require(void *memory) {
    if (!memory) {
        problem_print("out of memory");
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *heap_zeros(size_t count, size_t item_bytes) {
    return heap_require(calloc(count > 0 ? count : 1, item_bytes));
}

char *heap_copy_text(const char *text) {
    const size_t bytes = strlen(text) + 1;
    return memcpy(heap_zeros(bytes, 1), text, bytes);
}

void *list_append(List *list, size_t item_bytes) {
    if (list->count == list->capacity) {
        list->capacity = list->capacity > 0 ? 2 * list->capacity : FIRST_CAPACITY;
        list->items = heap_require(realloc(list->items, list->capacity * item_bytes));
    }
    return (char *)list->items + item_bytes * list->count++;
}

void list_remove(List *list, size_t index, size_t item_bytes) {
    char *item = (char *)list->items + index * item_bytes;
    list->count--;
    memmove(item, item + item_bytes, (list->count - index) * item_bytes);
}

void list_release(List *list) {
    free(list->items);
    *list = (List){0};
}
