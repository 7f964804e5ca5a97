/* The library's one copy of the game's blocks. It reads them by the section, under a budget. */
#ifndef AF_BLOCKS_BLOCK_CACHE_H
#define AF_BLOCKS_BLOCK_CACHE_H

#include "base/clock.h"
#include "base/hash_map.h"
#include "blocks/block_types.h"

typedef enum SectionStatus { SECTION_UNREAD, SECTION_NOT_LOADED, SECTION_LOADED } SectionStatus;

/* Versions come from one counter, so that none is ever seen twice, even in a slot that
 * is reused. */
typedef struct Section {
    AfCoord at;
    uint32_t section_slot; /* small and stable: other modules keep arrays by it */
    SectionStatus status;
    bool stale; /* the game has reported a change */

    uint32_t version;        /* of its blocks */
    uint32_t border_version; /* of those, and of the blocks that touch them */
    uint32_t light_version;  /* of those, and of the baked light in them all */
    uint32_t types_version;
    uint32_t first_frame, read_frame, used_frame;

    uint16_t traits; /* of all its blocks together */
    /* A bit for each x, in row y * 16 + z. A section that is not loaded is all opaque. */
    uint16_t opaque[SECTION_ROWS], shaped[SECTION_ROWS], closing[SECTION_ROWS];
    uint16_t (*walls)[AF_FACE_COUNT]; /* the same for each side, by row; NULL if none has a wall */
    AfBlockId *ids;                   /* NULL when all are `only_id` */
    AfBlockId only_id;
    uint8_t *light; /* as the source fills it; NULL until someone asks */
} Section;

typedef enum ReadPriority {
    READ_NEVER,
    READ_AHEAD,  /* while three quarters of the frame's budget are left */
    READ_SPARE,  /* while half is left */
    READ_NEEDED, /* while any is left */
    READ_AT_ONCE /* whatever the budget: a query is waiting for the answer */
} ReadPriority;

enum { RECENT_SECTIONS = 16 * 16 * 16 };

typedef struct BlockCache {
    Host *host;
    const BlockTypes *types;
    const Clock *clock;
    AfBlockSource source;
    uint32_t capacity;

    Section **sections; /* a free one is SECTION_UNREAD */
    uint32_t section_count;
    uint32_t *free_indices;
    uint32_t free_count;
    uint32_t eviction_cursor;
    HashMap index_by_coord;
    Section
        *recent[RECENT_SECTIONS]; /* by the low bits of their position; most look-ups end here */

    /* Changes whenever any block may have changed, so a caller that has seen this value need not
     * look again. */
    uint32_t revision;
    uint32_t budget, reads;
    bool is_reading; /* one of the source's callbacks is running */
} BlockCache;

void af_block_cache_init(BlockCache *cache, Host *host, const BlockTypes *types, const Clock *clock,
                         const AfBlockSource *source, uint32_t capacity);
void af_block_cache_free(BlockCache *cache);

/* Renews the budget and forgets unused sections. Section pointers last until the next call. */
void af_block_cache_begin_frame(BlockCache *cache, uint32_t budget);

/* Returns NULL if the section has never been read and cannot be read now. If the budget has run
 * out, the section may be stale. */
const Section *af_block_cache_section(BlockCache *cache, AfCoord at, ReadPriority priority);

/* Reads the sections that need it. Returns a hash that changes whenever the blocks in any of
 * them do. */
uint64_t af_block_cache_read_all(BlockCache *cache, Bounds sections, ReadPriority priority,
                                 bool *all_known);

/* Bytes of baked light for each block: 1 for levels, 3 for colours, 0 if the source has none. */
size_t af_block_cache_light_channels(const BlockCache *cache);
/* NULL if the section has none to give. */
const uint8_t *af_block_cache_light(BlockCache *cache, const Section *section);

void af_block_cache_invalidate(BlockCache *cache, Bounds blocks);

static inline AfBlockId af_section_id(const Section *section, int32_t index) {
    return section->ids ? section->ids[index] : section->only_id;
}

static inline bool af_rows_hold(const uint16_t rows[SECTION_ROWS], int32_t index) {
    return (rows[index >> SECTION_SHIFT] >> (index & SECTION_MASK) & 1) != 0;
}

#endif
