/* What reaches each tile of the screen, so that only that is shaded, by the lightest shader that
 * will do. */
#ifndef AF_TILES_CLASSIFY_H
#define AF_TILES_CLASSIFY_H

#include "camera/tile_grid.h"
#include "gpu_data/quad_instances.h"
#include "shadow_maps/beam_records.h"
#include "shadow_maps/cascades.h"
#include "solids/point_records.h"
#include "tiles/depth_bounds.h"

enum { SCENE_VARIANTS = 12 };

/* From the lightest to the one that does everything. */
extern const Features af_scene_variants[SCENE_VARIANTS];

/* A debug view has only the last. */
static inline size_t af_first_scene_variant(Features shared) {
    return shared & FEATURE_DEBUG_VIEW ? SCENE_VARIANTS - 1 : 0;
}

typedef struct Coverage {
    Host *host;
    Screen screen;
    TileMask any;
    TileMask needing[TILE_FEATURES]; /* by the feature's bit */
    TileMask beams[MAX_BEAM_SEATS];  /* by seat */
    uint64_t beam_seats;
    TileRect *points; /* in the order that they are seen in */
    Backdrop backdrop;
    TileMask foreground; /* so unlikely to show the backdrop that none is looked for */
} Coverage;

void af_coverage_free(Coverage *coverage);
void af_coverage_begin(Coverage *coverage, Screen screen);

/* These two are for the veil. The rest light surfaces too, and so move the backdrop. */
void af_coverage_add(Coverage *coverage, TileRect tiles, Features needs);
void af_coverage_add_mask(Coverage *coverage, const TileMask *tiles, Features needs);
void af_coverage_add_sphere(Coverage *coverage, TileRect tiles, AfPosition center, float radius,
                            Features needs);
void af_coverage_add_sun(Coverage *coverage, const Sun *sun);
void af_coverage_add_beams(Coverage *coverage, const Sighting *sighting,
                           const BeamRecords *records);
/* False for want of memory. */
bool af_coverage_add_points(Coverage *coverage, const Lights *lights, const LightLists *lists,
                            const PointRecords *records);

TileRect af_coverage_bounds(const Coverage *coverage, Feature feature);
/* All that is covered, and a tile more each way, since filters look at their neighbours. */
TileRect af_coverage_surroundings(const Coverage *coverage);

/* Takes the tiles that need no more than `features` out of `left`, and adds quads for them. Returns
 * their pixels. */
uint64_t af_coverage_take(const Coverage *coverage, Features features, TileMask *left,
                          Quads *quads);
/* Adds quads for the tiles that may have air or specks, but for the foreground. */
void af_coverage_veiled(const Coverage *coverage, Features shared, Quads *quads);

#endif
