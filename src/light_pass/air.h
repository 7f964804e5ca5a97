/* Decides what the air pass draws: a quad for each lamp, and the octahedral shadow maps that are
 * out of date. */
#ifndef AF_LIGHT_PASS_AIR_H
#define AF_LIGHT_PASS_AIR_H

#include "bloom/bright_pass.h"
#include "light_pass/coarse_air.h"
#include "shadow_maps/cascades.h"
#include "tiles/classify.h"

typedef struct OctahedralShadow {
    uint32_t generation; /* its point's; 0 until it is drawn */
    uint64_t content_hash;
    AfPosition center; /* where the point was then, and so where it is looked up from */
    uint32_t frame;
} OctahedralShadow;

typedef struct AirPlan {
    AirQuads setup, beams, beams_with_extras, points;
    Features marched, marched_in_fluid; /* what the setup needs of a shader */
    Quad region; /* all that is drawn to, with what the coarse air is initialised with */
    CoarseAir coarse;
    int32_t sun_samples; /* along each ray */
    int32_t downscale;   /* the view's pixels for each of the air's texels, each way */
    Quads maps;
    OctahedralShadow *by_slot;
    Candidate *candidates;
    int32_t map_rows; /* that the texture must have; when they grow, all maps are drawn anew */
} AirPlan;

void af_air_plan_free(AirPlan *plan, Host *host);

/* False if memory runs out. */
bool af_air_plan(AirPlan *plan, const ViewContext *context, const TileClassifier *classifier,
                 const BeamRecords *beams, const PointRecords *points, const SunCascades *sun,
                 const BrightPlan *bright);

/* For when the planned maps could not be drawn. */
void af_air_plan_forget_shadows(AirPlan *plan);

#endif
