#include "window/desk.h"

#include <string.h>

static const double NOTICE_SECONDS = 2.0;
static const double NOTICE_SECONDS_PER_LETTER = 0.06;

static const Item ITEMS[HAND_SLOTS] = {
    {ITEM_BLOCK, "stone_bricks"}, {ITEM_BLOCK, "oak_fence"},
    {ITEM_BLOCK, "oak_leaves"},   {ITEM_BLOCK, "red_stained_glass"},
    {ITEM_BLOCK, "iron_bars"},    {ITEM_BLOCK, "torch"},
    {ITEM_BLOCK, "lantern"},      {ITEM_BLOCK, "campfire"},
    {ITEM_POINT, "point light"},  {ITEM_BEAM, "beam, from where you are"}};

void desk_show_notice(Desk *desk) {
    desk->notice_seconds =
        NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * (double)strlen(desk->notice.text);
}

Item desk_item_in_hand(const Desk *desk) {
    return *desk->picked_state ? (Item){ITEM_BLOCK, desk->picked_state} : ITEMS[desk->slot];
}

void desk_choose_slot(Desk *desk, int slot) {
    desk->slot = (slot % HAND_SLOTS + HAND_SLOTS) % HAND_SLOTS;
    *desk->picked_state = '\0';
}
