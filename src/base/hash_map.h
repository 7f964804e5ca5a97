/* A map from well-mixed 64-bit keys to indices, in the host's memory. */
#ifndef AF_BASE_HASH_MAP_H
#define AF_BASE_HASH_MAP_H

#include "base/host.h"

#define NO_INDEX UINT32_MAX

typedef struct TableEntry {
    uint64_t key;
    uint32_t index;
    bool used;
} TableEntry;

typedef struct Table {
    TableEntry *entries;
    uint32_t capacity; /* 0 or a power of two */
    uint32_t count;
} Table;

void af_table_free(Table *table, Host *host);
void af_table_clear(Table *table);
uint32_t af_table_find(const Table *table, uint64_t key);
/* Adds the key, or gives it a new index. */
bool af_table_put(Table *table, Host *host, uint64_t key, uint32_t index);
/* Gives a key that is there a new index. */
void af_table_move(Table *table, uint64_t key, uint32_t index);
void af_table_remove(Table *table, uint64_t key);

#endif
