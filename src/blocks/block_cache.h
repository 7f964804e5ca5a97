/* The one copy of the game's blocks. Look-ups here never read from the game: to have a section
 * read, ask for it as read_scheduler.h says. */
#ifndef AF_BLOCKS_BLOCK_CACHE_H
#define AF_BLOCKS_BLOCK_CACHE_H

#include "base/clock.h"
#include "base/section_map.h"
#include "blocks/section.h"

#define NO_SECTION INT32_MIN /* in place of a section's y, and lower than any */

/* The empty sky over a column of sections. No Section is kept for it, so it costs the same in a
 * world of any height. Every height is a section's y, or NO_SECTION. */
typedef struct BlockColumn {
    SectionKey key; /* with y = 0 */
    ReadTicket ticket;
    bool is_known;
    int32_t top; /* the highest section that holds anything but air */
    int32_t highest_loaded;

    int32_t stale_from;   /* a scan down from here is due */
    int32_t next;         /* that the scan which is under way reads next */
    int32_t found_loaded; /* the highest loaded one that this scan knows of */
    bool has_restarted;
    uint32_t scanned_frame, probed_frame, stepped_frame;
} BlockColumn;

enum { RECENT_SECTIONS = 16 * 16 * 16, DIRTY_COLUMNS_SIDE = 32 };

typedef struct BlockCache {
    Host *host;
    const BlockTypes *types;
    const Clock *clock;
    AfBlockSource source;
    uint32_t capacity;

    Section **sections; /* by their slots */
    uint32_t section_count;
    uint32_t *free_indices;
    uint32_t free_count;
    uint32_t eviction_cursor;
    HashMap index_by_coord;
    Section *recent[RECENT_SECTIONS]; /* by the low bits of their place; most look-ups end here */
    SectionMap columns;
    int32_t usual_top; /* of the last column that had any */

    /* The newest version, and the one at which each region last changed. Regions are told apart by
     * the low bits of their place alone. */
    uint32_t version;
    uint32_t dirty_sections[RECENT_SECTIONS];
    uint32_t dirty_columns[DIRTY_COLUMNS_SIDE * DIRTY_COLUMNS_SIDE];

    bool was_read[BLOCK_IDS];    /* whether the game has ever given a block of each id */
    uint32_t seen_types_version; /* when they were last followed */
    uint32_t types_version;      /* when one of those that were read last changed */

    ReadQueue queue;
    uint32_t reads;  /* calls of the source's `fill`, in this frame */
    bool is_reading; /* one of the source's callbacks is running */
} BlockCache;

void af_block_cache_init(BlockCache *cache, Host *host, const BlockTypes *types, const Clock *clock,
                         const AfBlockSource *source, uint32_t capacity);
void af_block_cache_free(BlockCache *cache);

/* Renews the budget and forgets what is unused. Section pointers last until the next call. */
void af_block_cache_begin_frame(BlockCache *cache, uint32_t budget);

/* NULL if the section has never been read. It may be stale. */
const Section *af_block_cache_find(const BlockCache *cache, AfCoord at);

/* Whether any of these sections may have changed, or been reported, since the cache had this
 * `version`. The second asks the same of their whole columns. */
bool af_block_cache_changed_since(const BlockCache *cache, Bounds sections, uint32_t version);
bool af_block_cache_columns_changed_since(const BlockCache *cache, Bounds sections,
                                          uint32_t version);

/* Bytes of baked light for each block: 1 for levels, 3 for colours, 4 with their sky, and 0 if the
 * source has none. */
size_t af_block_cache_light_channels(const BlockCache *cache);
/* NULL if the section has none to give. */
const uint8_t *af_block_cache_light(BlockCache *cache, const Section *section);

void af_block_cache_invalidate(BlockCache *cache, Bounds blocks);
/* Invalidates everything if the type of a block that was read has changed since the last call. A
 * game that defines each type when it first needs it so loses no work. */
void af_block_cache_follow_types(BlockCache *cache);

/* ---- For the scheduler and the column scan --------------------------------------------------- */

/* The section's record, even if it is unread; NULL if there is none. */
Section *af_block_cache_record(const BlockCache *cache, AfCoord at);
/* These two add a record if need be, and keep it from being forgotten. NULL for want of memory. */
Section *af_block_cache_use(BlockCache *cache, AfCoord at);
BlockColumn *af_block_cache_use_column(BlockCache *cache, AfCoord at);

/* Calls the game, and charges the budget. `ids` must be zeroed. Returns whether it is loaded. */
bool af_block_cache_fill(BlockCache *cache, AfCoord at, AfBlockId ids[AF_SECTION_BLOCKS]);
/* Takes what the game has answered: the ids, or NULL if it has not loaded the section. */
void af_block_cache_store(BlockCache *cache, Section *section, const AfBlockId *ids);
void af_block_cache_mark_dirty(BlockCache *cache, AfCoord at);

bool af_block_cache_is_outside(const BlockCache *cache, AfCoord at);

static inline int32_t af_world_top(const BlockCache *cache) {
    return cache->source.max_y >> SECTION_SHIFT;
}

static inline int32_t af_world_bottom(const BlockCache *cache) {
    return cache->source.min_y >> SECTION_SHIFT;
}

#endif
