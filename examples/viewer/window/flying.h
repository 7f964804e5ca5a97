/* The camera in the user's hands. */
#ifndef VIEWER_WINDOW_FLYING_H
#define VIEWER_WINDOW_FLYING_H

#include "window/input.h"
#include "world/world.h"

/* Turns and moves the camera. Once the user does either, it leaves its path for good. */
void flying_steer(World *world, const Input *input, double seconds);

#endif
