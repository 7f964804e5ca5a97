/* Where the level is seen from. */
#ifndef VIEWER_WORLD_CAMERA_H
#define VIEWER_WORLD_CAMERA_H

#include "vector.h"

typedef struct Camera {
    Vector eye;
    double yaw;   /* radians, as vector_turn turns; 0 looks along -z */
    double pitch; /* radians above the horizon */
    float fov;    /* vertical, in degrees */
} Camera;

/* Unit vectors. */
Vector camera_forward(const Camera *camera);
Vector camera_right(const Camera *camera);
Vector camera_up(const Camera *camera);

/* `direction` has any length. */
void camera_aim(Camera *camera, Vector direction);

#endif
