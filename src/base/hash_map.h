/* A map from well-mixed 64-bit keys to indices, in the host's memory. */
#ifndef AF_BASE_HASH_MAP_H
#define AF_BASE_HASH_MAP_H

#include "base/host.h"

#define NO_INDEX UINT32_MAX

typedef struct HashMapEntry {
    uint64_t key;
    uint32_t index;
    bool used;
} HashMapEntry;

typedef struct HashMap {
    HashMapEntry *entries;
    uint32_t capacity; /* 0 or a power of two */
    uint32_t count;
} HashMap;

void af_hash_map_free(HashMap *map, Host *host);
void af_hash_map_clear(HashMap *map);
uint32_t af_hash_map_find(const HashMap *map, uint64_t key);
/* Adds the key, or gives it a new index. */
bool af_hash_map_put(HashMap *map, Host *host, uint64_t key, uint32_t index);
/* Gives a key that is there a new index. */
void af_hash_map_move(HashMap *map, uint64_t key, uint32_t index);
void af_hash_map_remove(HashMap *map, uint64_t key);

#endif
