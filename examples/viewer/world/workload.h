/* Work to measure the library with, made up for any level: lights, a flight and block edits. */
#ifndef VIEWER_WORLD_WORKLOAD_H
#define VIEWER_WORLD_WORKLOAD_H

#include "world/world.h"

/* Zeros add nothing. */
typedef struct WorkloadDesc {
    uint32_t points, beams, lines; /* moving, in open blocks just above a surface */
    uint32_t entities;             /* each circles one of the stage's points */
    double radius;                 /* of those points and beams */
    double flight_speed;           /* blocks a second, in a circle just over the level */
    double edits_per_second;
    uint32_t seed;
} WorkloadDesc;

enum { WORKLOAD_STANDING_BLOCKS = 16 };

typedef struct Workload {
    double edits_per_second;
    double edits_due;
    uint32_t seed;
    uint64_t edit_count;
    AfCoord standing[WORKLOAD_STANDING_BLOCKS]; /* each is placed, and later broken again */
    bool stands[WORKLOAD_STANDING_BLOCKS];
} Workload;

/* Writes the lights, entities and flight into the world's stage. Fails if they find no place. */
bool workload_init(Workload *workload, const WorkloadDesc *desc, World *world, Problem *problem);

/* Advances the world, with the edits that fall due. */
void workload_advance(Workload *workload, World *world, double frames);

#endif
