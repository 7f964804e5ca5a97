#include "world_light/face_store.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TILES = (1 << FACE_LINK_BITS) / FACE_TILE_SLOTS,
    TILES_PER_POOL_ROW = POOL_ROW_WORDS / (FACE_TILE_SLOTS * RECORD_WORDS),
    EDGES = 4,
    LINKED_DEPTHS = 2 /* sixteenths that two surfaces may differ by, as a carpet and its floor do */
};

bool af_index_list_add(IndexList *list, Host *host, uint32_t index) {
    if (!AF_RESERVE(host, list->items, list->count + 1)) {
        return false;
    }
    list->items[list->count++] = index;
    return true;
}

void af_face_store_free(FaceStore *store, Host *host) {
    af_release(host, store->free_tiles.items);
    af_release(host, store->spent_tiles.items);
    af_release(host, store->fresh_slots.items);
    af_release(host, store->old_index);
}

static uint32_t address_of(const FaceStore *store, uint32_t slot) {
    return af_pool_tail_address(&store->pools->records) + slot * RECORD_WORDS;
}

static const uint32_t *record_of(const FaceStore *store, uint32_t slot) {
    return af_pool_words(&store->pools->records, address_of(store, slot));
}

static uint32_t *edit_record(FaceStore *store, uint32_t slot) {
    return af_pool_edit(&store->pools->records, address_of(store, slot), RECORD_WORDS);
}

static uint32_t field_of(const uint32_t *record, size_t field) {
    return record[field] >> FACE_LINK_BITS;
}

static bool grow(FaceStore *store) {
    const uint32_t rows = store->tile_room / FACE_TILES_ACROSS;
    const uint32_t room =
        (uint32_t)af_min((int32_t)(rows + rows / 16 + 1) * FACE_TILES_ACROSS, MOST_TILES);
    if (room == store->tile_room ||
        !af_pool_grow_tail(&store->pools->records, room / TILES_PER_POOL_ROW)) {
        return false;
    }
    store->tile_room = room;
    return true;
}

/* The first tile holds slot 0, and is never given out. */
static bool add_tile(FaceStore *store, SectionFaces *faces) {
    IndexList *free_tiles = &store->free_tiles;
    const bool reuses = free_tiles->count > 0;
    const uint32_t tile = reuses ? free_tiles->items[free_tiles->count - 1]
                                 : store->tile_end + (store->tile_end == 0);
    if ((tile >= store->tile_room && !grow(store)) ||
        !af_index_list_add(&faces->tiles, store->pools->words.host, tile)) {
        return false;
    }
    free_tiles->count -= reuses;
    store->tile_end = reuses ? store->tile_end : tile + 1;
    store->tiles_in_use++;
    return true;
}

uint32_t af_face_store_tiles_needed(const SectionFaces *faces, uint32_t count) {
    const uint32_t tiles = (count + FACE_TILE_SLOTS - 1) / FACE_TILE_SLOTS;
    return tiles > faces->tiles.count ? tiles - faces->tiles.count : 0;
}

static void free_slot(FaceStore *store, uint32_t slot) {
    uint32_t *record = edit_record(store, slot);
    for (uint32_t edge = 0; edge < EDGES; edge++) {
        const uint32_t other = record[edge] & FACE_LINK_MASK;
        if (other != 0) {
            edit_record(store, other)[edge ^ 1U] &= ~FACE_LINK_MASK;
        }
        record[edge] = 0;
    }
}

/* `column` counts the words of the index. Returns 0 if there is no such face. */
static uint32_t slot_in(const uint32_t *index, int32_t column, int32_t y) {
    const uint32_t word = index[column];
    const int32_t rank = (int32_t)(word >> 16U) + af_bit_count(word & ((1U << y) - 1));
    return word >> y & 1U ? index[FACE_INDEX_WORDS + rank] & FACE_LINK_MASK : 0;
}

static const FaceDesc *desc_at(const FaceSearch *found, int32_t column, int32_t y) {
    return &found->faces[column / SECTION_ROWS][y * SECTION_ROWS + column % SECTION_ROWS];
}

/* A face whose surface has moved, as when a door opens, starts afresh. */
static bool is_unchanged(const uint32_t *record, const FaceDesc *desc) {
    const uint32_t of_surface = ((1U << FACE_COLOR_SHIFT) - 1) & ~FACE_IS_COVERED;
    return field_of(record, FACE_RECT) == desc->rect &&
           ((field_of(record, FACE_TRAITS) ^ desc->traits) & of_surface) == 0;
}

