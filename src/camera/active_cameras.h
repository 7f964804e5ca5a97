/* The cameras of this frame and the last. What is decided once a frame serves them all, so that two
 * distant views do not undo each other's work. */
#ifndef AF_CAMERA_ACTIVE_CAMERAS_H
#define AF_CAMERA_ACTIVE_CAMERAS_H

#include "base/clock.h"
#include "camera/camera.h"

enum { MAX_ACTIVE_CAMERAS = 8 };

typedef struct ActiveCameras {
    Camera cameras[MAX_ACTIVE_CAMERAS];
    uint32_t frames[MAX_ACTIVE_CAMERAS]; /* in which each was last a view */
    uint32_t count;
} ActiveCameras;

/* Sets its velocity. Returns whether the camera is new: none of the others stood near it, looking
 * its way. */
bool af_active_cameras_add(ActiveCameras *active, Camera *camera, const Clock *clock);

/* For each camera, a place a little ahead of it, by its look and by its motion. */
void af_active_cameras_focuses(const ActiveCameras *active, AfPosition focuses[MAX_ACTIVE_CAMERAS]);

/* The largest screen coverage that the sphere has for any camera. Off screen it counts for much
 * less. */
float af_active_cameras_screen_coverage(const ActiveCameras *active, AfPosition center,
                                        float radius);

/* The distance in blocks to the nearest camera. */
float af_active_cameras_distance(const ActiveCameras *active, AfPosition position);

#endif
