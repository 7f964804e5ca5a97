#include "base/hash_map.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

/* The key's entry, or the free one where it belongs. Probing is linear, and half are
 * always free. */
static TableEntry *entry_for(const Table *table, uint64_t key) {
    const uint32_t mask = table->capacity - 1;
    uint32_t at = (uint32_t)key & mask;
    while (table->entries[at].used && table->entries[at].key != key) {
        at = (at + 1) & mask;
    }
    return &table->entries[at];
}

static bool grow(Table *table, Host *host) {
    Table grown = {.capacity = table->capacity ? 2 * table->capacity : FIRST_CAPACITY,
                   .count = table->count};
    grown.entries = af_allocate(host, grown.capacity * sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].used) {
            *entry_for(&grown, table->entries[i].key) = table->entries[i];
        }
    }
    af_release(host, table->entries);
    *table = grown;
    return true;
}

void af_table_free(Table *table, Host *host) {
    af_release(host, table->entries);
    *table = (Table){0};
}

void af_table_clear(Table *table) {
    if (table->count > 0) {
        memset(table->entries, 0, table->capacity * sizeof *table->entries);
        table->count = 0;
    }
}

uint32_t af_table_find(const Table *table, uint64_t key) {
    if (table->count == 0) {
        return NO_INDEX;
    }
    const TableEntry *entry = entry_for(table, key);
    return entry->used ? entry->index : NO_INDEX;
}

bool af_table_put(Table *table, Host *host, uint64_t key, uint32_t index) {
    if (2 * (table->count + 1) > table->capacity && !grow(table, host)) {
        return false;
    }
    TableEntry *entry = entry_for(table, key);
    table->count += entry->used ? 0 : 1;
    *entry = (TableEntry){key, index, true};
    return true;
}

void af_table_move(Table *table, uint64_t key, uint32_t index) {
    entry_for(table, key)->index = index;
}

void af_table_remove(Table *table, uint64_t key) {
    if (af_table_find(table, key) == NO_INDEX) {
        return;
    }
    TableEntry *removed = entry_for(table, key);
    removed->used = false;
    table->count--;
    /* The entries after it may have probed past it, so each finds its place anew. */
    const uint32_t mask = table->capacity - 1;
    for (uint32_t at = ((uint32_t)(removed - table->entries) + 1) & mask; table->entries[at].used;
         at = (at + 1) & mask) {
        const TableEntry moved = table->entries[at];
        table->entries[at].used = false;
        *entry_for(table, moved.key) = moved;
    }
}
