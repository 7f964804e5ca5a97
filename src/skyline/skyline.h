/* A height map of where the open sky begins, for each column of blocks. */
#ifndef AF_SKYLINE_SKYLINE_H
#define AF_SKYLINE_SKYLINE_H

#include "base/section_map.h"
#include "blocks/block_cache.h"

typedef struct SkylineColumn {
    SectionKey key;         /* in sections, with y = 0 */
    bool is_known;          /* every section that matters has been read */
    int32_t lowest_section; /* that matters */
    uint64_t content_hash;
    uint32_t checked_frame, checked_revision;
    int32_t lowest_height;
    int32_t heights[SECTION_ROWS]; /* by z * 16 + x */
} SkylineColumn;

typedef struct Skyline {
    BlockCache *cache;
    SectionMap columns;
} Skyline;

void af_skyline_init(Skyline *skyline, BlockCache *cache);
void af_skyline_free(Skyline *skyline, Host *host);
void af_skyline_begin_frame(Skyline *skyline);

/* `at` is any section of it. NULL if it cannot be known within the budget. Good until the next
 * call. */
const SkylineColumn *af_skyline_column(Skyline *skyline, AfCoord at, ReadPriority priority);

/* One more than the y of the highest roof block. False if that cannot be known within
 * the budget. */
bool af_skyline_height(Skyline *skyline, int32_t x, int32_t z, ReadPriority priority,
                       int32_t *height);

#endif
