/* A map from sections to items, which evicts an item once it has not been used for a while. */
#ifndef AF_BASE_SECTION_MAP_H
#define AF_BASE_SECTION_MAP_H

#include "base/grid.h"
#include "base/hash_map.h"

/* Every item starts with this. */
typedef struct SectionKey {
    AfCoord at;
    uint32_t used_frame;
} SectionKey;

typedef struct SectionMap {
    size_t item_bytes;
    uint8_t *items;
    uint32_t count;
    uint32_t cursor;
    HashMap index_by_coord;
} SectionMap;

void af_section_map_free(SectionMap *map, Host *host);

/* Pointers to items last only until the next item is added or evicted. */
void *af_section_map_find(const SectionMap *map, AfCoord at);
/* Adds a zeroed item if there is none. NULL if memory runs out. */
void *af_section_map_use(SectionMap *map, Host *host, AfCoord at, uint32_t frame);

/* Checks a few more items. If one has been unused for `keep_frames`, it is evicted and copied to
 * `item`. */
bool af_section_map_take_unused(SectionMap *map, uint32_t frame, uint32_t keep_frames, void *item);

#endif
