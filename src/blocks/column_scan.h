/* Reads a column of sections from the top of the world down to the first that is not empty. */
#ifndef AF_BLOCKS_COLUMN_SCAN_H
#define AF_BLOCKS_COLUMN_SCAN_H

#include "blocks/block_cache.h"

/* Whether a scan is due or under way. A change below the column's top needs none. */
static inline bool af_column_needs_scan(const BlockColumn *column) {
    return column->next != NO_SECTION ||
           (column->stale_from != NO_SECTION && column->stale_from >= column->top);
}

/* Reads at most one section. What was known of the column holds until the scan is complete. */
void af_column_scan_step(BlockCache *cache, BlockColumn *column);

/* For a column whose upper part is not loaded: reads the one section that is likeliest to have
 * come, and makes a scan due if it has. */
void af_column_probe(BlockCache *cache, BlockColumn *column);

#endif