/* Frees the slots of faces that have gone or changed. */
static void free_lost_faces(FaceStore *store, const FaceSearch *found) {
    uint32_t *slots = store->old_index + FACE_INDEX_WORDS;
    for (int32_t column = 0; column < FACE_INDEX_WORDS; column++) {
        for (uint32_t left = (uint16_t)store->old_index[column]; left != 0; left &= left - 1) {
            const int32_t y = af_lowest_bit(left);
            const uint32_t slot = *slots & FACE_LINK_MASK;
            if (!(found->columns[column] >> y & 1U) ||
                !is_unchanged(record_of(store, slot), desc_at(found, column, y))) {
                free_slot(store, slot);
                *slots = 0;
            }
            slots++;
        }
    }
}

/* `cursor` counts the section's slots that have been looked at. There are enough. */
static uint32_t next_free_slot(const FaceStore *store, const SectionFaces *faces,
                               uint32_t *cursor) {
    for (;; ++*cursor) {
        const uint32_t slot = faces->tiles.items[*cursor / FACE_TILE_SLOTS] * FACE_TILE_SLOTS +
                              *cursor % FACE_TILE_SLOTS;
        if (field_of(record_of(store, slot), FACE_TRAITS) == 0) {
            return slot;
        }
    }
}

static void describe(FaceStore *store, uint32_t slot, int32_t block, const FaceDesc *desc) {
    const uint32_t fields[RECORD_WORDS] = {[FACE_BLOCK] = (uint32_t)block,
                                           [FACE_RECT] = desc->rect,
                                           [FACE_TRAITS] = desc->traits,
                                           [FACE_COLOR] = desc->color};
    uint32_t *record = edit_record(store, slot);
    for (size_t i = 0; i < RECORD_WORDS; i++) {
        record[i] = (record[i] & FACE_LINK_MASK) | fields[i] << FACE_LINK_BITS;
    }
}

static void write_index(FaceStore *store, SectionFaces *faces, const FaceSearch *found) {
    uint32_t *index =
        af_pool_edit(&store->pools->words, faces->index.address, FACE_INDEX_WORDS + found->count);
    uint32_t cursor = 0;
    for (int32_t column = 0; column < FACE_INDEX_WORDS; column++) {
        index[column] = found->columns[column] | faces->count << 16U;
        for (uint32_t left = found->columns[column]; left != 0; left &= left - 1) {
            const int32_t y = af_lowest_bit(left);
            const FaceDesc *desc = desc_at(found, column, y);
            uint32_t slot = slot_in(store->old_index, column, y);
            if (slot == 0) {
                slot = next_free_slot(store, faces, &cursor);
                store->fresh_slots.items[store->fresh_slots.count++] = slot;
            }
            describe(store, slot, y * SECTION_ROWS + column % SECTION_ROWS, desc);
            index[FACE_INDEX_WORDS + faces->count++] =
                slot | (desc->is_on_cube ? SLOT_IS_ON_CUBE : 0);
            faces->covered_count += (desc->traits & FACE_IS_COVERED) != 0;
        }
    }
}

static int32_t rect_field(const uint32_t *record, uint32_t edge) {
    return (int32_t)(field_of(record, FACE_RECT) >> (3 * edge) & (PATCH_STEPS - 1U));
}

static int32_t depth_of(const uint32_t *record) {
    return (int32_t)(field_of(record, FACE_TRAITS) >> FACE_DEPTH_SHIFT & (PATCH_DEPTH_STEPS - 1U));
}

/* Whether two faces are one surface. The second follows the first along u (0) or v (1). */
static bool are_joined(const uint32_t *low, const uint32_t *high, uint32_t axis) {
    const uint32_t across = 2 * (1 - axis);
    return rect_field(low, 2 * axis + 1) == PATCH_STEPS - 1 && rect_field(high, 2 * axis) == 0 &&
           rect_field(low, across) <= rect_field(high, across + 1) &&
           rect_field(high, across) <= rect_field(low, across + 1) &&
           abs(depth_of(low) - depth_of(high)) <= LINKED_DEPTHS &&
           !((field_of(low, FACE_TRAITS) ^ field_of(high, FACE_TRAITS)) & FACE_IS_TINTED);
}

