/* Vectors of doubles. cglm has floats alone, and the tests must be more exact than the library. */
#ifndef SUPPORT_VECTOR_H
#define SUPPORT_VECTOR_H

#include <altflux/base.h>

#include <math.h>

#define RADIANS_PER_DEGREE 0.017453292519943295

typedef AfPosition Vector;

static inline Vector xyz(double x, double y, double z) {
    return (Vector){x, y, z};
}

static inline Vector widened(AfVec3 v) {
    return xyz(v.x, v.y, v.z);
}

static inline AfVec3 narrowed(Vector v) {
    return (AfVec3){(float)v.x, (float)v.y, (float)v.z};
}

static inline Vector corner_of(AfCoord block) {
    return xyz(block.x, block.y, block.z);
}

static inline AfCoord block_of(Vector v) {
    return (AfCoord){(int32_t)floor(v.x), (int32_t)floor(v.y), (int32_t)floor(v.z)};
}

static inline double component(Vector v, int axis) {
    const double all[3] = {v.x, v.y, v.z};
    return all[axis];
}

static inline Vector along_axis(int axis, double length) {
    return xyz(axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
}

static inline Vector plus(Vector a, Vector b) {
    return xyz(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vector minus(Vector a, Vector b) {
    return xyz(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vector scaled(Vector v, double factor) {
    return xyz(v.x * factor, v.y * factor, v.z * factor);
}

static inline Vector product(Vector a, Vector b) {
    return xyz(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline Vector advanced(Vector from, Vector direction, double distance) {
    return plus(from, scaled(direction, distance));
}

static inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector cross(Vector a, Vector b) {
    return xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double length_of(Vector v) {
    return sqrt(dot(v, v));
}

static inline Vector normalized(Vector v) {
    return scaled(v, 1 / length_of(v));
}

/* By the quaternion (axis, w), of length 1. */
static inline Vector rotated(Vector v, Vector axis, double w) {
    const Vector twice = scaled(cross(axis, v), 2);
    return plus(advanced(v, twice, w), cross(axis, twice));
}

#endif
