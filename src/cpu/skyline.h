/* For each column of blocks, where the open sky begins. */
#ifndef AF_SKYLINE_H
#define AF_SKYLINE_H

#include "cpu/block_cache.h"

enum { SKYLINE_SIDE = 16 /* columns of sections kept, each way; they wrap round */ };

typedef struct SkylineColumn {
    int32_t x, z;           /* in sections */
    bool is_known;          /* every section that matters has been read */
    int32_t lowest_section; /* that matters */
    uint64_t stamp;
    uint32_t checked_frame, checked_revision;
    int32_t heights[SECTION_ROWS]; /* by z * 16 + x */
} SkylineColumn;

typedef struct Skyline {
    BlockCache *cache;
    SkylineColumn *columns; /* allocated on first use */
} Skyline;

void af_skyline_free(Skyline *skyline, Host *host);

/* One more than the y of the highest roof block. False if that cannot be known within the budget.
 */
bool af_skyline_height(Skyline *skyline, int32_t x, int32_t z, Urgency urgency, int32_t *height);

#endif
