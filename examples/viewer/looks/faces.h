/* The six directions, as block states name them. */
#ifndef VIEWER_LOOKS_FACES_H
#define VIEWER_LOOKS_FACES_H

#include <altflux/blocks.h>
#include <cglm/struct.h>

#define WEST AF_FACE_NEGATIVE_X
#define EAST AF_FACE_POSITIVE_X
#define DOWN AF_FACE_NEGATIVE_Y
#define UP AF_FACE_POSITIVE_Y
#define NORTH AF_FACE_NEGATIVE_Z
#define SOUTH AF_FACE_POSITIVE_Z

typedef enum Axis { AXIS_X, AXIS_Y, AXIS_Z } Axis;

static inline Axis face_axis(AfFace face) {
    return (Axis)(face / 2);
}

static inline bool face_is_positive(AfFace face) {
    return face % 2 == 1;
}

static inline AfFace face_opposite(AfFace face) {
    return (AfFace)(face ^ 1U);
}

/* Seen from outside, as AfUvRect lays a texture on the face: the way that u runs, and that
 * v runs. */
static inline AfFace face_rightward(AfFace face) {
    static const AfFace rightward[] = {SOUTH, NORTH, EAST, EAST, WEST, EAST};
    return rightward[face];
}

static inline AfFace face_downward(AfFace face) {
    static const AfFace downward[] = {DOWN, DOWN, NORTH, SOUTH, DOWN, DOWN};
    return downward[face];
}

/* How far a point lies across the block in a direction, 0..1. */
static inline float distance_toward(AfFace direction, vec3s point) {
    const float coordinate = point.raw[face_axis(direction)];
    return face_is_positive(direction) ? coordinate : 1 - coordinate;
}

static inline vec3s vector_from(AfVec3 vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}

static inline AfVec3 vector_to_library(vec3s vector) {
    return (AfVec3){vector.x, vector.y, vector.z};
}

#endif
