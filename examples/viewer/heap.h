/* Memory. Inputs are held to limits before they are stored, so running out ends the program. */
#ifndef VIEWER_HEAP_H
#define VIEWER_HEAP_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns what an allocator gave, unless that was NULL. */
void *heap_require(void *memory);

/* Release both with free. */
void *heap_zeros(size_t count, size_t item_bytes);
char *heap_copy_text(const char *text);

/* A growing array of one type, which its owner names. All zeros is an empty list. */
typedef struct List {
    void *items;
    size_t count, capacity;
} List;

/* Returns the new item, not yet set. Earlier items may have moved. */
void *list_append(List *list, size_t item_bytes);
/* The later items move up. */
void list_remove(List *list, size_t index, size_t item_bytes);
void list_release(List *list);

#define LIST_APPEND(list, Type) ((Type *)list_append(list, sizeof(Type)))
#define LIST_AT(list, Type, index) ((Type *)(list)->items + (index))

#endif
