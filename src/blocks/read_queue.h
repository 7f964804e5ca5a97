/* The reads of the game's blocks that are waiting for the budget. */
#ifndef AF_BLOCKS_READ_QUEUE_H
#define AF_BLOCKS_READ_QUEUE_H

#include "base/grid.h"

/* In the order in which they are served. */
typedef enum ReadClass {
    CLASS_NONE,
    CLASS_NEEDED,  /* a first read that a light in sight is waiting for */
    CLASS_WANTED,  /* one that the picture will show */
    CLASS_EDITED,  /* the game has reported a change near a camera, or near a light in sight */
    CLASS_CHANGED, /* or elsewhere */
    CLASS_AHEAD,   /* a first read that later frames may need */
    CLASS_RETRY,   /* it was not loaded */
    CLASS_RECHECK, /* in case a change went unreported */
    READ_CLASSES
} ReadClass;

/* What a section or a column knows of its own place in the queue. */
typedef struct ReadTicket {
    ReadClass class; /* CLASS_NONE once it has been served */
    bool is_listed;
    uint32_t since_frame;
} ReadTicket;

typedef struct QueuedRead {
    AfCoord at;
    bool is_column;
    ReadClass class; /* these two order the queue, and are renewed each frame */
    float cost;
} QueuedRead;

enum { MAX_READ_FOCUSES = 8 };

typedef struct ReadQueue {
    QueuedRead *reads;
    uint32_t count;
    uint32_t waiting[READ_CLASSES];
    uint64_t budget, spent;               /* in this frame, in the units of FULL_READ_COST */
    AfPosition focuses[MAX_READ_FOCUSES]; /* what lies near one of these is read first */
    uint32_t focus_count;
} ReadQueue;

/* A section that is all air, or not loaded, costs 1. */
enum { FULL_READ_COST = 4 };

#endif
