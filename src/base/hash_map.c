#include "base/hash_map.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

/* Returns the key's entry, or the free one where it belongs. Probing is linear, and half of the
 * entries are always free. */
static HashMapEntry *entry_for(const HashMap *map, uint64_t key) {
    const uint32_t mask = map->capacity - 1;
    uint32_t at = (uint32_t)key & mask;
    while (map->entries[at].used && map->entries[at].key != key) {
        at = (at + 1) & mask;
    }
    return &map->entries[at];
}

static bool grow(HashMap *map, Host *host) {
    HashMap grown = {.capacity = map->capacity ? 2 * map->capacity : FIRST_CAPACITY,
                     .count = map->count};
    grown.entries = af_allocate(host, grown.capacity * sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (uint32_t i = 0; i < map->capacity; i++) {
        if (map->entries[i].used) {
            *entry_for(&grown, map->entries[i].key) = map->entries[i];
        }
    }
    af_release(host, map->entries);
    *map = grown;
    return true;
}

void af_hash_map_free(HashMap *map, Host *host) {
    af_release(host, map->entries);
    *map = (HashMap){0};
}

void af_hash_map_clear(HashMap *map) {
    if (map->count > 0) {
        memset(map->entries, 0, map->capacity * sizeof *map->entries);
        map->count = 0;
    }
}

uint32_t af_hash_map_find(const HashMap *map, uint64_t key) {
    if (map->count == 0) {
        return NO_INDEX;
    }
    const HashMapEntry *entry = entry_for(map, key);
    return entry->used ? entry->index : NO_INDEX;
}

bool af_hash_map_put(HashMap *map, Host *host, uint64_t key, uint32_t index) {
    if (2 * (map->count + 1) > map->capacity && !grow(map, host)) {
        return false;
    }
    HashMapEntry *entry = entry_for(map, key);
    map->count += entry->used ? 0 : 1;
    *entry = (HashMapEntry){key, index, true};
    return true;
}

void af_hash_map_move(HashMap *map, uint64_t key, uint32_t index) {
    entry_for(map, key)->index = index;
}

void af_hash_map_remove(HashMap *map, uint64_t key) {
    if (af_hash_map_find(map, key) == NO_INDEX) {
        return;
    }
    HashMapEntry *removed = entry_for(map, key);
    removed->used = false;
    map->count--;
    /* The entries after it may have probed past it, so each of them is inserted again. */
    const uint32_t mask = map->capacity - 1;
    for (uint32_t at = ((uint32_t)(removed - map->entries) + 1) & mask; map->entries[at].used;
         at = (at + 1) & mask) {
        const HashMapEntry moved = map->entries[at];
        map->entries[at].used = false;
        *entry_for(map, moved.key) = moved;
    }
}
