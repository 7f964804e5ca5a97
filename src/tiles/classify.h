/* Tile classification. It finds which lights reach each tile of the screen, so that only those
 * tiles are shaded, each by the lightest shader variant that will do. */
#ifndef AF_TILES_CLASSIFY_H
#define AF_TILES_CLASSIFY_H

#include "camera/tile_grid.h"
#include "gpu_data/quad_instances.h"
#include "shadow_maps/beam_records.h"
#include "shadow_maps/cascades.h"
#include "solids/point_records.h"
#include "tiles/depth_bounds.h"
#include "world_light/world_light.h"

/* Why tiles need FEATURE_FLUIDS. The haze of one lamp has fewer reasons than a surface. */
typedef struct FluidTiles {
    TileMask seen;       /* where a view ray may go through a fluid */
    uint64_t beam_slots; /* of the beams that may shine through one */
    bool *points;        /* the same, in the order of the visible points */
    bool is_eye_near;    /* It may be in one. */
} FluidTiles;

typedef struct TileClassifier {
    Host *host;
    TileGrid grid;
    TileMask any;
    TileMask needing[TILE_FEATURES]; /* by the feature's bit */
    TileMask beams[MAX_BEAM_SLOTS];  /* by slot */
    uint64_t beam_slots;
    ScreenTileRect *points; /* in the order of the visible points */
    DepthBounds depth_bounds;
    FluidTiles fluids;
    bool has_lamplit_air; /* some of the view has lamp blocks in the cache */
} TileClassifier;

void af_tile_classifier_free(TileClassifier *classifier);
void af_tile_classifier_begin(TileClassifier *classifier, TileGrid grid);

/* These two are for inscatter. The others light surfaces too, and so push back the depth bounds. */
void af_tile_classifier_add(TileClassifier *classifier, ScreenTileRect tiles, Features needs);
void af_tile_classifier_add_mask(TileClassifier *classifier, const TileMask *tiles, Features needs);
void af_tile_classifier_add_sphere(TileClassifier *classifier, ScreenTileRect tiles,
                                   AfPosition center, float radius, Features needs);
void af_tile_classifier_add_sun(TileClassifier *classifier, const SunCascades *sun);
void af_tile_classifier_add_world_light(TileClassifier *classifier, const WorldLight *world);
void af_tile_classifier_add_beams(TileClassifier *classifier, const ViewContext *context,
                                  const BeamRecords *records);
/* False if memory runs out. */
bool af_tile_classifier_add_points(TileClassifier *classifier, const Lights *lights,
                                   const Clusters *clusters, const PointRecords *records);

/* Those that any tile needs. */
Features af_tile_classifier_features(const TileClassifier *classifier);
ScreenTileRect af_tile_classifier_bounds(const TileClassifier *classifier, Feature feature);
/* All that is covered, and a tile more each way, since filters look at their neighbours. */
ScreenTileRect af_tile_classifier_surroundings(const TileClassifier *classifier);

/* Takes the tiles that need no more than `features` out of `left`, and adds quads for them. Returns
 * their pixels. */
uint64_t af_tile_classifier_take(const TileClassifier *classifier, Features features,
                                 TileMask *left, Quads *quads);

/* How many tiles that would take. */
int32_t af_tile_classifier_count(const TileClassifier *classifier, Features features,
                                 const TileMask *left);

#endif
