/* A lamp with a radius: a disc that faces each place it lights. */
#ifndef REFERENCE_DISC_H
#define REFERENCE_DISC_H

#include "reference/tracer.h"

typedef struct Disc {
    Vector center;
    double radius;
} Disc;

/* Its radius, or the distance to the nearest cube or box that stops light if that is less. */
double Disc_fit(const World *world, Disc disc, Exemptions exempt);

/* The mean of Tracer_transmit over it. */
Vector Disc_transmit(const Scene *scene, Disc disc, Vector place, Exemptions exempt);

/* One of `count` points that cover evenly the unit disc across `axis`, which has length 1. */
Vector Disc_point(Vector axis, int index, int count);

#endif
