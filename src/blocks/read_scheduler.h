/* Shares the frame's budget of block reads among all who ask.
 *
 * A request is met at once if the budget allows and nothing as urgent is waiting. Otherwise it is
 * queued, and later frames serve it by its class and then by its distance from a camera. Every
 * class has a small share of its own, so none can starve another. A request must be repeated every
 * few frames for as long as it matters: that also keeps the section cached and up to date. */
#ifndef AF_BLOCKS_READ_SCHEDULER_H
#define AF_BLOCKS_READ_SCHEDULER_H

#include "blocks/block_cache.h"

enum { REQUEST_PERIOD = 16 /* frames; a request that is repeated this often stays queued */ };

typedef enum ReadPriority {
    READ_NEVER,  /* only looks, for walks that can do either */
    READ_AHEAD,  /* later frames may need it */
    READ_WANTED, /* the picture will show it once it is known */
    READ_NEEDED, /* a light in sight is waiting for it */
    READ_AT_ONCE /* whatever the budget: a query is waiting for the answer */
} ReadPriority;

/* Each returns what is known so far, which may be stale, or NULL if nothing is. A column is good
 * until the next request. */
const Section *af_request_section(BlockCache *cache, AfCoord at, ReadPriority priority);
const BlockColumn *af_request_column(BlockCache *cache, AfCoord at, ReadPriority priority);

/* Returns a hash that changes whenever the blocks in any of them do. */
uint64_t af_request_sections(BlockCache *cache, Bounds sections, ReadPriority priority,
                             bool *all_known);

/* Serves the queue, once a frame. It leaves part of the budget for urgent requests to come. */
void af_serve_reads(BlockCache *cache, const AfPosition *focuses, uint32_t focus_count);

/* Sections and columns that are waiting for a first read, or for one after a reported change. */
uint32_t af_reads_pending(const BlockCache *cache);

#endif
