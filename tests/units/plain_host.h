/* A host with the default allocator, which counts its messages. */
#ifndef UNITS_PLAIN_HOST_H
#define UNITS_PLAIN_HOST_H

#include "base/host.h"
#include "support/expect.h"

typedef struct PlainHost {
    Host host;
    int messages;
} PlainHost;

static inline void count_message(void *user, AfResult result, const char *text) {
    (void)result;
    (void)text;
    ((PlainHost *)user)->messages++;
}

static inline Host *PlainHost_init(PlainHost *plain) {
    plain->messages = 0;
    assert_ok(af_host_init(&plain->host, (AfAllocator){0}, (AfLogger){count_message, plain}));
    return &plain->host;
}

#endif
