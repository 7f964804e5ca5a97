/* Decides what the air pass draws: a quad for each lamp, and the air maps that are out of date. */
#ifndef AF_LIGHT_PASS_AIR_H
#define AF_LIGHT_PASS_AIR_H

#include "shadow_maps/cascades.h"
#include "tiles/classify.h"

typedef struct AirMap {
    uint32_t serial; /* its point's; 0 until it is drawn */
    uint64_t stamp;
    AfPosition center; /* where the point was then, and so where it is looked up from */
    uint32_t frame;
} AirMap;

typedef struct Haze {
    Quads beams, detailed_beams, points;
    Features sun;        /* 0 if it adds no haze */
    int32_t sun_samples; /* along each ray */
    bool is_faint;       /* all that it holds is the sun's haze in the open */
    int32_t shrink;      /* the view's pixels for each of the air's texels, each way */
    Quads maps, detailed_maps;
    AirMap *by_seat;
    Bid *bids;
    int32_t map_rows; /* that the texture must have; when they grow, all maps are drawn anew */
} Haze;

void af_haze_free(Haze *haze, Host *host);

/* False for want of memory. */
bool af_haze_plan(Haze *haze, const Sighting *sighting, const Coverage *coverage,
                  const BeamRecords *beams, const PointRecords *points, const Sun *sun);

/* For when the planned maps could not be drawn. */
void af_haze_forget_maps(Haze *haze);

#endif
