/* The cameras of this frame and the last. What is decided once a frame serves them all, so that two
 * distant views do not undo each other's work. */
#ifndef AF_CAMERA_ACTIVE_CAMERAS_H
#define AF_CAMERA_ACTIVE_CAMERAS_H

#include "camera/camera.h"

enum { MAX_EYES = 8 };

typedef struct Eyes {
    Camera cameras[MAX_EYES];
    uint32_t frames[MAX_EYES]; /* in which each was last a view */
    uint32_t count;
} Eyes;

/* Returns whether the camera is new: none of the others stood near it, looking its way. */
bool af_eyes_add(Eyes *eyes, const Camera *camera, uint32_t frame);

/* The largest part of a view that the sphere would fill. It counts for much less out of sight. */
float af_eyes_share(const Eyes *eyes, AfPosition center, float radius);

/* Blocks to the nearest. */
float af_eyes_distance(const Eyes *eyes, AfPosition place);

#endif
