/* An allocator that counts, and that refuses when told to. */
#ifndef GUEST_HEAP_H
#define GUEST_HEAP_H

#include <altflux/base.h>

/* Starts zeroed. It must outlive the renderer that uses it. */
typedef struct Heap {
    long requests;
    long first_refused, last_refused; /* requests, counted from 1 */
    long refusals;
    size_t refused_bytes; /* the first time */
    long live_blocks;
    size_t live_bytes;
} Heap;

AfAllocator Heap_allocator(Heap *heap);

/* Refuses the `count` requests that come after the next `granted`. */
void Heap_refuse(Heap *heap, long granted, long count);

/* Also fails if a block was given back with another size than it was asked with. */
void Heap_expectEmpty(const Heap *heap);

#endif
