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

typedef struct TileClassifier {
    Host *host;
    TileGrid grid;
    TileMask any;
    TileMask needing[TILE_FEATURES]; /* by the feature's bit */
    TileMask beams[MAX_BEAM_SLOTS];  /* by seat */
    uint64_t beam_slots;
    ScreenTileRect *points; /* in the order that they are seen in */
    DepthBounds depth_bounds;
    TileMask foreground; /* so unlikely to show the backdrop that none is looked for */
} TileClassifier;

void af_tile_classifier_free(TileClassifier *classifier);
void af_tile_classifier_begin(TileClassifier *classifier, TileGrid grid);

/* These two are for the veil. The rest light surfaces too, and so move the backdrop. */
void af_tile_classifier_add(TileClassifier *classifier, ScreenTileRect tiles, Features needs);
void af_tile_classifier_add_mask(TileClassifier *classifier, const TileMask *tiles, Features needs);
void af_tile_classifier_add_sphere(TileClassifier *classifier, ScreenTileRect tiles,
                                   AfPosition center, float radius, Features needs);
void af_tile_classifier_add_sun(TileClassifier *classifier, const SunCascades *sun);
void af_tile_classifier_add_beams(TileClassifier *classifier, const ViewContext *context,
                                  const BeamRecords *records);
/* False for want of memory. */
bool af_tile_classifier_add_points(TileClassifier *classifier, const Lights *lights,
                                   const Clusters *clusters, const PointRecords *records);

ScreenTileRect af_tile_classifier_bounds(const TileClassifier *classifier, Feature feature);
/* All that is covered, and a tile more each way, since filters look at their neighbours. */
ScreenTileRect af_tile_classifier_surroundings(const TileClassifier *classifier);

/* Takes the tiles that need no more than `features` out of `left`, and adds quads for them. Returns
 * their pixels. */
uint64_t af_tile_classifier_take(const TileClassifier *classifier, Features features,
                                 TileMask *left, Quads *quads);
/* Adds quads for the tiles that may have air or specks, but for the foreground. */
void af_tile_classifier_backdrop(const TileClassifier *classifier, Features shared, Quads *quads);

#endif
