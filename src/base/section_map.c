#include "base/section_map.h"

#include <string.h>

/* One call looks at this many items, and at this part of them more, so that a large map is gone
 * through as soon as a small one. */
enum { ITEMS_TRIED = 16, PARTS = 16 };

static SectionKey *item_at(const SectionMap *map, uint32_t index) {
    return (SectionKey *)(void *)(map->items + index * map->item_bytes);
}

void af_section_map_free(SectionMap *map, Host *host) {
    af_release(host, map->items);
    af_hash_map_free(&map->index_by_coord, host);
}

void *af_section_map_find(const SectionMap *map, AfCoord at) {
    const uint32_t index = af_hash_map_find(&map->index_by_coord, af_coord_hash(at));
    return index == NO_INDEX ? NULL : item_at(map, index);
}

void *af_section_map_use(SectionMap *map, Host *host, AfCoord at, uint32_t frame) {
    SectionKey *item = af_section_map_find(map, at);
    if (!item) {
        if (!AF_RESERVE(host, map->items, (map->count + 1) * map->item_bytes) ||
            !af_hash_map_put(&map->index_by_coord, host, af_coord_hash(at), map->count)) {
            return NULL;
        }
        item = memset(item_at(map, map->count++), 0, map->item_bytes);
    }
    *item = (SectionKey){at, frame};
    return item;
}

bool af_section_map_take_unused(SectionMap *map, uint32_t frame, uint32_t keep_frames, void *item) {
    const uint32_t most = ITEMS_TRIED + map->count / PARTS;
    for (uint32_t tried = 0; tried < most && tried < map->count; tried++) {
        map->cursor = (map->cursor + 1) % map->count;
        SectionKey *found = item_at(map, map->cursor);
        if (frame - found->used_frame > keep_frames) {
            memcpy(item, found, map->item_bytes);
            const SectionKey *last = item_at(map, --map->count);
            af_hash_map_move(&map->index_by_coord, af_coord_hash(last->at), map->cursor);
            af_hash_map_remove(&map->index_by_coord, af_coord_hash(found->at));
            memmove(found, last, map->item_bytes);
            return true;
        }
    }
    return false;
}
