#include "reference/disc.h"

#define DISC_SAMPLES 200
#define GOLDEN_RATIO 1.618033988749895

static double distance_to_box(Vector place, AfBox box) {
    Vector outside = {0, 0, 0};
    for (int axis = 0; axis < 3; axis++) {
        const double below = component(minus(widened(box.min), place), axis);
        const double above = component(minus(place, widened(box.max)), axis);
        outside = plus(outside, along_axis(axis, fmax(fmax(below, above), 0)));
    }
    return length_of(outside);
}

static double distance_to_block(const World *world, AfCoord block, Vector place,
                                Exemptions exempt) {
    const AfBlockType *type = World_type(world, block);
    const Vector within = minus(place, corner_of(block));
    if (type->material == AF_MATERIAL_TINT) {
        return HUGE_VAL;
    }
    if (type->shape == AF_SHAPE_CUBE) {
        const double distance = distance_to_box(within, (AfBox){{0, 0, 0}, {1, 1, 1}});
        return distance == 0 && exempt.in_own_cube ? HUGE_VAL : distance;
    }
    double nearest = HUGE_VAL;
    for (uint32_t i = 0; type->shape == AF_SHAPE_BOXES && i < type->part_count; i++) {
        nearest = fmin(nearest, distance_to_box(within, type->boxes[i]));
    }
    return nearest;
}

double Disc_fit(const World *world, Disc disc, Exemptions exempt) {
    const Vector reach = {disc.radius, disc.radius, disc.radius};
    const Region near = {block_of(minus(disc.center, reach)), block_of(plus(disc.center, reach))};
    double radius = disc.radius;
    for (size_t i = 0; i < Region_volume(near); i++) {
        radius = fmin(radius, distance_to_block(world, Region_block(near, i), disc.center, exempt));
    }
    return radius;
}

Vector Disc_point(Vector axis, int index, int count) {
    /* Askew, so that the points line up with nothing in a scene. */
    const Vector right = normalized(cross(axis, xyz(0.31, 0.83, 0.47)));
    const double out = sqrt((index + 0.5) / count);
    const double angle = index * GOLDEN_RATIO * 360 * RADIANS_PER_DEGREE;
    return advanced(scaled(right, out * cos(angle)), cross(axis, right), out * sin(angle));
}

Vector Disc_transmit(const Scene *scene, Disc disc, Vector place, Exemptions exempt) {
    if (disc.radius == 0) {
        return Tracer_transmit(scene, disc.center, place, exempt);
    }
    const Vector axis = normalized(minus(place, disc.center));
    Vector sum = {0, 0, 0};
    for (int i = 0; i < DISC_SAMPLES; i++) {
        const Vector from = advanced(disc.center, Disc_point(axis, i, DISC_SAMPLES), disc.radius);
        sum = plus(sum, Tracer_transmit(scene, from, place, exempt));
    }
    return xyz(sum.x / DISC_SAMPLES, sum.y / DISC_SAMPLES, sum.z / DISC_SAMPLES);
}
