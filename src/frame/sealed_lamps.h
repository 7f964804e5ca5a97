/* Finds the points that no camera can see any light of, because opaque cubes seal them in. When a
 * frame has more points than room, these do not compete for it. */
#ifndef AF_FRAME_SEALED_LAMPS_H
#define AF_FRAME_SEALED_LAMPS_H

#include "blocks/sealed_region.h"
#include "camera/active_cameras.h"
#include "frame/frame.h"

typedef struct SealedLamps {
    BlockCache *cache;
    SectionMap regions; /* by the lamp's block */
    bool *is_hidden;    /* by the point's index in the frame */
    uint32_t hidden_count;
} SealedLamps;

void af_sealed_lamps_init(SealedLamps *sealed, BlockCache *cache);
void af_sealed_lamps_free(SealedLamps *sealed, Host *host);

/* Returns `is_hidden`, or NULL if no point is. */
const bool *af_sealed_lamps_find(SealedLamps *sealed, const AfFrame *frame,
                                 const ActiveCameras *active, uint32_t capacity);

/* An eye inside a block sees through the backs of walls, and so may one with parallel rays. */
bool af_walls_hide_lamps(const ActiveCameras *active, BlockCache *cache);

/* Brings the lamp's region up to date, and returns whether all cameras are sealed off from it. */
bool af_lamp_is_sealed_off(const Lamp *lamp, SealedRegion *region, const ActiveCameras *active,
                           BlockCache *cache, ReadPriority priority);

#endif
