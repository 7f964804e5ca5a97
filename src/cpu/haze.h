/* Decides what the air pass draws: a quad for each lamp, and the air maps that are out of date. */
#ifndef AF_HAZE_H
#define AF_HAZE_H

#include "cpu/coverage.h"
#include "cpu/sun.h"

typedef struct Haze {
    Quads beams, detailed_beams, points;
    bool has_sun;
    Quads maps, detailed_maps;
    uint64_t *map_stamps; /* by seat */
    int32_t map_rows;     /* that the texture must have; when they grow, all maps are drawn anew */
} Haze;

void af_haze_free(Haze *haze, Host *host);

/* False for want of memory. */
bool af_haze_plan(Haze *haze, const Sighting *sighting, const Coverage *coverage,
                  const BeamRecords *beams, const PointRecords *points, const Sun *sun);

/* Once the planned maps are drawn. */
void af_haze_note_maps(Haze *haze, const PointRecords *points);

#endif
