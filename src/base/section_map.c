#include "base/section_map.h"

#include <string.h>

enum { ITEMS_TRIED = 16 };

static Placed *item_at(const PlaceMap *map, uint32_t index) {
    return (Placed *)(void *)(map->items + index * map->item_bytes);
}

void af_place_map_free(PlaceMap *map, Host *host) {
    af_release(host, map->items);
    af_table_free(&map->index_by_place, host);
}

void *af_place_map_find(const PlaceMap *map, AfCoord at) {
    const uint32_t index = af_table_find(&map->index_by_place, af_coord_hash(at));
    return index == NO_INDEX ? NULL : item_at(map, index);
}

void *af_place_map_use(PlaceMap *map, Host *host, AfCoord at, uint32_t frame) {
    Placed *item = af_place_map_find(map, at);
    if (!item) {
        if (!AF_RESERVE(host, map->items, (map->count + 1) * map->item_bytes) ||
            !af_table_put(&map->index_by_place, host, af_coord_hash(at), map->count)) {
            return NULL;
        }
        item = memset(item_at(map, map->count++), 0, map->item_bytes);
    }
    *item = (Placed){at, frame};
    return item;
}

bool af_place_map_take_unused(PlaceMap *map, uint32_t frame, uint32_t keep_frames, void *item) {
    for (uint32_t tried = 0; tried < ITEMS_TRIED && tried < map->count; tried++) {
        map->cursor = (map->cursor + 1) % map->count;
        Placed *found = item_at(map, map->cursor);
        if (frame - found->used_frame > keep_frames) {
            memcpy(item, found, map->item_bytes);
            const Placed *last = item_at(map, --map->count);
            af_table_move(&map->index_by_place, af_coord_hash(last->at), map->cursor);
            af_table_remove(&map->index_by_place, af_coord_hash(found->at));
            memmove(found, last, map->item_bytes);
            return true;
        }
    }
    return false;
}
