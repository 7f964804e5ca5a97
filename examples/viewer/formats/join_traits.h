/* What a block state means to its neighbours' joins, judged from its name and properties. */
#ifndef FORMATS_JOIN_TRAITS_H
#define FORMATS_JOIN_TRAITS_H

#include "formats/block_state.h"

/* Clockwise from above. North is -z and east is +x. */
typedef enum Side { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } Side;

typedef enum JoinKind {
    JOIN_KIND_UNJUDGED,
    JOIN_KIND_LOOSE, /* nothing joins it */
    JOIN_KIND_CUBE,
    JOIN_KIND_BOTTOM_SLAB,
    JOIN_KIND_POST, /* stands on the middle of the block below: a torch, a sign */
    JOIN_KIND_GATE,
    JOIN_KIND_STAIRS,
    JOIN_KIND_WOODEN_FENCE,
    JOIN_KIND_BRICK_FENCE,
    JOIN_KIND_PANE, /* bars too */
    JOIN_KIND_WALL
} JoinKind;

typedef struct JoinTraits {
    JoinKind kind;
    Side facing;
    bool is_top;     /* of stairs */
    bool is_spelled; /* the state says what its joins are */
    bool has_post;   /* of a wall */
    bool reaches[SIDE_COUNT];
} JoinTraits;

const char *side_name(Side side);
JoinTraits join_traits_of(const BlockState *state);

#endif
