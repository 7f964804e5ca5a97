#include "guest/tools/heap.h"

#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

enum { RUBBISH = 0xA5 };

static void *allocate(void *user, size_t bytes) {
    Heap *heap = user;
    heap->requests++;
    if (heap->requests >= heap->first_refused && heap->requests <= heap->last_refused) {
        heap->refused_bytes = heap->refusals++ == 0 ? bytes : heap->refused_bytes;
        return NULL;
    }
    heap->live_blocks++;
    heap->live_bytes += bytes;
    return memset(must_allocate(1, bytes), RUBBISH, bytes);
}

static void release(void *user, void *memory, size_t bytes) {
    Heap *heap = user;
    heap->live_blocks--;
    heap->live_bytes -= bytes;
    free(memory);
}

AfAllocator Heap_allocator(Heap *heap) {
    return (AfAllocator){allocate, release, heap};
}

void Heap_refuse(Heap *heap, long granted, long count) {
    heap->first_refused = heap->requests + granted + 1;
    heap->last_refused = heap->requests + granted + count;
}

void Heap_expectEmpty(const Heap *heap) {
    assert_int_equal(heap->live_blocks, 0);
    assert_int_equal(heap->live_bytes, 0);
}
