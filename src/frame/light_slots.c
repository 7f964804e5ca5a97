#include "frame/light_slots.h"

#include "base/hash.h"

#include <math.h>

/* A seated light counts this much more, so that two near equals do not swap back and forth. */
#define INCUMBENT_FACTOR 1.3f

bool af_roster_init(Roster *roster, Host *host, uint32_t room) {
    *roster = (Roster){.host = host, .room = room, .seat_count = room + (room + 2) / 3};
    return AF_RESERVE(host, roster->seats, roster->seat_count);
}

void af_roster_free(Roster *roster) {
    af_release(roster->host, roster->seats);
    af_table_free(&roster->seat_by_key, roster->host);
    af_table_free(&roster->waiting, roster->host);
}

static bool outranks(const Bid *a, const Bid *b) {
    return a->importance != b->importance ? a->importance > b->importance : a->key < b->key;
}

/* Hoare's selection. */
static void select_best(Bid *bids, int32_t count, int32_t wanted) {
    int32_t low = 0;
    int32_t high = count - 1;
    while (low < high) {
        const Bid pivot = bids[low + (high - low) / 2];
        int32_t left = low;
        int32_t right = high;
        while (left <= right) {
            while (outranks(&bids[left], &pivot)) {
                left++;
            }
            while (outranks(&pivot, &bids[right])) {
                right--;
            }
            if (left <= right) {
                const Bid swapped = bids[left];
                bids[left++] = bids[right];
                bids[right--] = swapped;
            }
        }
        low = right < wanted ? left : low;
        high = wanted < left ? right : high;
    }
}

void af_bids_select(Bid *bids, uint32_t count, uint32_t wanted) {
    if (count > wanted) {
        select_best(bids, (int32_t)count, (int32_t)wanted);
    }
}

/* The seat that has the bid's key and no bid yet. Lights that share a key take one each. */
static uint32_t find_seat(const Roster *roster, Bid *bid) {
    uint32_t seat = af_table_find(&roster->seat_by_key, bid->key);
    while (seat != NO_INDEX && roster->seats[seat].offer != NO_INDEX) {
        bid->key = af_hash_mix(bid->key, bid->offer);
        seat = af_table_find(&roster->seat_by_key, bid->key);
    }
    return seat;
}

static void vacate(Roster *roster, Seat *seat) {
    af_table_remove(&roster->seat_by_key, seat->key);
    *seat = (Seat){0};
}

static void match_seats(Roster *roster, Bid *bids, uint32_t count) {
    for (uint32_t i = 0; i < roster->end; i++) {
        roster->seats[i].offer = NO_INDEX;
    }
    for (Bid *bid = bids; bid < bids + count; bid++) {
        bid->seat = find_seat(roster, bid);
        if (bid->seat != NO_INDEX) {
            roster->seats[bid->seat].offer = bid->offer;
            bid->importance *= roster->seats[bid->seat].admitted ? INCUMBENT_FACTOR : 1.0f;
        }
    }
    for (Seat *seat = roster->seats; seat < roster->seats + roster->end; seat++) {
        if (seat->serial != 0 && seat->offer == NO_INDEX) {
            vacate(roster, seat);
        }
    }
}

static void fade_seated(Roster *roster, Bid *bids, uint32_t count, float fade_step) {
    for (uint32_t rank = 0; rank < count; rank++) {
        if (bids[rank].seat == NO_INDEX) {
            continue;
        }
        Seat *seat = &roster->seats[bids[rank].seat];
        seat->admitted = rank < roster->room;
        seat->fade = fminf(seat->fade + (seat->admitted ? fade_step : -fade_step), 1.0f);
        if (!seat->admitted && seat->fade <= 0.0f) {
            vacate(roster, seat);
            bids[rank].seat = NO_INDEX;
        }
    }
}

/* A light that is new shines at once. One that was kept waiting fades in. */
static void seat_newcomers(Roster *roster, Bid *bids, uint32_t count, float fade_step) {
    uint32_t vacant = 0;
    for (Bid *bid = bids; bid < bids + count && bid < bids + roster->room; bid++) {
        if (bid->seat != NO_INDEX) {
            continue;
        }
        while (vacant < roster->seat_count && roster->seats[vacant].serial != 0) {
            vacant++;
        }
        (void)find_seat(roster, bid); /* for a key of its own */
        if (vacant == roster->seat_count ||
            !af_table_put(&roster->seat_by_key, roster->host, bid->key, vacant)) {
            return;
        }
        const bool has_waited = af_table_find(&roster->waiting, bid->key) != NO_INDEX;
        roster->seats[vacant] = (Seat){bid->key, ++roster->newest_serial, bid->offer, true,
                                       has_waited ? fminf(fade_step, 1.0f) : 1.0f};
        bid->seat = vacant;
        roster->end = vacant >= roster->end ? vacant + 1 : roster->end;
    }
}

void af_roster_seat(Roster *roster, Bid *bids, uint32_t count, float fade_step) {
    if (count > 0 || roster->end > 0) {
        match_seats(roster, bids, count);
        af_bids_select(bids, count, roster->room);
        fade_seated(roster, bids, count, fade_step);
        seat_newcomers(roster, bids, count, fade_step);
    }
    af_table_clear(&roster->waiting);
    for (uint32_t i = 0; i < count; i++) {
        if (bids[i].seat == NO_INDEX) {
            (void)af_table_put(&roster->waiting, roster->host, bids[i].key, 0);
        }
    }
    while (roster->end > 0 && roster->seats[roster->end - 1].serial == 0) {
        roster->end--;
    }
}
