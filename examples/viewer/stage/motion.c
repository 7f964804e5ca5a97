#include "stage/motion.h"

/* An entity faces from where it was this long ago to where it will be. */
static const double HEADING_FRAMES = 0.5;

/* A Catmull-Rom spline, which passes through points[1] at t = 0 and points[2] at t = 1. */
static Vector spline(const Vector points[4], double t) {
    const double weights[4] = {t * (-0.5 + t * (1.0 - 0.5 * t)), 1.0 + t * t * (-2.5 + 1.5 * t),
                               t * (0.5 + t * (2.0 - 1.5 * t)), t * t * (-0.5 + 0.5 * t)};
    Vector sum = {0};
    for (int i = 0; i < 4; i++) {
        sum = vector_along(sum, points[i], weights[i]);
    }
    return sum;
}

PathEntry motion_follow_path(const Path *path, PathEntry still, double frame) {
    const size_t count = path->entries.count;
    if (count == 0) {
        return still;
    }
    const double steps = frame / path->step_frames;
    const double whole_steps = floor(steps);
    const size_t entry_before =
        (size_t)fmod(whole_steps + 2.0 * (double)count - 1.0, (double)count);
    Vector positions[4];
    Vector directions[4];
    for (size_t i = 0; i < 4; i++) {
        const PathEntry *entry = LIST_AT(&path->entries, PathEntry, (entry_before + i) % count);
        const bool aims = vector_length(entry->direction) > 0.0;
        positions[i] = entry->position;
        directions[i] = vector_unit(aims ? entry->direction : still.direction);
    }
    const Vector direction = spline(directions, steps - whole_steps);
    return (PathEntry){spline(positions, steps - whole_steps),
                       vector_length(direction) > 0.0 ? direction : directions[1]};
}

static Carriage along_own_path(const StageEntity *box, double frame) {
    const PathEntry still = {.position = vector_middle(box->min, box->max)};
    const Vector center = motion_follow_path(&box->path, still, frame).position;
    Carriage carriage = {.pivot = still.position, .shift = vector_subtract(center, still.position)};
    if (box->turns) {
        const Vector heading =
            vector_subtract(motion_follow_path(&box->path, still, frame + HEADING_FRAMES).position,
                            motion_follow_path(&box->path, still, frame - HEADING_FRAMES).position);
        carriage.turn = atan2(-heading.z, heading.x);
    }
    return carriage;
}

Carriage motion_of_entity(const Stage *stage, uint32_t id, double frame) {
    for (size_t i = 0; id != 0 && i < stage->entities.count; i++) {
        const StageEntity *box = LIST_AT(&stage->entities, StageEntity, i);
        if (box->id == id && box->path.entries.count > 0) {
            return along_own_path(box, frame);
        }
    }
    return (Carriage){0};
}

static Vector carry(const Carriage *carriage, Vector place) {
    const Vector arm = vector_turn(vector_subtract(place, carriage->pivot), carriage->turn);
    return vector_add(vector_add(carriage->pivot, arm), carriage->shift);
}

PlacedBox motion_place_box(const Stage *stage, const StageEntity *box, double frame) {
    const Carriage carriage = box->path.entries.count > 0 ? along_own_path(box, frame)
                                                          : motion_of_entity(stage, box->id, frame);
    return (PlacedBox){.center = carry(&carriage, vector_middle(box->min, box->max)),
                       .half_size = vector_scale(vector_subtract(box->max, box->min), 0.5),
                       .turn = carriage.turn + box->rotation * RADIANS_PER_DEGREE};
}

PathEntry motion_place(const Stage *stage, const StageMotion *motion, PathEntry still,
                       double frame) {
    const PathEntry own = motion_follow_path(&motion->path, still, frame);
    const Carriage carriage = motion_of_entity(stage, motion->rides, frame);
    return (PathEntry){carry(&carriage, own.position), vector_turn(own.direction, carriage.turn)};
}

AfLine motion_place_line(const Stage *stage, const StageLine *line, double frame) {
    AfLine placed = line->light;
    const PathEntry still = {.position = vector_middle(placed.from, placed.to)};
    const Vector middle = motion_follow_path(&line->motion.path, still, frame).position;
    const Vector shift = vector_subtract(middle, still.position);
    const Carriage carriage = motion_of_entity(stage, line->motion.rides, frame);
    placed.from = carry(&carriage, vector_add(placed.from, shift));
    placed.to = carry(&carriage, vector_add(placed.to, shift));
    return placed;
}
