/* The GL state that a level was drawn under, as far as it decides where a point lands: the depth
 * range and the clip origin. */
#ifndef AF_CAMERA_CLIP_STATE_H
#define AF_CAMERA_CLIP_STATE_H

#include "camera/camera.h"

/* The depths that the game's buffer holds for the two planes. They are never equal. */
typedef struct StoredDepths {
    double at_near, at_far;
} StoredDepths;

AfResult af_clip_state_check(Host *host, const AfView *view);

static inline bool af_depth_range_is_given(AfDepthConvention convention) {
    return convention.range.from != convention.range.to;
}

/* The range that is set, unless it cannot be the level's. */
AfDepthRange af_depth_range_of_level(AfDepthConvention convention, const double set[2]);

StoredDepths af_stored_depths(AfDepthConvention convention);
/* The largest reversed depth that is lit, which is at most 1. */
double af_nearest_lit_depth(AfDepthConvention convention);

/* For a picture whose first row is its top. What the camera sees stays the same. */
void af_camera_turn_over(Camera *camera);

#endif
