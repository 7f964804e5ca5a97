/* Who gets the room for one kind of light. A light keeps its seat for as long as it is drawn, so
 * other modules keep their caches by seat. */
#ifndef AF_FRAME_LIGHT_SLOTS_H
#define AF_FRAME_LIGHT_SLOTS_H

#include "base/hash_map.h"

typedef struct Bid {
    uint64_t key; /* well mixed */
    float importance;
    uint32_t offer; /* the light's index in the frame */
    uint32_t seat;  /* set by the roster */
} Bid;

typedef struct Seat {
    uint64_t key;
    uint32_t serial; /* differs for each light that ever sits here; 0 when free */
    uint32_t offer;
    bool admitted; /* within the room; if not, it is fading out */
    float fade;    /* 0..1 */
} Seat;

typedef struct Roster {
    Host *host;
    uint32_t room;
    Seat *seats;
    uint32_t seat_count; /* more than the room, so that lights can fade out while others come */
    uint32_t end;        /* no seat from here on is taken */
    uint32_t newest_serial;
    Table seat_by_key;
    Table waiting; /* keys that were last turned away */
} Roster;

bool af_roster_init(Roster *roster, Host *host, uint32_t room);
void af_roster_free(Roster *roster);

/* Brings the best `wanted` bids to the front, in no order. */
void af_bids_select(Bid *bids, uint32_t count, uint32_t wanted);

/* Reorders the bids. Their order does not change who is seated. */
void af_roster_seat(Roster *roster, Bid *bids, uint32_t count, float fade_step);

#endif
