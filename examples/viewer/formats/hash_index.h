/* A list of pointers, each to its own allocation, that can also be searched by hash.
 *
 * Unlike stb_ds, it reports a failed allocation, and searching it writes nothing. */
#ifndef FORMATS_HASH_INDEX_H
#define FORMATS_HASH_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HASH_INDEX_END UINT32_MAX

typedef struct HashEntry {
    void *item;
    uint32_t hash;
    uint32_t next; /* the next entry in the same bucket */
} HashEntry;

/* All zeros is an empty index. */
typedef struct HashIndex {
    HashEntry *entries;
    uint32_t *buckets; /* the first entry of each */
    uint32_t count;
    uint32_t capacity; /* of both arrays; a power of two */
} HashIndex;

/* Frees the items too. */
void hash_index_release(HashIndex *index);

/* The first entry that may have this hash; follow `next` for the others. */
static inline uint32_t hash_index_first(const HashIndex *index, uint32_t hash) {
    return index->capacity == 0 ? HASH_INDEX_END : index->buckets[hash & (index->capacity - 1)];
}

/* Appends an entry and returns its item, `bytes` of zeros. NULL when out of memory. */
void *hash_index_add(HashIndex *index, uint32_t hash, size_t bytes);

/* Frees the entry's item. The last entry takes its place. */
void hash_index_remove(HashIndex *index, uint32_t entry);

#endif
