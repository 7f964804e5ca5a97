/* Virtual area lights. Rays from a lamp find where its light lands, and rectangles are fitted to
 * the hits. Each direction that a face can look in gets one rectangle for the nearer faces and
 * one for the farther. */
#ifndef AF_BOUNCE_VIRTUAL_LIGHTS_H
#define AF_BOUNCE_VIRTUAL_LIGHTS_H

#include "frame/cookies.h"
#include "frame/lights.h"

enum { VIRTUAL_LIGHTS = 2 * AF_FACE_COUNT };

typedef struct VirtualLight {
    AfFace face;
    vec3s flux; /* linear, times square blocks, for white light of intensity 1; 0 if it is unused */
    AfPosition center;
    vec3s spread;   /* the standard deviation of where it lands, along each axis */
    AfCoord source; /* an open block in front of it that the lamp can see */
} VirtualLight;

void af_virtual_lights_of_point(BlockCache *cache, const Point *point,
                                VirtualLight virtual_lights[VIRTUAL_LIGHTS]);
void af_virtual_lights_of_beam(BlockCache *cache, const Cookies *cookies, const Beam *beam,
                               VirtualLight virtual_lights[VIRTUAL_LIGHTS]);

#endif
