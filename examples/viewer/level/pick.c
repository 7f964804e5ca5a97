#include "level/pick.h"

/* Where a ray enters and leaves a box, and by which faces. */
typedef struct Crossing {
    double entry, exit;
    AfFace entry_face, exit_face;
} Crossing;

static Crossing cross_box(Vector start, Vector direction, AfCoord block, AfBox box) {
    const double from[3] = {start.x - block.x, start.y - block.y, start.z - block.z};
    const double along[3] = {direction.x, direction.y, direction.z};
    const double sides[AF_FACE_COUNT] = {box.min.x, box.max.x, box.min.y,
                                         box.max.y, box.min.z, box.max.z};
    Crossing crossing = {.entry = -INFINITY, .exit = INFINITY};
    for (int axis = 0; axis < 3; axis++) {
        const AfFace near_face = (AfFace)(2 * axis + (along[axis] < 0.0));
        const AfFace far_face = face_opposite(near_face);
        if (along[axis] == 0.0) {
            const bool misses = from[axis] < sides[near_face] || from[axis] > sides[far_face];
            crossing.entry = misses ? INFINITY : crossing.entry;
            continue;
        }
        const double entry = (sides[near_face] - from[axis]) / along[axis];
        const double exit = (sides[far_face] - from[axis]) / along[axis];
        if (entry > crossing.entry) {
            crossing.entry = entry;
            crossing.entry_face = near_face;
        }
        if (exit < crossing.exit) {
            crossing.exit = exit;
            crossing.exit_face = far_face;
        }
    }
    return crossing;
}

bool level_pick(const Level *level, Vector start, Vector direction, double reach, Pick *pick) {
    const AfBox whole_block = {.max = {1.0f, 1.0f, 1.0f}};
    AfCoord block = vector_block(start);
    for (;;) {
        const Look *look = level_look_at(level, block);
        if (look->quad_count > 0 && look->fluid == LOOK_FLUID_NONE) {
            const Crossing hit = cross_box(start, direction, block, look->bounds);
            if (hit.entry >= 0.0 && hit.entry <= fmin(hit.exit, reach)) {
                *pick = (Pick){block, hit.entry_face, hit.entry};
                return true;
            }
        }
        const Crossing cell = cross_box(start, direction, block, whole_block);
        if (cell.exit > reach) {
            return false;
        }
        block = coord_add(block, face_step(cell.exit_face));
    }
}
