/* A height map of where the open sky begins, for each column of blocks. */
#ifndef AF_SKYLINE_SKYLINE_H
#define AF_SKYLINE_SKYLINE_H

#include "blocks/read_scheduler.h"

/* Once it is known it stays so: after a change, the old heights hold until the new ones are read.
 */
typedef struct SkylineColumn {
    SectionKey key; /* in sections, with y = 0 */
    bool is_known;
    bool is_current;        /* nothing that it waits for was unread when it was last checked */
    bool is_loaded;         /* the game has loaded any of it */
    int32_t top_section;    /* the highest that holds anything, or NO_SECTION */
    int32_t lowest_section; /* that matters */
    uint64_t content_hash;  /* changes whenever the heights may have */
    uint32_t checked_frame, checked_version;
    int32_t lowest_height, highest_top;
    int32_t heights[SECTION_ROWS]; /* by z * 16 + x */
    int32_t tops[SECTION_ROWS];    /* the same for blocks of any kind, such as leaves and glass */
} SkylineColumn;

typedef struct Skyline {
    BlockCache *cache;
    SectionMap columns;
    uint32_t version; /* changes whenever any heights may have */
} Skyline;

void af_skyline_init(Skyline *skyline, BlockCache *cache);
void af_skyline_free(Skyline *skyline, Host *host);
void af_skyline_begin_frame(Skyline *skyline);

/* `at` is any section of it. NULL if it is not known yet, and then it has been asked for. Good
 * until the next call. */
const SkylineColumn *af_skyline_column(Skyline *skyline, AfCoord at, ReadPriority priority);

/* The same, but it neither asks for the column nor keeps it. */
const SkylineColumn *af_skyline_find(const Skyline *skyline, AfCoord at);

/* Whether a block of the column lies under a roof, or is one. */
static inline bool af_skyline_covers(const SkylineColumn *column, AfCoord block) {
    return block.y < column->heights[af_index_in_section(block) % SECTION_ROWS];
}

/* One more than the y of the highest roof block. False if that is not known yet. */
bool af_skyline_height(Skyline *skyline, int32_t x, int32_t z, ReadPriority priority,
                       int32_t *height);

#endif