static void link_face(FaceStore *store, uint32_t slot, const SectionFaces *faces,
                      const SectionFaces *const beside[AF_FACE_COUNT]) {
    uint32_t *record = edit_record(store, slot);
    const uint32_t direction = (field_of(record, FACE_TRAITS) & FACE_DIRECTION_MASK) - 1;
    const AfCoord block = af_block_at_index((int32_t)field_of(record, FACE_BLOCK));
    for (uint32_t edge = 0; edge < EDGES; edge++) {
        const AfFace toward = (AfFace)(((direction & ~1U) + 2 + edge) % AF_FACE_COUNT);
        const AfCoord next = af_coord_add(block, af_face_step(toward));
        const SectionFaces *holder =
            ((next.x | next.y | next.z) & ~SECTION_MASK) != 0 ? beside[toward] : faces;
        if ((record[edge] & FACE_LINK_MASK) != 0 || !holder || holder->count == 0) {
            continue;
        }
        const int32_t at = af_index_in_section(next);
        const uint32_t other =
            slot_in(af_pool_words(&store->pools->words, holder->index.address),
                    (int32_t)direction * SECTION_ROWS + at % SECTION_ROWS, at / SECTION_ROWS);
        const uint32_t *others = record_of(store, other);
        if (other != 0 && (edge % 2 == 1 ? are_joined(record, others, edge / 2)
                                         : are_joined(others, record, edge / 2))) {
            record[edge] |= other;
            edit_record(store, other)[edge ^ 1U] |= slot;
        }
    }
}

/* Keeps a copy of the old index, since its span may move. */
static bool make_room(FaceStore *store, SectionFaces *faces, uint32_t count) {
    BufferPool *words = &store->pools->words;
    const size_t old_words = FACE_INDEX_WORDS + faces->count;
    if (!AF_RESERVE(words->host, store->old_index, old_words) ||
        !AF_RESERVE(words->host, store->fresh_slots.items, count)) {
        return false;
    }
    if (faces->count > 0) {
        memcpy(store->old_index, af_pool_words(words, faces->index.address),
               old_words * sizeof(uint32_t));
    } else {
        memset(store->old_index, 0, old_words * sizeof(uint32_t));
    }
    while (af_face_store_tiles_needed(faces, count) > 0) {
        if (!add_tile(store, faces)) {
            return false;
        }
    }
    return af_pool_fit(words, &faces->index, FACE_INDEX_WORDS + count);
}

bool af_face_store_update(FaceStore *store, SectionFaces *faces, const FaceSearch *found,
                          const SectionFaces *const beside[AF_FACE_COUNT]) {
    store->fresh_slots.count = 0;
    if (found->count == 0 || !make_room(store, faces, found->count)) {
        af_face_store_release(store, faces);
        return found->count == 0;
    }
    store->face_count += found->count - faces->count;
    faces->count = 0;
    faces->covered_count = 0;
    free_lost_faces(store, found);
    write_index(store, faces, found);
    for (uint32_t i = 0; i < store->fresh_slots.count; i++) {
        link_face(store, store->fresh_slots.items[i], faces, beside);
    }
    return true;
}

void af_face_store_release(FaceStore *store, SectionFaces *faces) {
    Host *host = store->pools->words.host;
    for (uint32_t i = 0; i < faces->tiles.count; i++) {
        const uint32_t tile = faces->tiles.items[i];
        for (uint32_t slot = 0; slot < FACE_TILE_SLOTS; slot++) {
            free_slot(store, tile * FACE_TILE_SLOTS + slot);
        }
        (void)af_index_list_add(&store->spent_tiles, host, tile);
    }
    store->tiles_in_use -= faces->tiles.count;
    store->face_count -= faces->count;
    af_pool_release(&store->pools->words, &faces->index);
    af_release(host, faces->tiles.items);
    *faces = (SectionFaces){0};
}

/* They are taken from the end, so this hands a section's tiles out in their old order. */
void af_face_store_reuse_spent(FaceStore *store) {
    for (IndexList *spent = &store->spent_tiles; spent->count > 0; spent->count--) {
        (void)af_index_list_add(&store->free_tiles, store->pools->words.host,
                                spent->items[spent->count - 1]);
    }
}

void af_face_store_restart(FaceStore *store) {
    af_pool_drop_tail(&store->pools->records);
    store->tile_room = 0;
    store->tile_end = 0;
    store->free_tiles.count = 0;
    store->spent_tiles.count = 0;
}
