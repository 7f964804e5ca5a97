#include "formats/hash_index.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

static uint32_t *bucket_of(HashIndex *index, uint32_t entry) {
    return &index->buckets[index->entries[entry].hash & (index->capacity - 1)];
}

static void link_entry(HashIndex *index, uint32_t entry) {
    uint32_t *bucket = bucket_of(index, entry);
    index->entries[entry].next = *bucket;
    *bucket = entry;
}

static void unlink_entry(HashIndex *index, uint32_t entry) {
    uint32_t *link = bucket_of(index, entry);
    while (*link != entry) {
        link = &index->entries[*link].next;
    }
    *link = index->entries[entry].next;
}

static bool grow(HashIndex *index) {
    const uint32_t capacity = index->capacity == 0 ? FIRST_CAPACITY : 2 * index->capacity;
    HashEntry *entries = realloc(index->entries, capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    index->entries = entries;
    uint32_t *buckets = realloc(index->buckets, capacity * sizeof *buckets);
    if (buckets == NULL) {
        return false;
    }
    index->buckets = buckets;
    index->capacity = capacity;
    for (uint32_t i = 0; i < capacity; i++) {
        buckets[i] = HASH_INDEX_END;
    }
    for (uint32_t i = 0; i < index->count; i++) {
        link_entry(index, i);
    }
    return true;
}

void hash_index_release(HashIndex *index) {
    for (uint32_t i = 0; i < index->count; i++) {
        free(index->entries[i].item);
    }
    free(index->entries);
    free(index->buckets);
    *index = (HashIndex){0};
}

void *hash_index_add(HashIndex *index, uint32_t hash, size_t bytes) {
    if (index->count == index->capacity && !grow(index)) {
        return NULL;
    }
    void *item = calloc(1, bytes);
    if (item != NULL) {
        index->entries[index->count] = (HashEntry){.item = item, .hash = hash};
        link_entry(index, index->count++);
    }
    return item;
}

void hash_index_remove(HashIndex *index, uint32_t entry) {
    const uint32_t last = --index->count;
    unlink_entry(index, entry);
    free(index->entries[entry].item);
    if (entry != last) {
        unlink_entry(index, last);
        index->entries[entry] = index->entries[last];
        link_entry(index, entry);
    }
}
