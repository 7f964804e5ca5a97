/* Arithmetic in doubles, which cglm lacks: places stay exact far from (0, 0, 0). */
#ifndef VIEWER_VECTOR_H
#define VIEWER_VECTOR_H

#include <altflux/base.h>
#include <math.h>

#define PI 3.14159265358979323846
#define RADIANS_PER_DEGREE (PI / 180.0)

typedef AfPosition Vector;

static inline Vector vector_add(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector vector_scale(Vector v, double factor) {
    return (Vector){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vector vector_along(Vector start, Vector direction, double distance) {
    return vector_add(start, vector_scale(direction, distance));
}

static inline Vector vector_middle(Vector a, Vector b) {
    return vector_scale(vector_add(a, b), 0.5);
}

static inline double vector_dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vector_length(Vector v) {
    return sqrt(vector_dot(v, v));
}

/* Zero stays zero. */
static inline Vector vector_unit(Vector v) {
    const double length = vector_length(v);
    return length > 0.0 ? vector_scale(v, 1.0 / length) : v;
}

/* About +y, anticlockwise seen from above: a quarter turn takes +x to -z. */
static inline Vector vector_turn(Vector v, double radians) {
    const double cosine = cos(radians);
    const double sine = sin(radians);
    return (Vector){v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine};
}

static inline Vector vector_from_coord(AfCoord block) {
    return (Vector){block.x, block.y, block.z};
}

static inline Vector vector_from_floats(AfVec3 v) {
    return (Vector){v.x, v.y, v.z};
}

static inline AfVec3 vector_to_floats(Vector v) {
    return (AfVec3){(float)v.x, (float)v.y, (float)v.z};
}

static inline Vector vector_block_center(AfCoord block) {
    return (Vector){block.x + 0.5, block.y + 0.5, block.z + 0.5};
}

/* The block that holds a place. */
static inline AfCoord vector_block(Vector place) {
    return (AfCoord){(int32_t)floor(place.x), (int32_t)floor(place.y), (int32_t)floor(place.z)};
}

static inline AfCoord coord_add(AfCoord a, AfCoord b) {
    return (AfCoord){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline AfCoord coord_subtract(AfCoord a, AfCoord b) {
    return (AfCoord){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline AfCoord coord_grow(AfCoord block, int32_t by) {
    return (AfCoord){block.x + by, block.y + by, block.z + by};
}

static inline bool coord_equal(AfCoord a, AfCoord b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline double clamp(double value, double lowest, double highest) {
    return fmin(fmax(value, lowest), highest);
}

/* Keeps each coordinate within `limit` of 0. */
static inline Vector vector_clamp(Vector v, double limit) {
    return (Vector){clamp(v.x, -limit, limit), clamp(v.y, -limit, limit),
                    clamp(v.z, -limit, limit)};
}

#endif
