#include "stage/motion.h"

#include <stdlib.h>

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

static int compare_ids(const void *first, const void *second) {
    const StageEntity *a = *(const StageEntity *const *)first;
    const StageEntity *b = *(const StageEntity *const *)second;
    return (a->id > b->id) - (a->id < b->id);
}

/* Within an id, the first box with a path comes first. */
static int compare_ranks(const void *first, const void *second) {
    const StageEntity *a = *(const StageEntity *const *)first;
    const StageEntity *b = *(const StageEntity *const *)second;
    const int by_id = compare_ids(first, second);
    const int by_path = (b->path.entries.count > 0) - (a->path.entries.count > 0);
    return 4 * by_id + 2 * by_path + (a > b) - (a < b);
}

static const StageEntity *find_leader(const Stage *stage, uint32_t id) {
    if (id == 0 || stage->leaders.count == 0) {
        return NULL;
    }
    const StageEntity *wanted = &(StageEntity){.id = id};
    const StageEntity *const *found =
        bsearch(&wanted, stage->leaders.items, stage->leaders.count, sizeof(void *), compare_ids);
    return found ? *found : NULL;
}

static void find_leaders(Stage *stage) {
    List *leaders = &stage->leaders;
    leaders->count = 0;
    for (size_t i = 0; i < stage->entities.count; i++) {
        *LIST_APPEND(leaders, void *) = LIST_AT(&stage->entities, StageEntity, i);
    }
    if (leaders->count == 0) {
        return;
    }
    void **boxes = leaders->items;
    qsort(boxes, leaders->count, sizeof *boxes, compare_ranks);
    size_t kept = 1;
    for (size_t i = 1; i < leaders->count; i++) {
        if (compare_ids(&boxes[i], &boxes[kept - 1]) != 0) {
            boxes[kept++] = boxes[i];
        }
    }
    leaders->count = kept;
}

static bool check_riders(const Stage *stage, const char *name, const List *lights,
                         size_t light_bytes, size_t motion_offset, Problem *problem) {
    for (size_t i = 0; i < lights->count; i++) {
        const StageMotion *motion =
            (const void *)((char *)lights->items + i * light_bytes + motion_offset);
        if (motion->rides != 0 && !find_leader(stage, motion->rides)) {
            return FAIL(problem, "%s[%zu].rides: no entity has the id %u", name, i, motion->rides);
        }
    }
    return true;
}

#define CHECK_RIDERS(list, Type)                                                                   \
    check_riders(stage, #list, &stage->list, sizeof(Type), offsetof(Type, motion), problem)

bool motion_prepare(Stage *stage, Problem *problem) {
    find_leaders(stage);
    return CHECK_RIDERS(points, StagePoint) && CHECK_RIDERS(beams, StageBeam) &&
           CHECK_RIDERS(lines, StageLine) && CHECK_RIDERS(glows, StageGlow);
}

Carriage motion_of_entity(const Stage *stage, uint32_t id, double frame) {
    const StageEntity *leader = find_leader(stage, id);
    return leader && leader->path.entries.count > 0 ? along_own_path(leader, frame) : (Carriage){0};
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
