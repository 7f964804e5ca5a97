/* The shape of a buffer pool. Both C and GLSL read this file. */
#ifndef AF_SHARED_POOLS_H
#define AF_SHARED_POOLS_H

/* A row is what is sent at a time. Where a pool is a 2D texture, it is a row of that too. */
#define POOL_ROW_SHIFT 10
#define POOL_ROW_WORDS (1 << POOL_ROW_SHIFT)

#endif
