/* Allocates the bricks of the texture that holds the game's baked light. */
#ifndef AF_AMBIENT_BAKED_BRICKS_H
#define AF_AMBIENT_BAKED_BRICKS_H

#include "ambient/baked_light.h"

#include "shared/layouts.h"

enum { LAYER_BRICKS = BRICKS_ACROSS * BRICKS_UP, BAKED_BRICKS = LAYER_BRICKS * BRICKS_DEEP };

typedef struct BakedBrick {
    AfCoord at;
    uint32_t used_frame; /* 0 while it has never been used */
    uint32_t version;    /* the section's light_version */
    bool awaits_upload;
} BakedBrick;

typedef struct BakedBricks {
    BlockCache *cache;
    BakedBrick bricks[BAKED_BRICKS];
    HashMap index_by_coord;
    uint32_t layers; /* of bricks, that the texture must have */
    uint32_t cursor;
    uint32_t filled;       /* in this frame */
    uint32_t failed_frame; /* the last in which all were in use */
    bool has_uploads;
} BakedBricks;

void af_baked_bricks_free(BakedBricks *bricks, Host *host);
void af_baked_bricks_begin_frame(BakedBricks *bricks);

/* Returns a section's brick, counted from 1. It is 0 if the section's light is not known, or has
 * to wait for the budget. */
uint32_t af_baked_bricks_number(BakedBricks *bricks, AfCoord at);

typedef struct BrickUpload {
    AfCoord first_texel;
    uint8_t corners[4 * BAKED_BRICK_CORNERS];
} BrickUpload;

/* Fills in the next brick that has changed, from index *next on. False once there is none. */
bool af_baked_bricks_take_upload(BakedBricks *bricks, uint32_t *next, BrickUpload *upload);

#endif
